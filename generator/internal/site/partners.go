package site

import (
	"bytes"
	"encoding/json"
	"slices"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
)

// PartnersScript is in a run's folder. It holds what other cases add to the page of each of its cases.
// A case's own files depend on no other case, so its page loads this script by a URL without a version.
const PartnersScript = "partners.js"

const partnersGlobal = "mkPartners"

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
	return Output{catalog.RunPath(run.Record.RunID) + PartnersScript, script(partnersGlobal, mustJSON(byCase))}
}

// PartnersOfOne returns a [PartnersScript] without the run's other cases.
func PartnersOfOne(data []byte, caseID string) ([]byte, error) {
	var byCase map[string]json.RawMessage
	err := json.Unmarshal(bytes.TrimPrefix(data, script(partnersGlobal, nil)), &byCase)
	return script(partnersGlobal, mustJSON(map[string]json.RawMessage{caseID: byCase[caseID]})), err
}
