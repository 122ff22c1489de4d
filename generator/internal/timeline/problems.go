package timeline

import (
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/sample"
)

// problemCounts counts what was wrong in one file, so that a million bad rows make one finding.
type problemCounts struct {
	strays, impossible, conflicts, overlaps, resets, gaps, lone int
	// strayTime is the least of the stray times.
	strayTime int64
}

func (o *problemCounts) stray(when, period sample.Interval) {
	t := when.End
	if period.Holds(t) {
		t = when.Start
	}
	if o.strays == 0 || t < o.strayTime {
		o.strayTime = t
	}
	o.strays++
}

func (o *problemCounts) findings(file string) []finding.Finding {
	var found []finding.Finding
	for _, kind := range []struct {
		count   int
		finding finding.Finding
	}{
		{o.strays, finding.StrayTimes.In(file).Found("one of them is at %d ns", o.strayTime)},
		{o.impossible, finding.ImpossibleSamples.In(file)},
		{o.conflicts, finding.ConflictingSamples.In(file)},
		{o.overlaps, finding.OverlappingSamples.In(file)},
		{o.resets, finding.CounterReset.In(file)},
		{o.lone, finding.LoneSamples.In(file)},
		{o.gaps, finding.SamplingGaps.In(file)},
	} {
		if kind.count > 0 {
			found = append(found, kind.finding.With("count", kind.count))
		}
	}
	return found
}
