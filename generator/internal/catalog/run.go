package catalog

import (
	"slices"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/null"
)

// Catalog is catalog.json.
type Catalog struct {
	SchemaVersion int    `json:"schema_version"`
	GeneratedBy   string `json:"generated_by"`
	// Factors is what mkcatalog.yaml says about the factors. It decides which runs share a setup.
	Factors FactorKinds `json:"factors,omitempty"`
	// Runs are newest first.
	Runs []Run `json:"runs"`
}

// Run is one round of experiments.
type Run struct {
	RunID string      `json:"run_id"`
	Title null.String `json:"title"`
	// CreatedAt is RFC 3339, with the run's offset.
	CreatedAt null.String `json:"created_at"`
	Status    string      `json:"status"`
	Network   Network     `json:"network"`
	// NetworkFrom names the run whose network this one inherits. Its controls belong beside that run's cases.
	NetworkFrom null.String `json:"network_from"`
	Conditions  Conditions  `json:"conditions"`
	// Planned is the number of cases in the manifest's plan, and null for a run without one.
	Planned null.Int `json:"planned"`
	// Fulfilled counts the plan's entries that have a published attempt, and is null without a plan.
	Fulfilled null.Int `json:"fulfilled"`
	// Accepted says whether finalize passes the run, and is null unless the run is complete. Shortfalls say why it does not.
	Accepted   null.Bool   `json:"accepted"`
	Shortfalls []Shortfall `json:"shortfalls"`
	// Withdrawn says that the lab has taken the whole run off the site.
	Withdrawn bool `json:"withdrawn"`
	// Pending lists the planned cases of which the runner has listed no attempt.
	Pending  []string          `json:"pending"`
	Cases    []Entry           `json:"cases"`
	Excluded []Exclusion       `json:"excluded"`
	Warnings []finding.Finding `json:"warnings"`
	// Vacancies places the pending and the excluded cases in the matrix.
	Vacancies []Vacancy `json:"vacancies,omitempty"`
}

// Failures returns the ids of the cases that the run tried and could not publish, and that no retry has made good.
// A runner lists only what it accepts, so a case that is still pending in a complete run has failed too.
func (r *Run) Failures() []string {
	var ids []string
	for _, e := range r.Excluded {
		if e.Reason != Withdrawn && !e.ReplacedBy.Valid {
			ids = append(ids, e.CaseID)
		}
	}
	if r.Status == Complete {
		ids = append(ids, r.Pending...)
	}
	return ids
}

// Entry is the part of a [Case] that catalog-wide pages need.
type Entry struct {
	CaseID   string      `json:"case_id"`
	Status   string      `json:"status"`
	Role     string      `json:"role"`
	RepeatOf null.String `json:"repeat_of"`
	Plan     Plan        `json:"plan"`
	Metrics  Metrics     `json:"metrics"`
	Doubts   Doubts      `json:"doubts"`
	// Corrected lists the metrics that the lab has corrected.
	Corrected []MetricID `json:"corrected,omitempty"`
	AtLeast   []MetricID `json:"at_least,omitempty"`
	// FailedChecks lists the checks that the case failed, and that are not waived.
	FailedChecks []CheckID `json:"failed_checks,omitempty"`
	// Path is the case's folder in the site, with a final slash, and not URL-escaped.
	Path         string `json:"path"`
	WarningCount int    `json:"warning_count"`
	Revision     int    `json:"revision"`
	// ReplacedBy is the attempt at the same plan entry that counts in this one's place.
	ReplacedBy null.String `json:"replaced_by"`
}

// Entry returns the case's line in the catalog.
func (c *Case) Entry() Entry {
	var corrected []MetricID
	for _, m := range MetricTable {
		if c.Provenance[m.ID] == Corrected {
			corrected = append(corrected, m.ID)
		}
	}
	failed := slices.DeleteFunc(slices.Clone(CheckIDs), func(id CheckID) bool { return c.Checks[id] != Fail })
	return Entry{
		CaseID: c.CaseID, Status: c.Status, Role: c.Role, RepeatOf: c.RepeatOf, Plan: c.Plan, Metrics: c.Metrics, Doubts: c.Doubts,
		Path: CasePath(c.RunID, c.CaseID), WarningCount: len(c.Warnings), Revision: c.Revision.Number,
		Corrected: corrected, AtLeast: c.AtLeast, FailedChecks: failed,
	}
}

// RunPath returns a run's folder in the site.
func RunPath(runID string) string { return "runs/" + runID + "/" }

// CasePath returns a case's folder in the site.
func CasePath(runID, caseID string) string { return RunPath(runID) + caseID + "/" }

// InMatrix reports whether the case fills a cell of the main matrix, and so may be pooled.
// Controls, repeats, replaced attempts and historical observations do not.
func (e Entry) InMatrix() bool {
	return e.Status == Accepted && e.Role == Main && !e.RepeatOf.Valid && !e.ReplacedBy.Valid
}

// Exclusion names a listed case that is not published.
type Exclusion struct {
	CaseID string `json:"case_id"`
	Reason Reason `json:"reason"`
	// ReplacedBy is the retry that was published in this attempt's place.
	ReplacedBy null.String `json:"replaced_by,omitzero"`
}

// Reason is a short code, never text from a file: one of the constants, or the id of a check that excludes.
type Reason string

// The reasons that are not checks.
const (
	Withdrawn         Reason = "withdrawn"
	NotAccepted       Reason = "not_accepted"
	FolderMissing     Reason = "folder_missing"
	SummaryUnreadable Reason = "summary_unreadable"
	RunUnreadable     Reason = "run_unreadable"
	UnsafeID          Reason = "unsafe_id"
	IDCollision       Reason = "id_collision"
)

// Reasons lists the reasons that are not checks.
var Reasons = []Reason{Withdrawn, NotAccepted, FolderMissing, SummaryUnreadable, RunUnreadable, UnsafeID, IDCollision}

// Manifest is the index's manifest.json: the canonical run.
type Manifest struct {
	SchemaVersion int    `json:"schema_version"`
	GeneratedBy   string `json:"generated_by"`
	Run
}
