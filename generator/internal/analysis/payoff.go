package analysis

import "mkcatalog/generator/internal/catalog"

// Payoff is a case that fetched KV, set against one of its baselines.
type Payoff struct {
	// Case holds the speed-up and the break-even rate among its metrics.
	Case
	Baseline Case
}

// Payoffs returns every measured speed-up of a catalog, the newest run's first.
// A case without GETs has none here: its ratio to a baseline says nothing about fetching.
func Payoffs(c *catalog.Catalog, baselines *Baselines) []Payoff {
	var payoffs []Payoff
	for i := range c.Runs {
		cases := Cases(&c.Runs[i])
		SortByCell(cases)
		for _, fetcher := range cases {
			if !Fetched(fetcher) {
				continue
			}
			for _, baseline := range baselines.Of(fetcher) {
				if p := (Payoff{Against(fetcher, baseline), baseline}); p.Metrics.Get(catalog.TTFTSpeedup).Valid {
					payoffs = append(payoffs, p)
				}
			}
		}
	}
	return payoffs
}

// Fetched reports whether a case may have had GETs. Where its files count none of them, its plan decides.
func Fetched(c Case) bool {
	evidence := c.Metrics.Get(catalog.GetCount).Or(c.Metrics.Get(catalog.PayloadBytes)).Or(c.Metrics.Get(catalog.MatchedTokensMax))
	if evidence.Valid {
		return evidence.V > 0
	}
	return !c.Plan.ExpectedMatchedTokens.Is(0)
}

// Loses reports whether recomputing would have been faster. A doubted speed-up is no evidence of that.
func (p Payoff) Loses() bool {
	speedup := p.Trusted(catalog.TTFTSpeedup)
	return speedup.Valid && speedup.V < 1
}
