package analysis

import (
	"cmp"
	"slices"
	"strings"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/null"
)

// The axes that every catalog has. Each factor that is a number is one more, by its condition's id.
const (
	SizeAxis        = "input_tokens"
	ConcurrencyAxis = "concurrency"
	PrefixAxis      = string(catalog.NominalHitPct)
	LinkAxis        = "link_gbps"
)

// ConditionOf returns the id of the condition that an axis measures.
func ConditionOf(axis string) string {
	if axis == LinkAxis {
		return catalog.NetworkID
	}
	return axis
}

// Point is the main cases of one cell, setup and version, the newest first.
type Point struct {
	Cases []*Case
	// Superseded says that the same cell and setup were measured later in another version.
	Superseded bool
}

// Newest returns the newest case that has a metric, or nil. repeats holds the values that can be relied on
// among the cases with its load, its own included.
func (p *Point) Newest(id catalog.MetricID) (newest *Case, repeats []float64) {
	for _, c := range p.Cases {
		if newest == nil && c.Metrics.Get(id).Valid {
			newest = c
		}
		if value := c.Trusted(id); value.Valid && c.IsSound() && SameLoad(*c, *newest) {
			repeats = append(repeats, value.V)
		}
	}
	return newest, repeats
}

// Stop is a point at its place on an axis.
type Stop struct {
	*Point
	X float64
}

// Line joins two or more points that agree in cell, setup and version, apart from the axis.
type Line struct {
	// Stops and Crossovers are in rising order.
	Stops      []Stop
	Crossovers []Crossover
}

// Measuring returns the stops that have a metric.
func (l Line) Measuring(id catalog.MetricID) []Stop {
	return slices.DeleteFunc(slices.Clone(l.Stops), func(stop Stop) bool {
		return !slices.ContainsFunc(stop.Cases, func(c *Case) bool { return c.Metrics.Get(id).Valid })
	})
}

// MostTelling returns the line that a reader should see first, by its axis, its metric and one of its cases. That is
// the line of the first chief crossover, or else the longest of the first metric that has any. Without lines, the case is nil.
func (c *Conclusions) MostTelling() (axis string, id catalog.MetricID, through *Case) {
	if chief := c.ChiefCrossovers(); len(chief) > 0 {
		return chief[0].Axis, catalog.TTFTSpeedup, chief[0].Winning.Case
	}
	longest := 1
	for _, id = range []catalog.MetricID{catalog.TTFTSpeedup, catalog.EffectiveGbps, catalog.TTFTMeanS, catalog.NominalHitPct} {
		for _, sweep := range c.Sweeps {
			for _, line := range sweep.Lines {
				if stops := line.Measuring(id); len(stops) > longest {
					axis, through, longest = sweep.Axis, stops[len(stops)-1].Cases[0], len(stops)
				}
			}
		}
		if through != nil {
			break
		}
	}
	return axis, id, through
}

// Sweep is all lines along one axis.
type Sweep struct {
	Axis  string
	Lines []Line
}

// sweepsOf returns the sweeps that have a line: along the factors, the link, and then the three axes of the matrix.
func sweepsOf(setups []*Setup, kinds catalog.FactorKinds) []Sweep {
	var points []*Point
	var stated []catalog.ConditionList
	for _, setup := range setups {
		for _, track := range setup.Tracks {
			points = append(points, track.points()...)
		}
		for _, run := range setup.Runs {
			stated = append(stated, run.Stated.Where(func(c catalog.Condition) bool { return strings.HasPrefix(c.ID, catalog.FactorPrefix) }))
		}
	}
	var sweeps []Sweep
	for _, axis := range append(catalog.IDsIn(stated...), LinkAxis, SizeAxis, ConcurrencyAxis, PrefixAxis) {
		if lines := linesAlong(axis, points, kinds); len(lines) > 0 {
			sweeps = append(sweeps, Sweep{axis, lines})
		}
	}
	return sweeps
}

// points returns a point for each version of the track, the newest first.
func (t Track) points() []*Point {
	var points []*Point
	byVersion := map[string]*Point{}
	for _, c := range slices.Backward(t.Cases) {
		version := c.Version()
		if byVersion[version] == nil {
			byVersion[version] = &Point{Superseded: len(points) > 0}
			points = append(points, byVersion[version])
		}
		byVersion[version].Cases = append(byVersion[version].Cases, c)
	}
	return points
}

func linesAlong(axis string, points []*Point, kinds catalog.FactorKinds) []Line {
	type shared struct {
		cell  Cell
		ofRun string
		// twin keeps apart the points that have one place under two names, such as 100G and 100GbE.
		twin int
	}
	type place struct {
		shared
		x float64
	}
	var lines []Line
	index, taken, ofRun := map[shared]int{}, map[place]int{}, map[string]string{}
	for _, point := range points {
		c := point.Cases[0]
		x, cell := position(axis, c, kinds)
		if !x.Valid {
			continue
		}
		if _, known := ofRun[c.RunID]; !known {
			others := c.Stated.Where(func(other catalog.Condition) bool { return other.ID != ConditionOf(axis) })
			ofRun[c.RunID] = others.In(catalog.InSetup, catalog.InVersion).Key()
		}
		at := place{shared{cell: cell, ofRun: ofRun[c.RunID]}, x.V}
		key := shared{cell, at.ofRun, taken[at]}
		taken[at]++
		if _, known := index[key]; !known {
			index[key], lines = len(lines), append(lines, Line{})
		}
		lines[index[key]].Stops = append(lines[index[key]].Stops, Stop{point, x.V})
	}
	lines = slices.DeleteFunc(lines, func(l Line) bool { return len(l.Stops) < 2 })
	for i, line := range lines {
		slices.SortFunc(line.Stops, func(a, b Stop) int { return cmp.Compare(a.X, b.X) })
		lines[i].Crossovers = crossoversOn(axis, line.Stops)
	}
	return lines
}

// position returns a case's place on an axis, if it has one, and its cell without that axis.
func position(axis string, c *Case, kinds catalog.FactorKinds) (x null.Float, rest Cell) {
	rest = CellOf(c.Entry)
	switch axis {
	case SizeAxis:
		x, rest.Size = null.AsFloat(rest.Size), null.Int{}
	case ConcurrencyAxis:
		x, rest.Concurrency = null.AsFloat(rest.Concurrency), null.Int{}
	case PrefixAxis:
		x, rest.Prefix = rest.Prefix, null.Float{}
	case LinkAxis:
		x = catalog.DeclaredRate(c.Network.Label.V)
	default:
		x = kinds.Of(strings.TrimPrefix(axis, catalog.FactorPrefix)).Number(c.Stated.Get(axis).V)
	}
	return x, rest
}
