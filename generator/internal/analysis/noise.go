package analysis

import (
	"maps"
	"math"
	"slices"

	"github.com/aclements/go-moremath/stats"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/null"
)

// The constants of a verdict. The compare page gets them in catalog.js.
const (
	// MinDegrees is the fewest degrees of freedom from which noise is estimated.
	MinDegrees = 3
	// FalseAlarms is the chance that a comparison with no true change holds any verdict of better or worse.
	// It is well below the 5% that the manual promises, since real noise is not quite normal.
	FalseAlarms = 0.02
	// MinBand is the narrowest band. Values that were rounded when they were recorded can agree exactly,
	// and would otherwise make the last digit a change.
	MinBand = 0.001
)

// Noise is how much one metric varies between like measurements.
type Noise struct {
	// SD is the standard deviation of the logarithms, which for small values is the relative one: 0.02 is 2%.
	SD float64 `json:"sd"`
	// Degrees counts the measurements that repeat an earlier one.
	Degrees int `json:"degrees"`
}

// Band returns the largest |ln(b ÷ a)| that noise explains, in a comparison that judges so many differences.
// It is null where the noise is not known well enough. assets/js/noise.js does the same.
func (n Noise) Band(judged int) null.Float {
	if n.Degrees < MinDegrees {
		return null.Float{}
	}
	// Each difference gets an equal part of the chance of a false alarm, and each sign half of that (Bonferroni).
	tail := FalseAlarms / 2 / float64(max(judged, 1))
	t := stats.InvCDF(stats.TDist{V: float64(n.Degrees)})(1 - tail)
	return null.Of(max(sixDigits(t*n.SD*math.Sqrt2), MinBand)) // both values of a pair are noisy
}

// sixDigits drops the last bits, in which processors' logarithms differ, so that all publish the same.
func sixDigits(v float64) float64 { return catalog.Significant(v, 6) }

// Repeats holds a catalog's like measurements, from which noise is estimated.
type Repeats struct {
	// groups holds, for each metric, the sets of two or more measurements under like conditions.
	groups map[catalog.MetricID][][]measurement
}

type measurement struct {
	runID string
	log   float64
}

// NewRepeats groups the main cases that were measured under like conditions, whether or not repeat_of says so.
func NewRepeats(c *catalog.Catalog) *Repeats {
	var keys []string
	alike := map[string][]Case{}
	for i := range c.Runs {
		for _, member := range Cases(&c.Runs[i]) {
			key := member.Setup().Key(catalog.ForRepeats)
			if key == "" || !member.IsMain() || isCopy(&c.Runs[i], member, alike[key]) {
				continue
			}
			if alike[key] == nil {
				keys = append(keys, key)
			}
			alike[key] = append(alike[key], member)
		}
	}
	r := &Repeats{groups: map[catalog.MetricID][][]measurement{}}
	for _, m := range catalog.MetricTable {
		for _, key := range keys {
			if group := measurements(alike[key], m.ID); len(group) > 1 && m.Better != catalog.Neither {
				r.groups[m.ID] = append(r.groups[m.ID], group)
			}
		}
	}
	return r
}

// isCopy reports whether a case has both another's task trace and the values of one of the like cases.
// A copied folder is no second measurement, and would pass for one without any noise.
func isCopy(run *catalog.Run, c Case, like []Case) bool {
	sharesTrace := func(f finding.Finding) bool {
		return f.Code == finding.TraceReused && (f.Args["case"] == c.CaseID || f.Args["other"] == c.Ref())
	}
	sameValues := func(other Case) bool { return maps.Equal(other.Metrics, c.Metrics) }
	return slices.ContainsFunc(run.Warnings, sharesTrace) && slices.ContainsFunc(like, sameValues)
}

func measurements(cases []Case, id catalog.MetricID) []measurement {
	var group []measurement
	for _, c := range cases {
		if value := c.Trusted(id); value.V > 0 {
			group = append(group, measurement{c.RunID, math.Log(value.V)})
		}
	}
	return group
}

// Noise pools a metric's variance over all groups. It leaves out the run that is being judged,
// whose regression would otherwise pass for noise.
func (r *Repeats) Noise(id catalog.MetricID, judgedRun string) Noise {
	var squares float64
	var degrees int
	for _, group := range r.groups[id] {
		var count, mean float64
		for _, m := range group { // Welford's method
			if m.runID == judgedRun {
				continue
			}
			count++
			gap := m.log - mean
			mean += gap / count
			squares += float64(gap * (m.log - mean))
		}
		degrees += max(int(count)-1, 0)
	}
	if degrees == 0 {
		return Noise{}
	}
	return Noise{SD: sixDigits(math.Sqrt(squares / float64(degrees))), Degrees: degrees}
}
