package site

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
)

// filter is one selector above the table of cases.
type filter struct {
	// Param names the filter in the URL, and Code in the locales.
	Param, Code string
	Choices     []choice
	// Factor names a filter on one of the lab's own conditions, which has no Code.
	Factor string
}

type choice struct{ Value, Label string }

func filters(c *catalog.Catalog, rows []caseRow) []filter {
	var networks, kinds []string
	var sizes, concurrencies []int64
	var shares []float64
	for _, row := range rows {
		at := analysis.CellOf(row.Entry)
		networks = include(networks, row.run.Network.Label.V, row.run.Network.Label.Valid)
		kinds = include(kinds, kind(row.Entry), true)
		sizes = include(sizes, at.Size.V, at.Size.Valid)
		concurrencies = include(concurrencies, at.Concurrency.V, at.Concurrency.Valid)
		shares = include(shares, at.Prefix.V, at.Prefix.Valid)
	}
	same := func(s string) choice { return choice{s, s} }
	return append([]filter{
		{Param: "network", Code: "network", Choices: mapped(networks, same)},
		{Param: "size", Code: "size", Choices: mapped(sizes, func(n int64) choice { return choice{strconv.FormatInt(n, 10), catalog.SizeLabel(n)} })},
		{Param: "concurrency", Code: "concurrency", Choices: mapped(concurrencies, func(n int64) choice { return same(strconv.FormatInt(n, 10)) })},
		{Param: "prefix", Code: "share", Choices: mapped(shares, func(v float64) choice { return choice{plain(v), plain(v) + "%"} })},
		{Param: "role", Code: "role", Choices: mapped(kinds, same)},
		{Param: "run", Code: "run", Choices: mapped(c.Runs, func(r catalog.Run) choice { return same(r.RunID) })},
	}, factorFilters(c)...)
}

// factorFilters has a filter for each factor.
func factorFilters(c *catalog.Catalog) []filter {
	values := map[string][]string{}
	for _, run := range c.Runs {
		for name, value := range run.Conditions.Factors {
			values[name] = include(values[name], value, true)
		}
	}
	return mapped(slices.Sorted(maps.Keys(values)), func(name string) filter {
		return filter{Param: catalog.FactorPrefix + name, Factor: name, Choices: mapped(values[name], func(v string) choice { return choice{v, v} })}
	})
}

// include adds a known value to a sorted set.
func include[T cmp.Ordered](set []T, value T, known bool) []T {
	if at, found := slices.BinarySearch(set, value); known && !found {
		return slices.Insert(set, at, value)
	}
	return set
}
