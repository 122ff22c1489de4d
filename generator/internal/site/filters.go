package site

import (
	"cmp"
	"slices"
	"strconv"

	"mkcatalog/generator/internal/catalog"
)

// filter is one selector above the table of cases.
type filter struct {
	// Param names the filter in the URL, and Code in the locales.
	Param, Code string
	Choices     []choice
}

type choice struct{ Value, Label string }

func filters(c *catalog.Catalog, rows []caseRow) []filter {
	var networks, kinds []string
	var sizes, concurrencies []int64
	var shares []float64
	for _, row := range rows {
		at := cellOf(row.Entry)
		networks = include(networks, row.run.Network.Label.V, row.run.Network.Label.Valid)
		kinds = include(kinds, kind(row.Entry), true)
		sizes = include(sizes, at.size.V, at.size.Valid)
		concurrencies = include(concurrencies, at.concurrency.V, at.concurrency.Valid)
		shares = include(shares, at.share.V, at.share.Valid)
	}
	same := func(s string) choice { return choice{s, s} }
	return []filter{
		{"network", "network", mapped(networks, same)},
		{"size", "size", mapped(sizes, func(n int64) choice { return choice{strconv.FormatInt(n, 10), catalog.SizeLabel(n)} })},
		{"concurrency", "concurrency", mapped(concurrencies, func(n int64) choice { return same(strconv.FormatInt(n, 10)) })},
		{"prefix", "share", mapped(shares, func(v float64) choice { return choice{plain(v), plain(v) + "%"} })},
		{"role", "role", mapped(kinds, same)},
		{"run", "run", mapped(c.Runs, func(r catalog.Run) choice { return same(r.RunID) })},
	}
}

// include adds a known value to a sorted set.
func include[T cmp.Ordered](set []T, value T, known bool) []T {
	if at, found := slices.BinarySearch(set, value); known && !found {
		return slices.Insert(set, at, value)
	}
	return set
}
