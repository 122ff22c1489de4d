package demo

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"math"
	"strconv"
	"testing"
)

// rows reads a CSV file into one map for each row.
func rows(t *testing.T, data []byte) []map[string]string {
	t.Helper()
	records, err := csv.NewReader(bytes.NewReader(data)).ReadAll()
	check(t, err)
	var out []map[string]string
	for _, record := range records[1:] {
		row := map[string]string{}
		for i, name := range records[0] {
			row[name] = record[i]
		}
		out = append(out, row)
	}
	return out
}

func integer(t *testing.T, cell string) int64 {
	t.Helper()
	n, err := strconv.ParseInt(cell, 10, 64)
	check(t, err)
	return n
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if math.Abs(got-want) > tolerance*math.Abs(want) {
		t.Errorf("%s is %g, want %g within %g%%", what, got, want, 100*tolerance)
	}
}

func TestHistoryHasTheLabsShape(t *testing.T) {
	var rounds, mainCases, controls, observations int
	for _, r := range history() {
		switch {
		case r.format == observation:
			observations++
		case r.controlFor != nil:
			controls += len(r.cases)
		case r.format == legacy:
			rounds, mainCases = rounds+1, mainCases+len(r.cases)
		}
	}
	if rounds != 5 || mainCases != 64 || controls != 1 || observations != 2 {
		t.Errorf("got %d rounds, %d main cases, %d controls and %d observations", rounds, mainCases, controls, observations)
	}
}

func TestMatchedTokensAreWholeBlocksShortOfTheLastToken(t *testing.T) {
	for pct, want := range map[int]int{0: 0, 20: 0, 80: 12_288, 100: 16_383} {
		if got := (&plannedCase{tokens: size16K, prefixPct: pct}).matchedTokens(); got != want {
			t.Errorf("%d%% of 16K matches %d tokens, want %d", pct, got, want)
		}
	}
}

func TestEveryCaseIsPhysical(t *testing.T) {
	linkGbps := map[string]float64{"10G": 10, "25G": 25, "100G": 100}
	bytesPerToken := map[string]float64{"demo-model": 61_400, "demo-wide": 192_500}
	for _, r := range history() {
		for _, c := range r.cases {
			sim := simulate(r, c, r.created)
			tasks, _ := sim.tasks()
			gets := measureGets(tasks)
			near(t, c.id+": payload", float64(gets.bytes), bytesPerToken[r.model.name]*float64(c.matchedTokens()*c.requests), 0.001)
			if gets.count == 0 {
				continue
			}
			near(t, c.id+": bytes over the link", sim.moved.at(sim.end), float64(gets.bytes), 1e-6)
			if active := float64(gets.bytes) * 8 / float64(gets.unionNS); active*framedPerByte >= linkGbps[r.link.label] {
				t.Errorf("%s/%s moves %g Gbit/s over %s", r.id, c.id, active, r.link.label)
			}
		}
	}
}

func TestTrafficAgreesWithTheCountersAndTheGets(t *testing.T) {
	r := sustainedRun()
	out := simulate(r, r.cases[1], r.created).files()

	var payload float64
	first, last := int64(math.MaxInt64), int64(0)
	for _, row := range rows(t, out["kv_tasks.csv"]) {
		if row["operation"] == "get" {
			payload += float64(integer(t, row["bytes"]))
			first = min(first, integer(t, row["start_aligned_wall_ns"]))
			last = max(last, integer(t, row["end_aligned_wall_ns"]))
		}
	}

	var sent float64
	for _, row := range rows(t, out["traffic_rates.csv"]) {
		if row["host"] != "40" {
			continue
		}
		start, end := integer(t, row["start_aligned_wall_ns"]), integer(t, row["end_aligned_wall_ns"])
		gbps, err := strconv.ParseFloat(row["tx_gbps"], 64)
		check(t, err)
		sent += gbps * float64(end-start) / 8
		if (end < first || start > last) && gbps > 0.001 {
			t.Errorf("a port sends %g Gbit/s outside the GET window", gbps)
		}
	}

	var counters struct{ Hosts map[string]macBytes }
	check(t, json.Unmarshal(out["traffic_summary.json"], &counters))
	near(t, "the area under tx_gbps", sent, float64(counters.Hosts["40"].Tx), 1e-6)
	near(t, "what 156 received", float64(counters.Hosts["156"].Rx), sent, 1e-4)
	near(t, "what 40 sent", sent, payload*1.045, 1e-3)
}

func TestGetWindowAndUnion(t *testing.T) {
	got := measureGets([]task{
		{operation: "get", start: 150, end: 160, bytes: 1},
		{operation: "get", start: 100, end: 130, bytes: 2},
		{operation: "put", start: 120, end: 190, bytes: 4},
		{operation: "get", start: 110, end: 120, bytes: 8},
	})
	if want := (getTotals{count: 3, bytes: 11, windowNS: 60, unionNS: 40}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestBenchmarkRoundHasItsStatedSize(t *testing.T) {
	r := benchmarkRounds(1)[0]
	var keyRows, trafficRows, taskRows float64
	for _, c := range r.cases {
		sim := simulate(r, c, r.created)
		tasks, handlers := sim.tasks()
		taskRows += float64(len(tasks) + len(handlers))
		keyRows += float64((c.requests + 1) * workers * sim.keysPerWorker())
		trafficRows += math.Ceil(sim.end/sim.pollS()) * 2 * portsPerHost
	}
	near(t, "cases", float64(len(r.cases)), 64, 0)
	near(t, "key rows", keyRows, 1_060_000, 0.01)
	near(t, "traffic rows", trafficRows, 740_000, 0.01)
	near(t, "task and handler rows", taskRows, 52_000, 0.01)
}
