package analysis

import "mkcatalog/generator/internal/catalog"

// Fetched reports whether a case may have had GETs. Where its files count none of them, its plan decides.
func Fetched(c Case) bool {
	evidence := c.Metrics.Get(catalog.GetCount).Or(c.Metrics.Get(catalog.PayloadBytes)).Or(c.Metrics.Get(catalog.MatchedTokensMax))
	if evidence.Valid {
		return evidence.V > 0
	}
	return !c.Plan.ExpectedMatchedTokens.Is(0)
}

// Loses reports whether recomputing would have been faster. A doubted speed-up is no evidence of that.
func (c Case) Loses() bool {
	speedup := c.Trusted(catalog.TTFTSpeedup)
	return speedup.Valid && speedup.V < 1
}
