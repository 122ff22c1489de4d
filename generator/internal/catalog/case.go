package catalog

import (
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/null"
)

// The statuses of a case and of a run.
const (
	Accepted   = "accepted"
	Historical = "historical"
	Complete   = "complete"
	InProgress = "in_progress"
)

// The roles of a case. A control is never pooled with the main matrix.
const (
	Main    = "main"
	Control = "control"
)

// Case is case.json: the canonical record of one experiment.
type Case struct {
	SchemaVersion int    `json:"schema_version"`
	GeneratedBy   string `json:"generated_by"`
	RunID         string `json:"run_id"`
	CaseID        string `json:"case_id"`
	Status        string `json:"status"`
	Role          string `json:"role"`
	// RepeatOf is "<run_id>/<case_id>".
	RepeatOf   null.String `json:"repeat_of"`
	Network    Network     `json:"network"`
	Conditions Conditions  `json:"conditions"`
	Plan       Plan        `json:"plan"`
	// BlockTokens is the granularity of KV reuse.
	BlockTokens int64 `json:"block_tokens"`

	Metrics    Metrics                 `json:"metrics"`
	Provenance map[MetricID]Provenance `json:"provenance"`
	Doubts     Doubts                  `json:"doubts"`
	Correction *Correction             `json:"correction"`
	// AtLeast lists the metrics of which the case's files give only a lower bound.
	AtLeast []MetricID `json:"at_least,omitempty"`
	// MACBytes is the growth of each host's NPU port counters, other traffic included.
	MACBytes map[string]MACBytes `json:"mac_bytes"`

	Checks map[CheckID]Verdict `json:"checks"`
	// Unchecked says why, for each check that is null.
	Unchecked map[CheckID]Gap `json:"unchecked"`
	// Waivers holds the lab's reason for each check that is waived.
	Waivers map[CheckID]string `json:"waivers"`

	ClockOffsets   map[string]ClockOffset `json:"clock_offsets"`
	SeriesVersion  int                    `json:"series_version"`
	TimelineSHA256 string                 `json:"timeline_sha256"`
	Warnings       []finding.Finding      `json:"warnings"`
	Notices        []finding.Finding      `json:"notices"`
	Sources        []FileDigest           `json:"sources"`
	Revision       Revision               `json:"revision"`
}

// SetFindings sorts findings into the record's warnings and notices.
func (c *Case) SetFindings(findings []finding.Finding) {
	c.Warnings, c.Notices = []finding.Finding{}, []finding.Finding{}
	for _, f := range findings {
		if f.IsNotice() {
			c.Notices = append(c.Notices, f)
		} else {
			c.Warnings = append(c.Warnings, f)
		}
	}
}

// Network is the link condition. It is only declared unless Verified.
type Network struct {
	Label    null.String `json:"label"`
	Source   null.String `json:"source"`
	Verified bool        `json:"verified"`
}

// Conditions is what the manifest says a run was measured with.
type Conditions struct {
	Hosts        Hosts       `json:"hosts"`
	Model        Model       `json:"model"`
	Image        null.String `json:"image"`
	ScriptSHA256 null.String `json:"script_sha256"`
	Protocol     null.String `json:"protocol"`
	Factors      Factors     `json:"factors"`
}

// Hosts names the machines by their part in a run. The KV cache travels from Warmup to Benchmark.
type Hosts struct {
	Client    null.String `json:"client"`
	Warmup    null.String `json:"warmup"`
	Benchmark null.String `json:"benchmark"`
	Master    null.String `json:"master"`
}

// Model identifies the weights.
type Model struct {
	Name     null.String `json:"name"`
	Revision null.String `json:"revision"`
}

// Plan is what a case set out to measure.
type Plan struct {
	InputTokens           null.Int `json:"input_tokens"`
	Concurrency           null.Int `json:"concurrency"`
	Requests              null.Int `json:"requests"`
	OutputTokens          null.Int `json:"output_tokens"`
	ExpectedMatchedTokens null.Int `json:"expected_matched_tokens"`
}

// PlanField is one field of a [Plan].
type PlanField struct {
	// Name is the field's name in JSON.
	Name string
	In   func(*Plan) *null.Int
}

// PlanFields lists the fields of a [Plan], in the order of display.
var PlanFields = []PlanField{
	{"input_tokens", func(p *Plan) *null.Int { return &p.InputTokens }},
	{"concurrency", func(p *Plan) *null.Int { return &p.Concurrency }},
	{"requests", func(p *Plan) *null.Int { return &p.Requests }},
	{"output_tokens", func(p *Plan) *null.Int { return &p.OutputTokens }},
	{"expected_matched_tokens", func(p *Plan) *null.Int { return &p.ExpectedMatchedTokens }},
}

// Fields returns the plan's fields by their JSON names.
func (p *Plan) Fields() map[string]*null.Int {
	fields := map[string]*null.Int{}
	for _, field := range PlanFields {
		fields[field.Name] = field.In(p)
	}
	return fields
}

// Correction is a `correct:` entry of mkcatalog.yaml, as it was applied.
type Correction struct {
	Reason string `json:"reason"`
	// Replaced holds what each corrected metric would have been.
	Replaced map[MetricID]null.Float `json:"replaced"`
	// ReplacedPlan holds the same for the fields of the plan.
	ReplacedPlan map[string]null.Int `json:"replaced_plan,omitempty"`
	// Emptied lists the other metrics that are null because of it.
	Emptied []MetricID `json:"emptied,omitempty"`
	// RejectsTTFTs says that the requests' TTFTs do not give the corrected mean, and so are not shown.
	RejectsTTFTs bool `json:"rejects_ttfts,omitempty"`
}

// MACBytes is the growth of one host's port counters over a case.
type MACBytes struct {
	Tx null.Int `json:"tx_bytes"`
	Rx null.Int `json:"rx_bytes"`
}

// ClockOffset is how far a host's wall clock is ahead of the reference clock.
type ClockOffset struct {
	Hostname      null.String `json:"hostname"`
	OffsetNS      null.Nanos  `json:"offset_ns"`
	UncertaintyNS null.Nanos  `json:"uncertainty_ns"`
}

// FileDigest identifies a file in a case's folder by its content.
type FileDigest struct {
	Name   string `json:"name"`
	Bytes  int64  `json:"bytes"`
	SHA256 string `json:"sha256"`
}

// Revision places a record in its case's history.
type Revision struct {
	Number       int         `json:"number"`
	ParentSHA256 null.String `json:"parent_sha256"`
	// Reason is null for the first revision.
	Reason null.String `json:"reason"`
	// AutomaticReason holds the sentences of a Reason that mkcatalog wrote, so that a page can say it in its own language.
	AutomaticReason []finding.Finding `json:"automatic_reason,omitempty"`
	CodeSHA256      string            `json:"code_sha256"`
}
