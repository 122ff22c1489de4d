package catalog

// Vacancy is the place in the matrix of a main case that was planned or listed, and is not published.
type Vacancy struct {
	CaseID        string  `json:"case_id"`
	InputTokens   int64   `json:"input_tokens"`
	Concurrency   int64   `json:"concurrency"`
	NominalHitPct float64 `json:"nominal_hit_pct"`
	// State is "pending", "excluded" or "withdrawn".
	State string `json:"state"`
}
