package analysis

import (
	"slices"
	"strings"
	"testing"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/sample"
	"mkcatalog/generator/internal/timeline"
)

// factsOf returns the facts of a case that publishes all of its traces.
func factsOf(tasks []sample.Task, traffic *sample.Traffic) Facts {
	recording := sample.Recording{Tasks: sample.TasksOf(tasks...), Traffic: traffic}
	tl, _ := timeline.Build(recording)
	return Facts{
		Record: &catalog.Case{}, Tasks: recording.Tasks, Breakdown: recording.Breakdown(), Timeline: tl,
		PublicTasks:   PublicTasks{true, true, true, true, true, true, true, true, true},
		PublicTraffic: PublicTraffic{true, true, true, true, true},
	}
}

// explain measures a case first, as a build does.
func explain(f Facts) *Explanation {
	Measure(&catalog.Evidence{Measured: catalog.Metrics{}}, f)
	return Explain(f)
}

func TestRequestsAndWorkers(t *testing.T) {
	warmup := traced(sample.Get, "w", "0", -500, -400)
	warmup.Warmup = true
	facts := factsOf(slices.Concat(twoRequests, []sample.Task{
		warmup, traced(sample.Lookup, "=c", "0", 1500, 1504), failing(traced(sample.Get, "b", "0", 2600, 2800)),
	}), nil)
	facts.TTFTs, facts.TTFTByID = []float64{3, 1.5}, map[string]float64{"b": 1.5, "not traced": 3}
	e := explain(facts)

	const rows = "\uFEFF" + `request_id,start_s,lookup_s,transfer_s,get_count,bytes,matched_tokens,last_worker,ttft_s,other_gets_s
a,0.5,0.01,1,2,200,,1,,0
'=c,2,0.004,0,0,0,,,,0
b,2.5,0.03,0.6,2,200,,0,1.5,0
`
	var got strings.Builder
	if err := e.Requests.WriteCSV(&got); err != nil || got.String() != rows {
		t.Errorf("requests.csv is\n%s\nwant\n%s (%v)", &got, rows, err)
	}
	const document = `{"schema_version":1,"ttft_s":[1.5,3],"workers":[` +
		`{"host":"156","worker":"0","get_count":2,"bytes":200,"median_s":0.645,"last_count":1},` +
		`{"host":"156","worker":"1","get_count":2,"bytes":200,"median_s":0.595,"last_count":1}],"ports":[],` +
		`"observations":[{"code":"failed_gets","args":{"count":"1","first":"b","of":"5"}}],` +
		`"slowest_request":{"request_id":"a","ttft_s":null,"until_last_get_s":1.01}}`
	if got := strings.TrimSpace(string(e.JSON())); got != document {
		t.Errorf("analysis.json is\n%s\nwant\n%s", got, document)
	}
	if want := []float64{0.2, 0.3, 0.99, 0.99}; !slices.Equal(e.GetTimes, want) {
		t.Errorf("GET times = %v, want %v", e.GetTimes, want)
	}
}

func TestManySamplesBecomeQuantiles(t *testing.T) {
	facts := factsOf(nil, nil)
	for i := 1998; i >= 0; i-- {
		facts.TTFTs = append(facts.TTFTs, float64(i))
	}
	got := Explain(facts).TTFTs
	if len(got) != 1000 || got[0] != 0 || got[999] != 1998 || got[333] != 666 {
		t.Errorf("got %d values from %v to %v, with %v a third of the way", len(got), got[0], got[len(got)-1], got[333])
	}
}

func TestACorrectedMeanTakesAwaySamplesThatContradictIt(t *testing.T) {
	for corrected, want := range map[float64]int{1.2: 0, 1200: 2} {
		facts := factsOf(nil, nil)
		facts.TTFTs = []float64{1100, 1300}
		facts.Record.Correction = &catalog.Correction{Replaced: map[catalog.MetricID]null.Float{}}
		catalog.Assess(facts.Record, catalog.Evidence{
			PerRequest: map[catalog.RequestValue][]float64{catalog.RequestTTFT: facts.TTFTs},
			Corrected:  map[catalog.MetricID]null.Float{catalog.TTFTMeanS: null.Of(corrected)},
		})
		if got := Explain(facts).TTFTs; len(got) != want {
			t.Errorf("with a mean of %v, the samples are %v", corrected, got)
		}
	}
}
