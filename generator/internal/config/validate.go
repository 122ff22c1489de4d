package config

import (
	"iter"
	"maps"
	"math"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/text/yamldoc"
)

// validator collects every mistake, so that one run shows them all.
type validator struct{ doc *yamldoc.Doc }

func (v *validator) require(ok bool, path yamldoc.Path, format string, args ...any) {
	if !ok {
		v.doc.Failf(path, format, args...)
	}
}

func (c *Config) validate(doc *yamldoc.Doc) error {
	v := &validator{doc: doc}
	var zoneKnown bool
	c.Zone, zoneKnown = LoadZone(c.Timezone)
	v.require(zoneKnown, yamldoc.Path{"timezone"}, "unknown timezone %q; use a name such as Asia/Shanghai", c.Timezone)
	v.require(c.Language == "zh" || c.Language == "en", yamldoc.Path{"language"}, "language is %q; use zh or en", c.Language)
	v.require(c.BlockTokens > 0 && c.BlockTokens <= math.MaxInt32, yamldoc.Path{"block_tokens"}, "block_tokens must be a positive number, such as 4096")
	v.require(c.Out != "", yamldoc.Path{"out"}, "out is empty; name a folder, or remove the line")
	v.require(c.Index != "", yamldoc.Path{"index"}, "index is empty; name a folder, or remove the line")
	v.patterns(yamldoc.Path{"historical"}, c.Historical)
	v.readingRules(nil, c.ReadingRules)
	for i, group := range c.Endpoints.Mirrors {
		v.require(len(group) > 1, yamldoc.Path{"endpoints", "mirrors", i}, "a group of mirrors needs two endpoints or more")
	}
	for file, names := range sorted(c.Names) {
		v.names(file, names)
	}
	for field, words := range sorted(c.Values) {
		v.values(field, words)
	}
	v.require(c.URL == "" || isSiteAddress(c.URL), yamldoc.Path{"url"},
		"url must be the site's whole address, without a password or a query, such as https://example.org/kv/")
	for name := range sorted(c.Factors) {
		err := catalog.CheckFactorName(name)
		v.require(err == nil, yamldoc.Path{"factors", name}, "%v", err)
	}
	for id, run := range sorted(c.Runs) {
		v.run(yamldoc.Path{"runs", id}, run)
		v.require(!c.inheritsInCircle(id), yamldoc.Path{"runs", id, "network_from"},
			"network_from leads in a circle; give one of these runs a network")
	}
	return doc.Err()
}

func (v *validator) run(path yamldoc.Path, run Run) {
	v.role(path, run.Role)
	v.withdrawn(path, run.Withdrawn)
	v.readingRules(path, run.ReadingRules)
	v.runPlan(path, run.RunPlan)
	v.rulings(path, run.Rulings)
	v.require(run.Network == nil || run.NetworkFrom == "", path.To("network_from"), "give network or network_from, not both")
	v.require(run.Network == nil || run.Network.Label != "" && run.Network.Label != vocab.Placeholder, path.To("network"), "network needs a label, such as 100G")
	v.require(len(run.Factors) <= catalog.MaxFactors, path.To("factors"), "a run has at most %d factors", catalog.MaxFactors)
	for name := range sorted(run.Factors) {
		err := catalog.CheckFactorName(name)
		v.require(err == nil, path.To("factors", name), "%v", err)
	}
	for host, clock := range sorted(run.ClockOffsets) {
		for _, text := range []string{clock.OffsetNS, clock.UncertaintyNS} {
			_, err := strconv.ParseInt(text, 10, 64)
			v.require(text == "" || err == nil, path.To("clock_offsets", host), "%q is not a whole number of nanoseconds", text)
		}
	}
	for id, c := range sorted(run.Cases) {
		v.overlay(path.To("cases", id), c)
	}
}

func (v *validator) patterns(path yamldoc.Path, patterns []string) {
	for i, pattern := range patterns {
		v.require(doublestar.ValidatePattern(pattern), path.To(i), "%q is not a valid pattern; close its brackets", pattern)
	}
}

func (v *validator) readingRules(path yamldoc.Path, rules ReadingRules) {
	v.require(slices.Contains([]string{"", vocab.Aligned, vocab.Local}, rules.Clocks), path.To("clocks"),
		"clocks is %q; use aligned if the runner has subtracted each host's offset, and otherwise local", rules.Clocks)
	v.patterns(path.To("ports"), rules.Ports)
	v.patterns(path.To("ignore"), rules.Ignore)
}

func (v *validator) runPlan(path yamldoc.Path, plan RunPlan) {
	for name, value := range sorted(map[string]*int64{
		"input_tokens": plan.InputTokens, "concurrency": plan.Concurrency, "requests": plan.Requests,
		"output_tokens": plan.OutputTokens, "expected_matched_tokens": plan.ExpectedMatchedTokens,
	}) {
		v.require(value == nil || catalog.Count.Holds(float64(*value)), path.To(name), "%s must be a count, from 0 up", name)
	}
	pct := plan.NominalHitPct
	v.require(pct == nil || catalog.Percent.Holds(*pct), path.To("nominal_hit_pct"), "nominal_hit_pct must be from 0 to 100")
}

func (v *validator) withdrawn(path yamldoc.Path, reason *string) {
	path = path.To("withdrawn")
	if v.doc.Has(path) {
		v.require(reason != nil && !slices.Contains([]string{"", "false", "no"}, vocab.Fold(*reason)), path,
			"withdrawn takes the reason; to publish, remove the line")
	}
}

func (v *validator) role(path yamldoc.Path, role string) {
	v.require(role == "" || role == catalog.Main || role == catalog.Control, path.To("role"), "role is %q; use main or control", role)
}

func (v *validator) overlay(path yamldoc.Path, c Case) {
	v.role(path, c.Role)
	v.patterns(path.To("ignore"), c.Ignore)
	v.withdrawn(path, c.Withdrawn)
	v.rulings(path, c.Rulings)
}

func (v *validator) rulings(path yamldoc.Path, c Rulings) {
	for check, reason := range sorted(c.Waive) {
		v.require(slices.Contains(catalog.CheckIDs, check), path.To("waive", string(check)), "there is no check %q; the checks are %s",
			check, list(catalog.CheckIDs, func(id catalog.CheckID) string { return string(id) }))
		v.require(reason != "", path.To("waive", string(check)), "say why %s is waived; the page shows the reason", check)
	}
	if c.Correct != nil {
		v.correction(path.To("correct"), c.Correct)
	}
}

func (v *validator) correction(path yamldoc.Path, c *Correction) {
	v.require(c.Reason != "", path, "a correction needs a reason; the page shows it")
	v.require(len(c.Values) > 0, path, "the correction changes nothing; add a value, such as ttft_mean_s: 0.412")
	for name, value := range sorted(c.Values) {
		metric, isMetric := catalog.LookupMetric(catalog.MetricID(name))
		known := isMetric || new(catalog.Plan).Fields()[name] != nil
		v.require(known, path.To(name), "%q cannot be corrected; name a field of the plan or one of %s", name,
			list(catalog.MetricTable, func(m catalog.Metric) string { return string(m.ID) }))
		if known && value != nil {
			v.require(metric.Unit.Holds(*value), path.To(name), "%s cannot be %v", name, *value)
		}
	}
}

func isSiteAddress(text string) bool {
	u, err := url.Parse(text)
	return err == nil && (u.Scheme == "https" || u.Scheme == "http") && u.Host != "" && u.User == nil && !strings.ContainsAny(text, "?#")
}

func (c *Config) inheritsInCircle(id string) bool {
	for range len(c.Runs) + 1 {
		id = c.Runs[id].NetworkFrom
		if id == "" {
			return false
		}
	}
	return true
}

func sorted[K ~string, V any, M ~map[K]V](m M) iter.Seq2[K, V] {
	return func(yield func(K, V) bool) {
		for _, key := range slices.Sorted(maps.Keys(m)) {
			if !yield(key, m[key]) {
				return
			}
		}
	}
}

func list[T any](items []T, name func(T) string) string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = name(item)
	}
	return strings.Join(names, ", ")
}
