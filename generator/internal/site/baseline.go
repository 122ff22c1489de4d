package site

import (
	"slices"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/null"
)

// baselineCell returns where the 0% case stands that a cell's TTFT is measured against.
func baselineCell(c cell) cell { return cell{c.size, c.concurrency, null.Of(0.0)} }

// wantsBaseline reports whether a case is a main one that fetched KV instead of recomputing it.
func wantsBaseline(e catalog.Entry) bool {
	c := cellOf(e)
	return e.InMatrix() && c.known() && c.share.V > 0
}

// baselines returns the 0% cases for a run's cells. They come from the run itself, or else
// from the nearest run that is known to recompute alike, earlier ones first. Where that run has
// several in one cell, all are returned.
func baselines(c *catalog.Catalog, run *catalog.Run) map[cell][]RunCase {
	wanted := map[cell]bool{}
	for _, e := range run.Cases {
		if wantsBaseline(e) {
			wanted[baselineCell(cellOf(e))] = true
		}
	}
	found := map[cell][]RunCase{}
	for _, lender := range lenders(c, run) {
		if len(wanted) == 0 {
			break
		}
		for _, e := range lender.Cases {
			if at := cellOf(e); wanted[at] && e.InMatrix() && e.Metrics.Get(catalog.TTFTMeanS).Valid {
				found[at] = append(found[at], runCase(lender, e))
			}
		}
		for at := range found {
			delete(wanted, at)
		}
	}
	return found
}

// lenders lists the runs that may supply a run's baselines, in order of preference.
func lenders(c *catalog.Catalog, run *catalog.Run) []*catalog.Run {
	runs := []*catalog.Run{run}
	consider := func(i int) {
		if recomputesAlike(run.Conditions, c.Runs[i].Conditions) {
			runs = append(runs, &c.Runs[i])
		}
	}
	at := slices.IndexFunc(c.Runs, func(r catalog.Run) bool { return r.RunID == run.RunID })
	for i := at + 1; i < len(c.Runs); i++ {
		consider(i)
	}
	for i := at - 1; i >= 0; i-- {
		consider(i)
	}
	return runs
}

// recomputesAlike requires a model and an image that are both recorded and equal, on the same host.
// The network does not count, since a 0% case sends no KV over it.
func recomputesAlike(a, b catalog.Conditions) bool {
	return identified(a) && a.Model == b.Model && a.Image == b.Image && a.Hosts.Benchmark == b.Hosts.Benchmark
}

func identified(c catalog.Conditions) bool { return c.Model.Name.Valid && c.Image.Valid }

// speedup is how many times sooner a case's first token came than its baseline's.
func speedup(e, baseline catalog.Entry) null.Float {
	return ratio(baseline.Metrics.Get(catalog.TTFTMeanS), e.Metrics.Get(catalog.TTFTMeanS))
}
