package analysis

import (
	"cmp"
	"math"
	"slices"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/null"
)

// MaxTransferError is the error, in percent, from which a fit is too poor to estimate from.
const MaxTransferError = 15

// Transfer is a setup's two constants: a lone request's transfer takes a fixed time plus its bytes over a rate.
type Transfer struct {
	FixedS float64 `json:"fixed_s"`
	Gbps   float64 `json:"gbps"`
	// ErrorPct is the worst error in predicting one of the cases from the others.
	ErrorPct float64 `json:"error_pct"`
	// Cases are those that were fitted, the newest first.
	Cases []*Case `json:"-"`
}

// RequestBytes returns the mean payload of a case's requests.
func RequestBytes(c Case) null.Float {
	return catalog.Ratio(c.Trusted(catalog.PayloadBytes), c.Trusted(catalog.SuccessfulRequests))
}

// fitTransfer fits the newest version that has three payload sizes with equal request counts. The counts must agree,
// since the first request also pays for the connection. It returns nil if there is no such version, or no rate fits it.
func fitTransfer(s *Setup) *Transfer {
	type group struct {
		version  string
		requests float64
	}
	var groups []group
	newest, members, sizes := map[string]int{}, map[group][]*Case{}, map[group][]float64{}
	for age, run := range s.Runs {
		version := run.Cases[0].Version()
		newest[version] = cmp.Or(newest[version], age+1)
		for i, c := range slices.Backward(run.Cases) {
			if c.IsSound() && c.Plan.Concurrency.Is(1) && RequestBytes(c).V > 0 && c.Trusted(catalog.TransferMeanS).V > 0 {
				g := group{version, c.Metrics[catalog.SuccessfulRequests]}
				groups, members[g] = AppendNew(groups, g), append(members[g], &run.Cases[i])
				sizes[g] = AppendNew(sizes[g], catalog.Significant(RequestBytes(c).V, 3)) // a few bytes more are no other size
			}
		}
	}
	if groups = slices.DeleteFunc(groups, func(g group) bool { return len(sizes[g]) < 3 }); len(groups) == 0 {
		return nil
	}
	return fitCases(members[slices.MinFunc(groups, func(a, b group) int {
		return cmp.Or(newest[a.version]-newest[b.version], len(sizes[b])-len(sizes[a]))
	})])
}

// fitCases minimises Σ (fixed·u + perGbit·v − 1)², where u = 1 ÷ seconds and v = Gbit ÷ seconds. It keeps the sums
// of the normal equations itself, so that leaving out a case is one subtraction, and no processor fuses a product.
func fitCases(cases []*Case) *Transfer {
	type sums struct{ uu, uv, vv, u, v float64 }
	add := func(s sums, c *Case, sign float64) sums {
		u := 1 / c.Metrics[catalog.TransferMeanS]
		v := float64(RequestBytes(*c).V * 8 / 1e9 * u)
		return sums{s.uu + float64(sign*u*u), s.uv + float64(sign*u*v), s.vv + float64(sign*v*v), s.u + float64(sign*u), s.v + float64(sign*v)}
	}
	solve := func(s sums) (fixed, perGbit float64) {
		determinant := float64(s.uu*s.vv) - float64(s.uv*s.uv)
		return (float64(s.u*s.vv) - float64(s.v*s.uv)) / determinant, (float64(s.v*s.uu) - float64(s.u*s.uv)) / determinant
	}

	var all sums
	for _, c := range cases {
		all = add(all, c, 1)
	}
	var worst float64
	for _, c := range cases {
		own := add(sums{}, c, 1)
		fixed, perGbit := solve(add(all, c, -1))
		worst = max(worst, math.Abs(float64(fixed*own.u)+float64(perGbit*own.v)-1))
	}
	fixed, perGbit := solve(all)
	if sum := fixed + 1/perGbit + worst; perGbit <= 0 || math.IsNaN(sum) || math.IsInf(sum, 0) {
		return nil
	}
	return &Transfer{math.Round(fixed*1e6) / 1e6, catalog.Significant(1/perGbit, 6), math.Round(worst*1e5) / 1e3, cases}
}

// Estimable returns the cases that an estimate can start from, in the order of their cells: in each, the newest that was
// fitted and has a sure speed-up. A poor fit has none.
func (t *Transfer) Estimable() []Case {
	var cases []Case
	for _, c := range t.Cases {
		if t.ErrorPct < MaxTransferError && saved(c).Valid && c.Metrics[catalog.TTFTMeanS] >= c.Metrics[catalog.TransferMeanS] {
			cases = append(cases, *c)
		}
	}
	SortByCell(cases)
	return slices.CompactFunc(cases, func(a, b Case) bool { return CellOf(a.Entry) == CellOf(b.Entry) })
}
