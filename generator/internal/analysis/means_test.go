package analysis

import (
	"slices"
	"testing"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/sample"
)

const (
	traceStart = int64(1792460800e9)
	milli      = int64(1e6)
)

// traced returns a task of host 156 that starts and ends so many milliseconds into the trace.
func traced(op sample.Op, request, worker string, from, to int64) sample.Task {
	return sample.Task{
		Interval: sample.Interval{Start: traceStart + from*milli, End: traceStart + to*milli},
		Op:       op, RequestID: request, Host: "156", Worker: worker, Bytes: null.Of[int64](100),
	}
}

func failing(t sample.Task) sample.Task {
	t.Failed = true
	return t
}

// twoRequests looks up for 10 and 30 ms, and transfers for 1 s and for 0.3 + 0.2 s.
var twoRequests = []sample.Task{
	traced(sample.Lookup, "a", "0", 0, 10),
	traced(sample.Get, "a", "0", 10, 1000), traced(sample.Get, "a", "1", 20, 1010),
	traced(sample.Lookup, "b", "0", 2000, 2030),
	traced(sample.Get, "b", "0", 2100, 2400), traced(sample.Get, "b", "1", 2500, 2700),
}

func assessed(tasks []sample.Task, requests, ttft float64) *catalog.Case {
	var gets int64
	for _, t := range tasks {
		if t.Op == sample.Get && !t.Warmup {
			gets++
		}
	}
	e := catalog.Evidence{
		Measured: catalog.Metrics{catalog.GetCount: float64(gets)}, Transfers: null.Of(gets),
		Recorded: map[catalog.MetricID][]catalog.Reading{catalog.SuccessfulRequests: {{Value: requests}}, catalog.TTFTMeanS: {{Value: ttft}}},
	}
	facts := factsOf(tasks, nil)
	Measure(&e, facts)
	c := facts.Record
	catalog.Assess(c, e)
	return c
}

func TestMeansOverRequests(t *testing.T) {
	warmup := traced(sample.Get, "w", "0", 0, 5000)
	warmup.Warmup = true
	with := func(more ...sample.Task) []sample.Task { return slices.Concat(twoRequests, more) }
	const none = -1
	for name, test := range map[string]struct {
		tasks                   []sample.Task
		requests, ttft          float64
		lookup, transfer, share float64
	}{
		"unions":                  {with(warmup), 2, 3, 0.02, 0.75, 25},
		"a request without GETs":  {with(traced(sample.Lookup, "c", "0", 0, 20)), 3, 2, 0.02, 0.5, 25},
		"no GETs at all":          {twoRequests[:1], 1, 3, 0.01, none, none},
		"a request is not traced": {twoRequests, 3, 3, 0.02, 0.75, none},
		"a GET failed":            {with(failing(traced(sample.Get, "b", "2", 2700, 2800))), 2, 3, 0.02, 0.8, none},
		"a GET names no request":  {with(traced(sample.Get, "", "2", 0, 900)), 2, 3, 0.02, none, none},
		"all of the TTFT":         {twoRequests, 2, 0.75, 0.02, 0.75, 100},
		"more than the TTFT":      {twoRequests, 2, 0.7, 0.02, 0.75, none},
	} {
		t.Run(name, func(t *testing.T) {
			c := assessed(test.tasks, test.requests, test.ttft)
			for id, want := range map[catalog.MetricID]float64{
				catalog.LookupMeanS: test.lookup, catalog.TransferMeanS: test.transfer, catalog.TransferSharePct: test.share,
			} {
				if got := c.Metrics.Get(id).Or(null.Of[float64](none)).V; got != want {
					t.Errorf("%s = %v, want %v", id, got, want)
				}
			}
			doubted := slices.Contains(c.Doubts[catalog.TTFTMeanS], finding.TTFTBelowTransfer)
			if doubted != (name == "more than the TTFT") {
				t.Errorf("doubts = %v", c.Doubts)
			}
		})
	}
}
