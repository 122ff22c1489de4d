package analysis

import (
	"maps"
	"math"
	"slices"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/null"
)

// RepeatsLack returns the conditions that the run would have to record for its cases to count as repeats.
func (r *Run) RepeatsLack() []string {
	needed := []string{catalog.NetworkID, catalog.ModelID, catalog.ImageID}
	return slices.DeleteFunc(needed, func(id string) bool { return r.Stated.Get(id).Valid })
}

// loadedCell is one cell of one setup under one load, through all versions. Each has a noise of its own.
type loadedCell struct {
	setupID                string
	cell                   Cell
	requests, outputTokens null.Int
}

func loadedCellOf(c Case) loadedCell {
	return loadedCell{c.SetupID, CellOf(c.Entry), c.Plan.Requests, c.Plan.OutputTokens}
}

// repeatSeries groups the sound cases that agree in every condition, whether or not repeat_of says so. Each is oldest first.
// A copied folder is left out: it is no second measurement, and would pass for one without any noise.
func repeatSeries(runs []*Run) [][]*Case {
	type conditions struct {
		loadedCell
		ofRun string
	}
	type values struct {
		conditions
		metrics string
	}
	series, measured := map[conditions][]*Case{}, map[values]bool{}
	for _, run := range slices.Backward(runs) {
		if len(run.RepeatsLack()) > 0 {
			continue
		}
		ofRun, isCopy := run.Stated.Key(), true
		keys := make([]values, len(run.Cases))
		for i, c := range run.Cases {
			metrics, _ := c.Metrics.MarshalJSON() // it cannot fail
			keys[i] = values{conditions{loadedCellOf(c), ofRun}, string(metrics)}
			isCopy = isCopy && (measured[keys[i]] || !c.IsSound())
		}
		for i, c := range run.Cases {
			// One case may tie with another by chance, but not with the same trace, nor all cases of a run.
			if key := keys[i]; c.IsSound() && !isCopy && (!measured[key] || !sharesTrace(run.Record, c)) {
				series[key.conditions], measured[key] = append(series[key.conditions], &run.Cases[i]), true
			}
		}
	}
	return slices.Collect(maps.Values(series))
}

func sharesTrace(run *catalog.Run, c Case) bool {
	return slices.ContainsFunc(run.Warnings, func(f finding.Finding) bool {
		return f.Code == finding.TraceReused && (f.Args["case"] == c.CaseID || f.Args["other"] == c.Ref())
	})
}

// metricGaps holds one metric's gaps, and what leaving out each run would do to them.
type metricGaps struct {
	all    sortedGaps
	byCell map[loadedCell]sortedGaps
	// edits is by run id.
	edits map[string]map[loadedCell]gapEdit
}

type gapEdit struct{ removed, added []float64 }

func measureGaps(allSeries [][]*Case, id catalog.MetricID) metricGaps {
	g := metricGaps{byCell: map[loadedCell]sortedGaps{}, edits: map[string]map[loadedCell]gapEdit{}}
	byCell := map[loadedCell][]float64{}
	for _, series := range allSeries {
		cell := loadedCellOf(*series[0])
		series = slices.DeleteFunc(slices.Clone(series), func(c *Case) bool { return c.Trusted(id).V <= 0 })
		gap := func(a, b int) float64 {
			return math.Abs(math.Log(series[b].Metrics[id]/series[a].Metrics[id])) / math.Sqrt2
		}
		var gaps []float64 // gaps[i] leads from series[i] to the next
		for i := 1; i < len(series); i++ {
			gaps = append(gaps, gap(i-1, i))
		}
		byCell[cell] = append(byCell[cell], gaps...)

		for first, end := 0, 0; first < len(series); first = end {
			runID := series[first].RunID
			for end < len(series) && series[end].RunID == runID {
				end++
			}
			edit := gapEdit{removed: gaps[max(first-1, 0):min(end, len(gaps))]}
			if first > 0 && end < len(series) {
				edit.added = []float64{gap(first-1, end)}
			}
			if g.edits[runID] == nil {
				g.edits[runID] = map[loadedCell]gapEdit{}
			}
			g.edits[runID][cell] = edit
		}
	}
	var all []float64
	for cell, gaps := range byCell {
		g.byCell[cell], all = sortGaps(gaps), append(all, gaps...)
	}
	g.all = sortGaps(all)
	return g
}

// without returns all gaps, and a way to get each cell's, as they would be had a run not been measured.
func (g metricGaps) without(runID string) (all gapSet, ofCell func(loadedCell) gapSet) {
	var removed, added []float64
	for _, edit := range g.edits[runID] {
		removed, added = append(removed, edit.removed...), append(added, edit.added...)
	}
	return gapSet{g.all, sortGaps(removed), sortGaps(added)}, func(cell loadedCell) gapSet {
		edit := g.edits[runID][cell]
		return gapSet{g.byCell[cell], sortGaps(edit.removed), sortGaps(edit.added)}
	}
}
