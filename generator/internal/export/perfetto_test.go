package export_test

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"mkcatalog/generator"
	"mkcatalog/generator/internal/testkit/labtest"
)

// traceOf builds one case from its tables, and returns a line for each event of its trace.
func traceOf(t *testing.T, tables map[string]string) (lines, warnings []string) {
	t.Helper()
	files := map[string]string{
		"result/r/suite_results.json": `["c"]`,
		"result/r/manifest.json":      `{"clock_offsets": {"40": {"offset_ns": "1000000"}}}`,
		"result/r/c/summary.json":     `{"ttft_mean_s": 9}`,
	}
	for name, text := range tables {
		files["result/r/c/"+name] = strings.ReplaceAll(text, "@", "179246080") // the first digits of an epoch in nanoseconds
	}
	lab := labtest.New(t, files)
	buildSite(t, lab)
	report := export(t, lab, generator.ExportOptions{Ref: "r/c", Format: "perfetto"})
	var trace struct {
		TraceEvents []struct {
			Name, Ph string
			TS, Dur  float64
			PID, TID int
			Args     map[string]any
		}
	}
	data, err := os.ReadFile(report.File)
	if err != nil || json.Unmarshal(data, &trace) != nil {
		t.Fatalf("%v: %s", err, data)
	}
	names := map[[2]int]any{}
	for _, e := range trace.TraceEvents {
		switch process := names[[2]int{e.PID}]; e.Ph {
		case "M":
			names[[2]int{e.PID, e.TID}] = e.Args["name"]
		case "X":
			lines = append(lines, fmt.Sprintf("%v, %v: %s %v+%v %v %v",
				process, names[[2]int{e.PID, e.TID}], e.Name, e.TS, e.Dur, e.Args["request_id"], e.Args["bytes"]))
		case "C":
			lines = append(lines, fmt.Sprintf("%v: %s %v %v", process, e.Name, e.TS, e.Args["mean"]))
		}
	}
	return lines, report.Warnings
}

func TestEachRowIsOneEventAndOverlapsGetMoreThreads(t *testing.T) {
	lines, warnings := traceOf(t, map[string]string{
		"kv_tasks.csv": `operation,request_id,host,worker,status,start_aligned_wall_ns,end_aligned_wall_ns,bytes
GET,b,156,0,ok,@2000002000,@2000009000,20
get,a,156,0,ok,@2000000000,@2000005000,10
lookup,c,156,0,ok,@2000005000,@2000005000,
evict,,156,0,ok,@2000005000,@2000006500,
get,d,156,10,ok,@2000001001,@2000002001,30
lookup,e,156,0,ok,,,
`,
		"store_handlers.csv": "host,worker,start_wall_ns,elapsed_ms,bytes\n40,3,@2001004000,0.002,10\n",
	})
	want := []string{
		"host 156, worker 0: get 0+5 a 10",
		"host 156, worker 0 (2): GET 2+7 b 20",
		"host 156, worker 0: lookup 5+0 c <nil>",
		"host 156, worker 0: evict 5+1.5 <nil> <nil>",
		"host 156, worker 10: get 1.001+1 d 30",
		"host 40, worker 3: send 4+2 <nil> 10", // Its clock is 1 ms ahead.
	}
	if !slices.Equal(lines, want) || len(warnings) != 1 || !strings.HasSuffix(warnings[0], "left out: 1") {
		t.Errorf("got\n%s\nwith the warnings %q", strings.Join(lines, "\n"), warnings)
	}
}

func TestTrafficBecomesCountersAndAnotherClockStaysApart(t *testing.T) {
	lines, warnings := traceOf(t, map[string]string{
		"kv_tasks.csv":       "operation,host,worker,status,start_aligned_wall_ns,end_aligned_wall_ns,bytes\nget,156,0,ok,@2000500000,@2000600000,10\n",
		"store_handlers.csv": "host,worker,start_ns,end_ns\n40,3,5000000000,5000002000\n",
		"traffic_rates.csv":  "host,npu,start_aligned_wall_ns,end_aligned_wall_ns,rx_gbps\n156,0,@2000000000,@3000000000,8\n156,1,@2000000000,@3000000000,1.5\n",
	})
	for _, want := range []string{
		"host 156, worker 0: get 500+100 <nil> 10", "host 40 (own clock), worker 3: send 0+2 <nil> <nil>", "host 156: rx_gbps 0 9.5",
	} {
		if !slices.Contains(lines, want) || len(warnings) != 1 {
			t.Errorf("missing %q in\n%s\nwith the warnings %q", want, strings.Join(lines, "\n"), warnings)
		}
	}
}
