// Package sample holds what a case recorded over time, as plain data: tasks, port traffic and engine metrics.
// The readers fill it row by row, and package timeline puts it on a grid. Neither imports the other.
package sample

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"mkcatalog/generator/internal/null"
)

// MaxParts is the most ports, lanes of tasks or engine series that a case may have.
const MaxParts = 4096

// Recording is what a case recorded over time, all on one clock.
type Recording struct {
	// Tasks, Traffic and Engine may be nil.
	Tasks   *Tasks
	Traffic *Traffic
	Engine  *Engine
	// EngineFile names the source of Engine in findings.
	EngineFile string
	Endpoints  EndpointRules
	GetWindow  null.Value[Interval]
	// Uncertainty bounds the error of each host's clock offset.
	Uncertainty map[string]null.Nanos
	// WallClock is false for a monotonic clock, whose readings say nothing of the time of day.
	WallClock bool
	Zone      *time.Location
}

// EndpointRules overrides the guess at which endpoints are mirrors. An entry is a URL or host:port.
type EndpointRules struct {
	// Mirrors lists groups of endpoints that report the same engines.
	Mirrors [][]string
	// Distinct lists endpoints that are never guessed to be a mirror.
	Distinct []string
}

// Rows holds the samples of one port or engine series: a time each, and the same number of values.
// Rows may be in any order and may repeat. NaN is a missing value.
type Rows struct {
	Times []Interval
	// Values holds one row after another.
	Values []float64
}

func (r *Rows) add(when Interval, values ...float64) {
	if n := len(r.Times); n == cap(r.Times) { // append grows a long slice by a quarter, and would copy it far more often
		r.Times, r.Values = slices.Grow(r.Times, n), slices.Grow(r.Values, len(r.Values))
	}
	r.Times = append(r.Times, when)
	r.Values = append(r.Values, values...)
}

// CompareNames orders shorter names first, which puts host 40 before 156 and worker 2 before 10.
func CompareNames(a, b string) int { return cmp.Or(cmp.Compare(len(a), len(b)), strings.Compare(a, b)) }
