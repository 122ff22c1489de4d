package demo

import (
	"encoding/json"
	"math"
)

// The two formats in which AIPerf exports an engine's metrics.
const (
	slicesFile  = "server_metrics_export.json"
	scrapesFile = "server_metrics_export.jsonl"
)

// endpoints are two API servers in front of one engine, so each mirrors the other.
var endpoints = []struct {
	url   string
	lateS float64
}{
	{"http://" + benchmarkHost.name + ":8000/metrics", 0},
	{"http://" + benchmarkHost.name + ":8001/metrics", 0.019},
}

// engineSeries is one of vLLM's series. A counter's name lacks its _total.
type engineSeries struct {
	kind, name string
	source     string // the label of that name, if it has one
	// ofRequest is what one request adds to the series at a given time.
	ofRequest func(q request, at float64) float64
}

func (t *simulatedCase) engineSeries() []engineSeries {
	nothing := func(request, float64) float64 { return 0 } // the engine's own prefix cache is cold
	fetched := func(q request, at float64) float64 {
		return math.Round(float64(t.matchedTokens()) * progress(at, q.flowing, q.fetched))
	}
	computed := func(q request, at float64) float64 {
		return math.Round(float64(t.tokens-t.matchedTokens()) * progress(at, q.computing, q.firstToken))
	}
	prompt := func(q request, at float64) float64 { return fetched(q, at) + computed(q, at) }
	generated := func(q request, at float64) float64 {
		return math.Round(float64(t.outputTokens) * progress(at, q.firstToken, q.finished))
	}
	waiting := func(q request, at float64) float64 { return during(at, q.arrived, q.computing) }
	running := func(q request, at float64) float64 { return during(at, q.computing, q.finished) }
	usage := func(q request, at float64) float64 {
		return during(at, q.admitted, q.finished) * float64(t.tokens) / kvCapacity
	}
	return []engineSeries{
		{"counter", "vllm:prompt_tokens", "", prompt},
		{"counter", "vllm:generation_tokens", "", generated},
		{"counter", "vllm:prefix_cache_queries", "", prompt},
		{"counter", "vllm:prefix_cache_hits", "", nothing},
		{"counter", "vllm:prompt_tokens_by_source", "external_kv_transfer", fetched},
		{"counter", "vllm:prompt_tokens_by_source", "local_compute", computed},
		{"counter", "vllm:prompt_tokens_by_source", "local_cache_hit", nothing},
		{"gauge", "vllm:num_requests_waiting", "", waiting},
		{"gauge", "vllm:num_requests_running", "", running},
		{"gauge", "vllm:kv_cache_usage_perc", "", usage},
	}
}

func during(at, from, to float64) float64 {
	if from <= at && at < to {
		return 1
	}
	return 0
}

func (t *simulatedCase) read(s engineSeries, at float64) (sum float64) {
	for _, q := range t.sent {
		sum += s.ofRequest(q, at)
	}
	return math.Round(sum*1e6) / 1e6
}

func (s engineSeries) labels() object {
	labels := object{"engine": "0", "model_name": usualModel.name}
	if s.source != "" {
		labels["source"] = s.source
	}
	return labels
}

// scrapeTimes returns when AIPerf reads an endpoint, from before the first request to after the last.
func (t *simulatedCase) scrapeTimes(lateS float64) []float64 {
	step := max(t.pollS(), 0.25)
	var times []float64
	for at := lateS; at < t.end+step; at += step {
		times = append(times, at)
	}
	return times
}

// clientNanos is a time on the clock of the host that AIPerf runs on.
func (t *simulatedCase) clientNanos(at float64) int64 { return t.nanos(at) + int64(clientHost.ahead) }

// engineSlices returns the export that is aggregated into time slices.
func (t *simulatedCase) engineSlices() []byte {
	type metric struct {
		Type   string   `json:"type"`
		Series []object `json:"series"`
	}
	metrics := map[string]metric{}
	for _, s := range t.engineSeries() {
		for _, e := range endpoints {
			series := object{"endpoint_url": e.url, "labels": s.labels(), "timeslices": t.timeslices(s, t.scrapeTimes(e.lateS))}
			metrics[s.name] = metric{s.kind, append(metrics[s.name].Series, series)}
		}
	}
	return encode(object{"metrics": metrics})
}

func (t *simulatedCase) timeslices(s engineSeries, times []float64) []object {
	var slices []object
	for i, to := range times[1:] {
		from := times[i]
		slice := object{"avg": t.read(s, (from+to)/2)}
		if s.kind == "counter" {
			growth := t.read(s, to) - t.read(s, from)
			slice = object{"total": growth, "rate": growth / (to - from)}
		}
		slice["start_ns"], slice["end_ns"] = t.clientNanos(from), t.clientNanos(to)
		slices = append(slices, slice)
	}
	return slices
}

// engineScrapes returns the export that has one scrape a line, with cumulative counters.
func (t *simulatedCase) engineScrapes() []byte {
	var out []byte
	for _, first := range t.scrapeTimes(0) {
		for _, e := range endpoints {
			at := first + e.lateS
			metrics := map[string][]object{}
			for _, s := range t.engineSeries() {
				metrics[s.name] = append(metrics[s.name], object{"labels": s.labels(), "value": t.read(s, at)})
			}
			line, err := json.Marshal(object{"endpoint_url": e.url, "timestamp_ns": t.clientNanos(at), "metrics": metrics})
			must(err)
			out = append(append(out, line...), '\n')
		}
	}
	return out
}
