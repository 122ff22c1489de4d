package aiperf

import (
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/sample"
	"mkcatalog/generator/internal/timeline"
)

const epoch = int64(1792460800123456789)

// timed replaces @0 … @9 with the time so many seconds after epoch.
func timed(text string) string {
	for i := range int64(10) {
		text = strings.ReplaceAll(text, fmt.Sprint("@", i), fmt.Sprint(epoch+i*1e9))
	}
	return text
}

var export = timed(`{
 "input_config": {"tokenizer": "/home/alice/models/qwen"},
 "metrics": {
  "vllm:e2e_request_latency_seconds": {"type": "histogram", "series": [{"timeslices": [{"buckets": {"+Inf": Infinity}}]}]},
  "vllm:prompt_tokens_total": {"type": "counter", "series": [{
   "timeslices": [{"start_ns": @2, "end_ns": @3, "total": 100, "rate": 1}, {"start_ns": "@3", "end_ns": @4, "rate": 50, "total": NaN}],
   "endpoint_url": "http://alice:hunter2@40:8000/private/metrics?token=abc", "labels": {"model_name": "/home/alice/models/qwen"}}]},
  "vllm\u003anum_requests_running": {"type": "gauge", "series": [{"endpoint_url": "http://40:8000/metrics", "labels": null,
   "timeslices": [{"start_ns": @2, "end_ns": @3, "avg": 2.5, "max": 9}, {"start_ns": @3, "end_ns": @4, "avg": 0}]}]}
 },
 "warmup_metrics": {"vllm:prompt_tokens": {"series": [{
   "endpoint_url": "http://alice:hunter2@40:8000/private/metrics?token=abc", "labels": {"model_name": "/home/alice/models/qwen"},
   "timeslices": [{"start_ns": @0, "end_ns": @1, "total": 7}]}]}}
}`)

func scrape(second int, tokens, running any) string {
	return timed(fmt.Sprintf(`{"metrics": {"sglang:prompt_tokens_total": [{"labels": {"tp_rank": 0}, "value": %v}], `+
		`"sglang:e2e": [{"buckets": {"1": 2}}], "sglang:num_running_reqs": [{"value": %v}]}, `+
		`"endpoint_url": "http://40:30000/metrics", "timestamp_ns": @%d}`+"\r\n", tokens, running, second))
}

func build(t *testing.T, text string, options Options) (*timeline.Timeline, []finding.Finding) {
	t.Helper()
	engine, found, err := Read(iotest.OneByteReader(strings.NewReader(text)), options)
	if err != nil {
		t.Fatal(err)
	}
	tl, more := timeline.Build(sample.Recording{Engine: engine})
	return tl, append(found, more...)
}

func wantMean(t *testing.T, tl *timeline.Timeline, id, want string) {
	t.Helper()
	got := "no series"
	if i := slices.IndexFunc(tl.Series, func(s timeline.Series) bool { return s.ID == id }); i >= 0 {
		got = string(timeline.AppendNumbers(nil, tl.Series[i].Mean))
	}
	if got != want {
		t.Errorf("%s = %s, want %s", id, got, want)
	}
}

func wantCodes(t *testing.T, found []finding.Finding, want ...finding.Code) {
	t.Helper()
	if !slices.EqualFunc(found, want, func(f finding.Finding, code finding.Code) bool { return f.Code == code }) {
		t.Fatalf("findings = %+v, want %v", found, want)
	}
}

func TestSlices(t *testing.T) {
	tl, found := build(t, export, Options{OffsetNS: 5})
	wantCodes(t, found)
	wantMean(t, tl, "engine/prefill_tps", "[7,null,100,50]")
	wantMean(t, tl, "engine/running", "[null,null,2.5,0]")
	if tl.Origin != epoch-5 {
		t.Errorf("origin = %d, want %d", tl.Origin, epoch-5)
	}
	if want := (sample.Interval{Start: 2e9, End: 4e9}); !tl.Benchmark.Is(want) {
		t.Errorf("benchmark = %v, want %v", tl.Benchmark, want)
	}
}

func TestScrapes(t *testing.T) {
	text := scrape(0, 1000, 3) + scrape(1, 1100, 1) + "\n" + scrape(2, 1150, 2) + scrape(9, 1220, 0)
	tl, found := build(t, text, Options{Lines: true})
	wantCodes(t, found)
	wantMean(t, tl, "engine/prefill_tps", "[100,50,0,0,0,0,0,0,70,null]")
	wantMean(t, tl, "engine/running", "[3,1,2,2,2,2,2,2,2,0]")
}

func TestABadLineCostsOnlyItself(t *testing.T) {
	text := scrape(0, 0, 1) + scrape(1, 10, 1) + scrape(2, 999, 9)[:90] + "\n[1]\n" + scrape(3, 30, "NaN") + scrape(4, 40, 2)
	tl, found := build(t, text, Options{Lines: true, File: "x.jsonl"})
	wantCodes(t, found, finding.EngineLinesSkipped, finding.EngineSamplesSkipped)
	if f := found[0]; f.Place() != "x.jsonl:3" || f.Args["count"] != "2" {
		t.Errorf("finding = %+v, want 2 lines from x.jsonl:3", f)
	}
	wantMean(t, tl, "engine/prefill_tps", "[10,10,10,10,null]")
	wantMean(t, tl, "engine/running", "[1,1,1,null,2]")
}

func TestACutExportKeepsOnlyWholeMetrics(t *testing.T) {
	head, _, _ := strings.Cut(export, `"avg": 0`)
	tl, found := build(t, head, Options{})
	wantCodes(t, found, finding.EngineExportBroken)
	wantMean(t, tl, "engine/prefill_tps", "[100,50]")
	wantMean(t, tl, "engine/running", "no series")

	for cut := range len(export) - 1 {
		if _, found, _ := Read(strings.NewReader(export[:cut]), Options{}); len(found) == 0 || found[0].Code != finding.EngineExportBroken {
			t.Fatalf("cut at byte %d: findings = %v", cut, found)
		}
	}
}

func TestExportsThatGiveNothing(t *testing.T) {
	var many strings.Builder
	for i := range 4097 {
		fmt.Fprintf(&many, `{"labels": {"request": "%d"}, "timeslices": [{"start_ns": 1, "end_ns": 2, "total": 1}]},`, i)
	}
	tokens := func(series string) string { return `{"metrics": {"vllm:prompt_tokens": {"series": [` + series + `]}}}` }
	for text, want := range map[string]finding.Code{
		tokens(`{"stats": {"total": 5}}`): finding.EngineWithoutSlices,
		tokens(`{"timeslices": null}`):    finding.EngineWithoutSlices,
		tokens(`{"timeslices": [{"start_ns": 1.79213E+18, "end_ns": 1.79214E+18, "total": 1}]}`): finding.EngineSamplesSkipped,
		tokens(many.String() + "{}"):      finding.TooManyEngineSeries,
		`{"metrics": {"go_gc": {}}}`:      finding.EngineWithoutMetrics,
		`[]`:                              finding.EngineWithoutMetrics,
		scrape(0, 1, 1) + scrape(1, 2, 1): finding.EngineExportBroken,
		strings.Repeat("[", 20_000):       finding.EngineExportBroken,
	} {
		engine, found, err := Read(strings.NewReader(text), Options{})
		if engine != nil || err != nil || len(found) != 1 || found[0].Code != want {
			t.Errorf("%.60s: got %v, %v, %v; want only %s", text, engine, found, err, want)
		}
	}
}

// letters is an endless text.
type letters struct{}

func (letters) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = 'a'
	}
	return len(p), nil
}

func TestAnEndlessValueIsRefused(t *testing.T) {
	defer func(limit int) { maxHeld = limit }(maxHeld)
	maxHeld = 1 << 20
	for lines, want := range map[bool]finding.Code{false: finding.EngineExportBroken, true: finding.EngineLineTooLong} {
		_, found, err := Read(io.MultiReader(strings.NewReader(`{"a": "`), letters{}), Options{Lines: lines})
		if err != nil {
			t.Fatal(err)
		}
		wantCodes(t, found, want)
	}
}

func TestTooManySamplesAreRefused(t *testing.T) {
	defer func(limit int) { maxSamples = limit }(maxSamples)
	maxSamples = 2
	for lines, text := range map[bool]string{false: export, true: scrape(0, 1, 1) + scrape(1, 2, 1)} {
		engine, found, err := Read(strings.NewReader(text), Options{Lines: lines})
		if engine != nil || err != nil {
			t.Fatal(engine, err)
		}
		wantCodes(t, found, finding.TooManyEngineSamples)
	}
}

func TestTheReadersErrorIsNoFinding(t *testing.T) {
	failure := errors.New("input/output error")
	for _, lines := range []bool{false, true} {
		r := io.MultiReader(strings.NewReader(export[:200]), iotest.ErrReader(failure))
		if _, found, err := Read(r, Options{Lines: lines}); !errors.Is(err, failure) || found != nil {
			t.Errorf("lines %v: got %v, %v", lines, found, err)
		}
	}
}

func TestOnlyPlainNamesArePublished(t *testing.T) {
	var all []string
	for i, url := range []string{
		"http://alice:hunter2@a:1/private?token=abc", "http://alice:12/hunter2@b:1/", "http://hunter2:1", "http://<b>:1",
	} {
		all = append(all, fmt.Sprintf(`{"endpoint_url": %q, "timeslices": [{"start_ns": 0, "end_ns": 9, "avg": 0.%d, "total": 1}], `+
			`"labels": {"model_name": "/home/alice", "engine": "hunter2", "dp_rank": "%[2]d", "source": "/home/alice"}}`, url, i+1))
	}
	list := `{"series": [` + strings.Join(all, ",") + `]}`
	tl, _ := build(t, `{"metrics": {"vllm:kv_cache_usage_perc": `+list+`, "vllm:prompt_tokens_by_source": `+list+`}}`,
		Options{Private: func(text string) bool { return strings.Contains(text, "hunter2") }})
	var got []string
	for _, s := range tl.Series {
		got = append(got, s.ID)
	}
	want := []string{
		"engine/kv_usage", "engine/source/other_tps", "engine/kv_usage/endpoint dp_rank=4", "engine/kv_usage/endpoint #2 dp_rank=2",
		"engine/kv_usage/a:1 dp_rank=1", "engine/kv_usage/endpoint #3 dp_rank=3",
	}
	if !slices.Equal(got, want) {
		t.Errorf("series = %q, want %q", got, want)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(export, false)
	f.Add(scrape(0, 1, 1)+scrape(1, 5, 2)+scrape(9, 2, 0), true)
	f.Fuzz(func(t *testing.T, text string, lines bool) {
		engine, found, err := Read(strings.NewReader(text), Options{Lines: lines})
		if err != nil || engine == nil && len(found) == 0 {
			t.Fatalf("got %v, %v, %v", engine, found, err)
		}
		tl, _ := timeline.Build(sample.Recording{Engine: engine})
		for _, s := range tl.Series {
			if len(s.Mean) > timeline.MaxBuckets || slices.ContainsFunc(s.Mean, func(v float64) bool { return v < 0 }) || math.IsNaN(s.Peak()) {
				t.Fatalf("%s = %v", s.ID, s.Mean)
			}
		}
	})
}
