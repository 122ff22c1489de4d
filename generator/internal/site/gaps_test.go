package site

import (
	"fmt"
	"math"
	"regexp"
	"testing"

	"pgregory.net/rapid"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/null"
)

func maybe[T comparable](t *rapid.T, values ...T) null.Value[T] {
	if rapid.IntRange(0, 3).Draw(t, "known") == 0 {
		return null.Value[T]{}
	}
	return null.Of(rapid.SampledFrom(values).Draw(t, "value"))
}

func oddCase(t *rapid.T, id string) *catalog.Case {
	c := &catalog.Case{
		CaseID: id, Metrics: catalog.Metrics{}, BlockTokens: catalog.DefaultBlockTokens,
		Status:   rapid.SampledFrom([]string{catalog.Accepted, catalog.Accepted, catalog.Historical}).Draw(t, "status"),
		Role:     rapid.SampledFrom([]string{catalog.Main, catalog.Main, catalog.Control}).Draw(t, "role"),
		Plan:     catalog.Plan{InputTokens: maybe[int64](t, 16384, 0, 1), Concurrency: maybe[int64](t, 1, 0)},
		MACBytes: map[string]catalog.MACBytes{"40": {Tx: maybe[int64](t, 0, math.MaxInt64)}},
	}
	if rapid.Bool().Draw(t, "repeats") {
		c.RepeatOf = maybe(t, "r0/c0", "r1/c1", "gone/c0", "")
	}
	for _, m := range catalog.MetricTable {
		c.Metrics.Set(m.ID, maybe(t, 0, 100, 1e-9, 1e18))
	}
	return c
}

// Any field may be missing or zero, and a reference may lead nowhere, or back to its own case.
func TestGapsNeverBreakAPage(t *testing.T) {
	s, leak := newSite(t), regexp.MustCompile(`NaN|Inf\b|<nil>|ZgotmplZ|\{\d\}`)
	for seed := range 25 {
		var cases []*catalog.Case
		c := rapid.Custom(func(t *rapid.T) *catalog.Catalog {
			c := &catalog.Catalog{}
			for r := range 2 {
				var own []*catalog.Case
				for i := range rapid.IntRange(0, 4).Draw(t, "cases") {
					own = append(own, oddCase(t, fmt.Sprint("c", i)))
				}
				run := sampleRun(fmt.Sprint("r", r), "", own...)
				run.Network.Label, run.NetworkFrom, run.Planned = maybe(t, "10G"), maybe(t, "r0", "gone"), maybe[int64](t, 0, 1)
				c.Runs, cases = append(c.Runs, run), append(cases, own...)
			}
			return c
		}).Example(seed)

		unpack := byPath(t)
		outputs := []map[string]string{unpack(s.Catalog(c)), unpack(s.Run(NewRunPage(analysis.Conclude(c), &c.Runs[0])))}
		for _, one := range cases {
			outputs = append(outputs, unpack(s.Case(casePage(one))))
		}
		for _, files := range outputs {
			for path, data := range files {
				if found := leak.FindString(data); found != "" {
					t.Errorf("seed %d: %s holds %s", seed, path, found)
				}
			}
		}
	}
}
