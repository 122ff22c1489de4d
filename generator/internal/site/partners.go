package site

import (
	"slices"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
)

// A case's page depends on no other case. So what other cases add to it is in one script for each run,
// which sets PartnersGlobal to an object by case id. Its URL has no version, for the same reason.
const (
	PartnersScript = "partners.js"
	PartnersGlobal = "mkPartners"
)

// partners is what assets/js/partners.js knows of one case.
type partners struct {
	// Speedup is ready to show, without its unit.
	Speedup   string         `json:"speedup,omitempty"`
	Doubts    []finding.Code `json:"doubts,omitempty"`
	Corrected bool           `json:"corrected,omitempty"`
	// Baseline is a reference.
	Baseline         string  `json:"baseline,omitempty"`
	BaselineRevision int     `json:"baselineRevision,omitempty"`
	BaselineTTFT     float64 `json:"baselineTtft,omitempty"`
	ReplacedBy       string  `json:"replacedBy,omitempty"`
}

// Partners returns a run's [PartnersScript].
func Partners(run *analysis.Run) Output {
	byCase := map[string]partners{}
	for _, c := range run.Cases {
		own := partners{ReplacedBy: c.ReplacedBy.V}
		if speedup := c.Metrics.Get(catalog.TTFTSpeedup); speedup.Valid && c.Baseline != nil {
			own.Speedup, own.Doubts = measure(speedup, catalog.Times).Value, c.Doubts[catalog.TTFTSpeedup]
			own.Corrected = slices.Contains(c.Corrected, catalog.TTFTSpeedup)
			own.Baseline, own.BaselineRevision, own.BaselineTTFT = c.Baseline.Ref(), c.Baseline.Revision, c.Baseline.Metrics.Get(catalog.TTFTMeanS).V
		}
		byCase[c.CaseID] = own
	}
	return Output{catalog.RunPath(run.Record.RunID) + PartnersScript, script(PartnersGlobal, mustJSON(byCase))}
}
