package site

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"time"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/sample"
	"mkcatalog/generator/internal/timeline"
)

// traceOrigin is 2026-10-20 09:46:40 in Shanghai.
const traceOrigin = int64(1792460800e9)

// trace describes a synthetic case. Its first third is the warm-up, and GETs fill its middle third.
type trace struct {
	hosts          []string
	ports, samples int
	workers, tasks int
	engines        int
	// ids names the requests, which the tasks take in turn. The tasks then have ids too.
	ids     []string
	ttfts   map[string]float64
	doubts  catalog.Doubts
	sources []string
	// noise makes every value random in all its digits. worst adds missing samples and huge random numbers.
	noise, worst bool
}

// typicalTrace is a case of the benchmark corpus: 72 s of 16 ports at 10 Hz.
var typicalTrace = trace{hosts: []string{"40", "156"}, ports: 8, samples: 720, workers: 8, tasks: 800}

func (tr trace) at(share float64) int64 { return traceOrigin + int64(share*float64(tr.samples)*1e8) }

func (tr trace) input(tb testing.TB) sample.Recording {
	tb.Helper()
	random := rand.New(rand.NewPCG(1, 2))
	return sample.Recording{
		Tasks: sample.TasksOf(tr.taskList(random)...), Traffic: tr.traffic(tb, random), Engine: tr.engine(tb, random),
		GetWindow:   null.Of(sample.Interval{Start: tr.at(1. / 3), End: tr.at(2. / 3)}),
		Uncertainty: map[string]null.Nanos{"40": null.Of[null.NS](250_000)},
		WallClock:   true, Zone: time.FixedZone("", 8*3600),
	}
}

func (tr trace) page(tb testing.TB) CasePage {
	tb.Helper()
	in := casePage(sampleCase("r", 16384, 1, 100, 9, 1))
	in.Case.Doubts = tr.doubts
	recording := tr.input(tb)
	in.Timeline, _ = timeline.Build(recording)
	in.Explanation = explained(analysis.Facts{
		Record: in.Case, Tasks: recording.Tasks, Breakdown: recording.Breakdown(), Timeline: in.Timeline,
		TTFTs: slices.Sorted(maps.Values(tr.ttfts)), TTFTByID: tr.ttfts,
		PublicTasks: analysis.PublicTasks{
			File: true, RequestID: true, Operation: true, Host: true, Worker: true, Bytes: true, Times: true, Durations: true,
		},
		PublicTraffic: analysis.PublicTraffic{File: true, Host: true, NPU: true, Tx: true, Rx: true},
	})
	return in
}

// level returns busy during the middle third, and a thousandth of it otherwise.
func (tr trace) level(random *rand.Rand, sample int, busy float64) float64 {
	if tr.noise {
		return busy * random.ExpFloat64()
	}
	if 3*sample/tr.samples == 1 {
		return busy
	}
	return busy / 1000
}

func (tr trace) traffic(tb testing.TB, random *rand.Rand) *sample.Traffic {
	traffic := &sample.Traffic{}
	for h, host := range tr.hosts {
		for p := range tr.ports {
			port, err := traffic.Port(host, strconv.Itoa(p))
			if err != nil {
				tb.Fatal(err)
			}
			for i := range tr.samples {
				if tr.worst && p == 0 && random.IntN(4) == 0 {
					continue
				}
				tx, rx := tr.level(random, i, 10), tr.level(random, i, 0.1)
				if h%2 == 1 {
					tx, rx = rx, tx
				}
				start := traceOrigin + int64(i)*1e8 + int64(p)*11e6
				port.Add(start, start+1e8, [sample.Quantities]float64{tx, rx, tx * 3e4, rx * 3e4})
			}
		}
	}
	return traffic
}

func (tr trace) taskList(random *rand.Rand) []sample.Task {
	tasks := make([]sample.Task, tr.tasks)
	for i := range tasks {
		op := []sample.Op{sample.Put, sample.Get, sample.Send, sample.Lookup}[i%4]
		share := (1 + 0.95*random.Float64()) / 3
		if op == sample.Put {
			share -= 1. / 3
		}
		length := int64(float64(tr.at(1)-traceOrigin) / float64(max(tr.tasks, 200)) * 3 * random.Float64())
		if op == sample.Lookup {
			length /= 100
		}
		tasks[i] = sample.Task{
			Interval: sample.Interval{Start: tr.at(share), End: tr.at(share) + length},
			Host:     tr.hosts[i%len(tr.hosts)], Worker: strconv.Itoa(random.IntN(tr.workers)),
			Op: op, Warmup: op == sample.Put, Failed: i%400 == 1, Bytes: null.Of(random.Int64N(1e9)),
		}
		if tr.ids != nil {
			tasks[i].RequestID = tr.ids[i/4%len(tr.ids)]
			tasks[i].ID = strconv.Itoa(i) + "/" + tasks[i].RequestID
		}
		if tr.worst {
			tasks[i].ElapsedNS, tasks[i].Bytes = null.Of(random.Int64()), null.Of(random.Int64())
		}
	}
	return tasks
}

// engine reports every metric once a second, through two endpoints that mirror each other.
func (tr trace) engine(tb testing.TB, random *rand.Rand) *sample.Engine {
	engine := &sample.Engine{}
	add := func(name string, busy float64, labels ...sample.Label) {
		metric, _ := sample.MetricNamed(name)
		var probes []*sample.EngineSeries
		for _, url := range []string{"http://156:8000/metrics", "http://156:8001/metrics"} {
			probe, err := engine.Series(url, metric, labels)
			if err != nil {
				tb.Fatal(err)
			}
			probes = append(probes, probe)
		}
		for i := 0; i < tr.samples; i += 10 {
			start, value := traceOrigin+int64(i)*1e8, tr.level(random, i, busy)
			for _, probe := range probes {
				probe.Add(start, start+1e9, value)
			}
		}
	}
	for e := range tr.engines {
		label := sample.Label{Name: "engine", Value: strconv.Itoa(e)}
		for i, name := range []string{
			"vllm:prefix_cache_hits", "vllm:generation_tokens", "vllm:prompt_tokens", "vllm:num_requests_running",
			"vllm:num_requests_waiting", "sglang:hicache_host_used_tokens", "sglang:hicache_host_total_tokens",
		} {
			add(name, 100*float64(i+1), label)
		}
		add("vllm:kv_cache_usage_perc", 0.8/float64(e+1), label)
	}
	for i, source := range tr.sources {
		add("vllm:prompt_tokens_by_source", 1000/float64(i+1), sample.Label{Name: "source", Value: source})
	}
	return engine
}

func explained(f analysis.Facts) *analysis.Explanation {
	analysis.Measure(&catalog.Evidence{Measured: catalog.Metrics{}}, f)
	return analysis.Explain(f)
}
