// Package config reads mkcatalog.yaml: the site's settings, and what the lab says about runs whose
// raw results cannot be edited.
package config

import (
	"cmp"
	"maps"
	"slices"
	"time"
	_ "time/tzdata" // the lab's containers may have no zone database

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/text/yamldoc"
)

// FileName is where a workspace keeps its configuration.
const FileName = "mkcatalog.yaml"

// Config is mkcatalog.yaml. Relative paths start at the workspace.
type Config struct {
	Title       string                 `yaml:"title"`
	Author      string                 `yaml:"author"`
	URL         string                 `yaml:"url"`
	Intro       string                 `yaml:"intro"`
	Language    string                 `yaml:"language"`
	Timezone    string                 `yaml:"timezone"`
	Synthetic   bool                   `yaml:"synthetic"`
	BlockTokens int64                  `yaml:"block_tokens"`
	Historical  []string               `yaml:"historical"`
	Out         string                 `yaml:"out"`
	Index       string                 `yaml:"index"`
	Allowlist   string                 `yaml:"allowlist"`
	Names       map[string]vocab.Names `yaml:"names"`
	Values      vocab.Values           `yaml:"values"`
	Endpoints   Endpoints              `yaml:"endpoints"`
	KVPath      KVPath                 `yaml:"kv_path"`
	Factors     catalog.FactorKinds    `yaml:"factors"`
	Runs        map[string]Run         `yaml:"runs"`
	ReadingRules
	// Redact lists texts that must appear nowhere in the site.
	Redact []string `yaml:"redact"`

	// Zone is Timezone, loaded.
	Zone *time.Location `yaml:"-" json:"-"`
	// Blank says that the file is missing, or holds only comments. A file that holds {} is not blank.
	Blank bool `yaml:"-" json:"-"`
}

// Endpoints overrides the guess at which metrics endpoints report the same engines.
type Endpoints struct {
	Mirrors  [][]string `yaml:"mirrors"`
	Distinct []string   `yaml:"distinct"`
}

// KVPath configures the KV path page.
type KVPath struct {
	Publish  bool     `yaml:"publish"`
	Topology string   `yaml:"topology"`
	Samples  []string `yaml:"samples"`
}

// Run overlays a run's manifest.
type Run struct {
	Title       string   `yaml:"title"`
	Role        string   `yaml:"role"`
	Network     *Network `yaml:"network"`
	NetworkFrom string   `yaml:"network_from"`
	Hosts       Hosts    `yaml:"hosts"`
	Model       Model    `yaml:"model"`
	Image       string   `yaml:"image"`
	// Factors are added to the manifest's. An empty value takes one of those away.
	Factors      map[string]string `yaml:"factors"`
	ClockOffsets map[string]Clock  `yaml:"clock_offsets"`
	Cases        map[string]Case   `yaml:"cases"`
	// Withdrawn is the reason for taking the whole run off the site. It stays in the workspace.
	Withdrawn *string `yaml:"withdrawn"`
	ReadingRules
	RunPlan
	Rulings
}

// ReadingRules settle what a case's files cannot say of themselves, for the workspace or for one run.
type ReadingRules struct {
	// Clocks is "aligned" or "local", for the times whose names do not say.
	Clocks string `yaml:"clocks"`
	// Ports holds patterns for the ports whose traffic is summed.
	Ports Patterns `yaml:"ports"`
	// Ignore holds patterns for the files that are neither read nor published.
	Ignore Patterns `yaml:"ignore"`
}

// Patterns is a list of names, in which * stands for any part.
type Patterns []string

// OneOrMany lets mkcatalog.yaml give a single pattern without brackets.
func (Patterns) OneOrMany() {}

// RulesFor returns the rules for one case, or with an empty caseID for a run's own files.
// A run's clocks and ports replace the workspace's, and files are ignored if any level says so.
func (c *Config) RulesFor(runID, caseID string) ReadingRules {
	run := c.Runs[runID]
	rules := ReadingRules{Clocks: cmp.Or(run.Clocks, c.Clocks), Ports: run.Ports, Ignore: slices.Concat(c.Ignore, run.Ignore, run.Cases[caseID].Ignore)}
	if len(rules.Ports) == 0 {
		rules.Ports = c.Ports
	}
	return rules
}

// RunPlan holds the values for each case of a run whose own files do not give them.
type RunPlan struct {
	InputTokens           *int64   `yaml:"input_tokens"`
	Concurrency           *int64   `yaml:"concurrency"`
	Requests              *int64   `yaml:"requests"`
	OutputTokens          *int64   `yaml:"output_tokens"`
	ExpectedMatchedTokens *int64   `yaml:"expected_matched_tokens"`
	NominalHitPct         *float64 `yaml:"nominal_hit_pct"`
}

// Network declares a run's link condition.
type Network struct {
	Label    string `yaml:"label"`
	Source   string `yaml:"source"`
	Verified bool   `yaml:"verified"`
}

// Hosts names a run's machines.
type Hosts struct {
	Client    string `yaml:"client"`
	Warmup    string `yaml:"warmup"`
	Benchmark string `yaml:"benchmark"`
	Master    string `yaml:"master"`
}

// Model names a run's weights.
type Model struct {
	Name     string `yaml:"name"`
	Revision string `yaml:"revision"`
}

// Clock gives a host's clock offset. The numbers are text, as they are in a manifest.
type Clock struct {
	Hostname      string `yaml:"hostname"`
	OffsetNS      string `yaml:"offset_ns"`
	UncertaintyNS string `yaml:"uncertainty_ns"`
}

// Case overlays one case.
type Case struct {
	Role     string   `yaml:"role"`
	RepeatOf string   `yaml:"repeat_of"`
	Ignore   Patterns `yaml:"ignore"`
	// Withdrawn is the reason. It stays in the workspace.
	Withdrawn *string `yaml:"withdrawn"`
	Rulings
}

// Rulings are what the lab has decided against the files of one case, or of every case in a run.
type Rulings struct {
	Correct *Correction                `yaml:"correct"`
	Waive   map[catalog.CheckID]string `yaml:"waive"`
}

// RulingsFor returns a case's own rulings together with its run's. Where both name a value or a check, the case's wins.
func (c *Config) RulingsFor(runID, caseID string) Rulings {
	run, own := c.Runs[runID].Rulings, c.Runs[runID].Cases[caseID].Rulings
	both := Rulings{Correct: cmp.Or(own.Correct, run.Correct), Waive: merged(run.Waive, own.Waive)}
	if run.Correct != nil && own.Correct != nil {
		both.Correct = &Correction{run.Correct.Reason + "; " + own.Correct.Reason, merged(run.Correct.Values, own.Correct.Values)}
	}
	return both
}

func merged[K comparable, V any](base, over map[K]V) map[K]V {
	all := map[K]V{}
	maps.Copy(all, base)
	maps.Copy(all, over)
	return all
}

// Correction replaces metrics and fields of the plan.
type Correction struct {
	Reason string              `yaml:"reason"`
	Values map[string]*float64 `yaml:",inline"`
}

// Parse reads a configuration over the defaults. Empty data gives the defaults.
func Parse(file string, data []byte) (*Config, error) {
	c := &Config{
		Language:    "zh",
		Timezone:    "Asia/Shanghai",
		BlockTokens: catalog.DefaultBlockTokens,
		Historical:  []string{"observed*"},
		Out:         "experiments/public",
		Index:       "experiments/v1",
	}
	doc := yamldoc.Format{}.Decode(file, data, c)
	c.Blank = doc.IsEmpty()
	if err := c.validate(doc); err != nil {
		return nil, err
	}
	return c, nil
}

// IsWithdrawn reports whether the lab has taken a case, or its whole run, off the site.
func (c *Config) IsWithdrawn(runID, caseID string) bool {
	run := c.Runs[runID]
	return run.Withdrawn != nil || run.Cases[caseID].Withdrawn != nil
}

// LoadZone returns a named time zone. It refuses the machine's own, which would make the output depend on the machine.
func LoadZone(name string) (*time.Location, bool) {
	zone, err := time.LoadLocation(name)
	return zone, err == nil && name != "" && name != "Local"
}
