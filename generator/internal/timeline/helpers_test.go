package timeline

import (
	"math"
	"slices"
	"testing"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/sample"
)

const (
	epoch = int64(1792460800123456789)
	ms    = int64(1e6)
	sec   = int64(1e9)
)

var nan = math.NaN()

// fataler is what *testing.T and *rapid.T share.
type fataler interface {
	Helper()
	Fatalf(format string, args ...any)
}

func port(t fataler, traffic *sample.Traffic, host, name string) *sample.Port {
	t.Helper()
	p, err := traffic.Port(host, name)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return p
}

// tx is a row with a value for TxBytes alone.
func tx(v float64) [sample.Quantities]float64 { return [sample.Quantities]float64{v, nan, nan, nan} }

// addRates adds adjoining rows of the given length, leaving out those that are NaN.
func addRates(p *sample.Port, start, length int64, rates ...float64) {
	for i, v := range rates {
		if from := start + int64(i)*length; !math.IsNaN(v) {
			p.Add(from, from+length, tx(v))
		}
	}
}

func repeat(v float64, n int) []float64 { return slices.Repeat([]float64{v}, n) }

func seriesOf(t fataler, tl *Timeline, id string) *Series {
	t.Helper()
	var ids []string
	for i := range tl.Series {
		ids = append(ids, tl.Series[i].ID)
		if ids[i] == id {
			return &tl.Series[i]
		}
	}
	t.Fatalf("no series %s among %q", id, ids)
	return nil
}

func area(tl *Timeline, values []float64) (sum float64) {
	for _, v := range values {
		if !math.IsNaN(v) {
			sum += v * float64(tl.Step) / 1e9
		}
	}
	return sum
}

func near(a, b float64) bool {
	return math.IsNaN(a) && math.IsNaN(b) || math.Abs(a-b) <= 1e-9*math.Max(math.Abs(a), math.Abs(b))
}

func wantNear(t fataler, what string, got, want float64) {
	t.Helper()
	if !near(got, want) {
		t.Fatalf("%s = %v, want %v", what, got, want)
	}
}

func wantValues(t fataler, what string, got []float64, want ...float64) {
	t.Helper()
	if !slices.EqualFunc(got, want, near) {
		t.Fatalf("%s = %v, want %v", what, got, want)
	}
}

// wantFindings compares findings written as "code" or "code×count".
func wantFindings(t *testing.T, found []finding.Finding, want ...string) {
	t.Helper()
	var got []string
	for _, f := range found {
		got = append(got, string(f.Code))
		if f.Args["count"] != "" {
			got[len(got)-1] += "×" + f.Args["count"]
		}
	}
	if !slices.Equal(got, want) {
		t.Errorf("findings = %q, want %q", got, want)
	}
}

// probe returns the probe of a metric, whose labels are given as name, value, name, value.
func probe(t fataler, e *sample.Engine, url, metric string, labels ...string) *sample.EngineSeries {
	t.Helper()
	m, known := sample.MetricNamed(metric)
	var pairs []sample.Label
	for pair := range slices.Chunk(labels, 2) {
		pairs = append(pairs, sample.Label{Name: pair[0], Value: pair[1]})
	}
	p, err := e.Series(url, m, pairs)
	if !known || err != nil {
		t.Fatalf("%s: known %v, %v", metric, known, err)
	}
	return p
}

// addSlices adds adjoining time slices of the given length.
func addSlices(p *sample.EngineSeries, start, length int64, values ...float64) {
	for i, v := range values {
		p.Add(start+int64(i)*length, start+int64(i+1)*length, v)
	}
}
