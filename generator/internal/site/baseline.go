package site

import (
	"maps"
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
		if recomputesAlike(run, &c.Runs[i]) {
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

// recomputesAlike requires a recorded model and image, and no difference in a condition that counts for baselines.
func recomputesAlike(a, b *catalog.Run) bool {
	return identified(a.Conditions) && len(catalog.Differing(catalog.ForBaselines, a.Setup(catalog.Entry{}), b.Setup(catalog.Entry{}))) == 0
}

func identified(c catalog.Conditions) bool { return c.Model.Name.Valid && c.Image.Valid }

// againstBaseline returns a case's own metrics together with those that set it against its baseline.
func againstBaseline(e, baseline catalog.Entry) catalog.Metrics {
	metrics := maps.Clone(e.Metrics)
	for _, m := range catalog.BaselineMetrics {
		metrics.Set(m.ID, m.Derive(catalog.Inputs{Metrics: metrics, Plan: e.Plan, Baseline: baseline.Metrics}))
	}
	return metrics
}
