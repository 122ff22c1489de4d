package site

import (
	"cmp"
	"slices"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/lang"
	"mkcatalog/generator/internal/null"
)

// fitRow shows one setup's two constants.
type fitRow struct {
	Name, Version                lang.Text
	Fixed, Rate, Error, PerToken string
	Cases                        int
	Poor, Corrected              bool
}

// estimateSetup is what assets/js/estimate.js starts from.
type estimateSetup struct {
	*analysis.Transfer
	ID       string         `json:"id"`
	Name     lang.Text      `json:"name"`
	PerToken null.Float     `json:"kv_bytes_per_token"`
	Cells    []estimateCell `json:"cells"`
}

// estimateCell is the newest fitted case of one size and prefix that has a speed-up.
type estimateCell struct {
	Ref    string  `json:"ref"`
	Tokens int64   `json:"tokens"`
	Size   string  `json:"size"`
	Prefix string  `json:"prefix"`
	Bytes  float64 `json:"bytes"`
	// RestS is the TTFT without the transfer.
	RestS     float64 `json:"rest_s"`
	BaselineS float64 `json:"baseline_s"`
	Speedup   float64 `json:"speedup"`
	Corrected bool    `json:"corrected,omitempty"`
}

// fits returns a row for each setup that has constants, and those of them that a reader can estimate from.
func (o Options) fits(all *analysis.Conclusions) (rows []fitRow, estimable []estimateSetup) {
	corrected := func(c *analysis.Case, ids ...catalog.MetricID) bool {
		ids = append(ids, catalog.PayloadBytes, catalog.SuccessfulRequests, catalog.TransferMeanS)
		return slices.ContainsFunc(ids, func(id catalog.MetricID) bool { return slices.Contains(c.Corrected, id) })
	}
	for _, setup := range all.Setups {
		fit := setup.Transfer
		if fit == nil {
			continue
		}
		name := cmp.Or(o.setupName(setup), o.describe(setup.Conditions.Pick([]string{catalog.ModelID, catalog.NetworkID})))
		version := all.Telling(all.Run(fit.Cases[0].RunID)).In(catalog.InVersion)
		row := fitRow{
			name, o.describe(version), measure(null.Of(fit.FixedS), catalog.Seconds).String(), measure(null.Of(fit.Gbps), catalog.Gbps).String(),
			percent(fit.ErrorPct) + "%", measure(setup.KVBytesPerToken, "").String(), len(fit.Cases),
			fit.ErrorPct >= analysis.MaxTransferError, slices.ContainsFunc(fit.Cases, func(c *analysis.Case) bool { return corrected(c) }),
		}
		rows = append(rows, row)

		cells := mapped(fit.Estimable(), func(c analysis.Case) estimateCell {
			labels, m := labelsOf(c.Entry), c.Metrics
			return estimateCell{
				c.Ref(), c.Plan.InputTokens.V, labels.Size, labels.Share, analysis.RequestBytes(c).V, m[catalog.TTFTMeanS] - m[catalog.TransferMeanS],
				c.Baseline.Metrics[catalog.TTFTMeanS], m[catalog.TTFTSpeedup], corrected(&c, catalog.TTFTSpeedup),
			}
		})
		if len(cells) > 0 {
			estimable = append(estimable, estimateSetup{fit, setup.ID, row.Name, setup.KVBytesPerToken, cells})
		}
	}
	return rows, estimable
}
