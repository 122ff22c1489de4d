package catalog

import "mkcatalog/generator/internal/null"

// Shortfall is one reason why finalize does not accept a run.
type Shortfall struct {
	Code ShortfallCode `json:"code"`
	// CaseID is null where the reason concerns the whole run, and Check where it concerns no single check.
	CaseID null.String `json:"case_id"`
	Check  null.String `json:"check"`
}

// ShortfallCode names a kind of shortfall.
type ShortfallCode string

// The shortfalls of a whole run, and then those of one case.
const (
	ShortRunWithdrawn  ShortfallCode = "run_withdrawn"
	ShortRunUnreadable ShortfallCode = "run_unreadable"
	ShortRunInProgress ShortfallCode = "run_in_progress"
	ShortRunEmpty      ShortfallCode = "run_empty"

	ShortNoAttempt   ShortfallCode = "no_attempt"
	ShortExcluded    ShortfallCode = "excluded"
	ShortCheckFailed ShortfallCode = "check_failed"
	ShortNoEvidence  ShortfallCode = "no_evidence"
)
