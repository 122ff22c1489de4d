package generator_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"mkcatalog/generator"
	"mkcatalog/generator/internal/testkit/labtest"
)

// tracedEpoch is a whole second in October 2026.
const tracedEpoch = int64(1792460800e9)

// tracedCase is a workspace of one historical case, to which a test adds timeline sources.
type tracedCase struct {
	tb  testing.TB
	lab *labtest.Lab
}

func newTracedCase(tb testing.TB) tracedCase {
	tb.Helper()
	c := tracedCase{tb, labtest.New(tb, nil)}
	c.write("summary.json", `{"ttft_mean_s": 1}`)
	c.write("run_metadata.json", `{"input_tokens": 16384, "hosts": {"client": "248"}, "clock_offsets": {
		"40": {"offset_ns": "0"}, "156": {"offset_ns": "0"}, "248": {"offset_ns": "0"}}}`)
	return c
}

// tracedFolder holds the case's sources.
const tracedFolder = "result/observed_1/"

func (c tracedCase) write(name, text string) {
	c.tb.Helper()
	c.lab.Write(tracedFolder+name, text)
}

// publishedTimeline is what these tests read of timeline.json, and the codes of the case's warnings.
type publishedTimeline struct {
	StepS  float64 `json:"step_s"`
	Series []struct {
		ID   string
		Mean []float64
	}
	Warnings []struct{ Code string }
}

func (c tracedCase) build() publishedTimeline {
	c.tb.Helper()
	if _, err := generator.Build(c.tb.Context(), generator.Options{Workspace: c.lab.Dir}); err != nil {
		c.tb.Fatal(err)
	}
	return c.published()
}

func (c tracedCase) published() (tl publishedTimeline) {
	c.tb.Helper()
	for _, name := range []string{"timeline.json", "case.json"} {
		c.lab.ReadJSON(siteFolder+"/runs/observed_1/observed/"+name, &tl)
	}
	return tl
}

// wantArea checks the area under a series. Zero means that there is no such series.
func (tl publishedTimeline) wantArea(tb testing.TB, id string, want float64) {
	tb.Helper()
	var area float64
	for _, s := range tl.Series {
		for _, v := range s.Mean {
			if s.ID == id {
				area += v * tl.StepS
			}
		}
	}
	if math.Abs(area-want) > 1e-5*want {
		tb.Errorf("the area under %s is %v, want %v; warnings: %v", id, area, want, tl.Warnings)
	}
}

func (tl publishedTimeline) wantWarning(tb testing.TB, code string) {
	tb.Helper()
	if !slices.Contains(tl.Warnings, struct{ Code string }{code}) {
		tb.Errorf("no %s among %v", code, tl.Warnings)
	}
}

// TestTrafficShapes writes the same ten seconds, 8 ports at 1 Gbit/s and 500 packets/s, in every shape.
func TestTrafficShapes(t *testing.T) {
	const bytesPerSecond = 125_000_000
	for header, row := range map[string]func(port, second int, end int64) string{
		"host,npu,start_aligned_wall_ns,end_aligned_wall_ns,tx_gbps,tx_pps": func(port, second int, end int64) string {
			if port == 0 && second > 0 { // a total row and a repeat, neither of which counts
				return fmt.Sprintf("40,total,%[1]d,%[2]d,8,4000\n40,0,%[1]d,%[2]d,1,500\n40,0,%[1]d,%[2]d,1,500", end-1e9, end)
			}
			return onlyIf(second > 0, fmt.Sprintf("40,%d,%d,%d,1,500", port, end-1e9, end))
		},
		"host,npu,aligned_wall_ns,tx_gbps,tx_pps": func(port, second int, end int64) string {
			return onlyIf(second > 0, fmt.Sprintf("40,%d,%d,1,500", port, end))
		},
		"host,device_id,timestamp,interval_s,tx_gbps,tx_pps": func(port, second int, end int64) string {
			return onlyIf(second > 0, fmt.Sprintf("40,%d,%d.%03d,1.0,1,500", port, end/1e9, end/1e6%1e3))
		},
		"host,npu,unix_ns,tx_bytes,tx_packets": func(port, second int, end int64) string {
			return fmt.Sprintf("40,%d,%d,%d,%d", port, end, 1<<60+second*bytesPerSecond, 7+second*500)
		},
		"host,aligned_wall_ns,tx_gbps,tx_pps": func(port, second int, end int64) string {
			return onlyIf(second > 0 && port == 0, fmt.Sprintf("40,%d,8,4000", end))
		},
		"host,port,aligned_wall_ns,tx_gbps,tx_pps": func(port, second int, end int64) string {
			return onlyIf(second > 0 && port == 0, fmt.Sprintf("40,ALL,%d,8,4000", end))
		},
	} {
		t.Run(header, func(t *testing.T) {
			lines := []string{header}
			for second := 10; second >= 0; second-- { // the last row first
				for port := range 8 {
					lines = append(lines, row(port, second, tracedEpoch+int64(second)*1e9+int64(port)*16e6))
				}
			}
			c := newTracedCase(t)
			c.write("traffic_rates.csv", strings.Join(lines, "\n"))
			tl := c.build()
			tl.wantArea(t, "npu/40/tx_gbps", 80)
			tl.wantArea(t, "npu/40/tx_pps", 40_000)
			if len(tl.Series) != 2 || !slices.Equal(tl.Series[0].Mean[1:10], slices.Repeat([]float64{8}, 9)) {
				t.Errorf("series = %v, want 8 Gbit/s on every inner tick", tl.Series)
			}
		})
	}
}

func onlyIf(wanted bool, row string) string {
	if !wanted {
		return ""
	}
	return row
}

func TestRealCountersThatASpreadsheetRounded(t *testing.T) {
	c := newTracedCase(t)
	c.write("traffic_rates.csv", labtest.Public(t, "hccn_npu_0_details.csv"))
	tl := c.build()
	tl.wantArea(t, "npu/host_ip/tx_pps", 4_815_538)
	tl.wantArea(t, "npu/host_ip/tx_gbps", 0)
	tl.wantWarning(t, "value_rounded")
}

func TestEngineMetricsFromAGzippedFile(t *testing.T) {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	for second := range int64(11) {
		for _, port := range []int64{8888, 8889} {
			fmt.Fprintf(w, `{"endpoint_url": "http://156:%d/metrics", "timestamp_ns": %d, "metrics": {"vllm:prompt_tokens_total": [{"value": %d}]}}`+"\n",
				port, tracedEpoch+second*1e9+port%2*19e6, 500*second)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	c := newTracedCase(t)
	c.write("raw/server_metrics_export.jsonl.gz", packed.String())
	c.build().wantArea(t, "engine/prefill_tps", 5000)

	c.lab.Write("mkcatalog.yaml", `endpoints: {distinct: ["156:8889"]}`)
	c.build().wantArea(t, "engine/prefill_tps", 10_000)
}

func TestBrokenTimelineSourcesLeaveThePage(t *testing.T) {
	c := newTracedCase(t)
	c.write("server_metrics_export.json", `{"metrics": {"vllm:prompt_tokens": {"series": [{"timesl`)
	c.write("traffic_rates.csv", fmt.Sprintf("host,npu,aligned_wall_ns,tx_gbps\n40,0,%d,2\n40,0,%d,3\n40,0,%d,4\n",
		tracedEpoch, tracedEpoch+1e9, tracedEpoch-1e16))
	tl := c.build()
	tl.wantArea(t, "npu/40/tx_gbps", 5)
	tl.wantWarning(t, "engine_export_broken")
	tl.wantWarning(t, "stray_times")
}

func TestWhichEngineExportIsDrawn(t *testing.T) {
	slice := func(members string) string {
		return fmt.Sprintf(`{"metrics": {"vllm:prompt_tokens_total": {"series": [{"timeslices": [{"start_ns": %d, "end_ns": %d, %s}]}]}}}`,
			tracedEpoch, tracedEpoch+1e9, members)
	}
	scrape := func(second int64, value int) string {
		return fmt.Sprintf(`{"timestamp_ns": %d, "metrics": {"vllm:prompt_tokens_total": [{"value": %d}]}}`+"\n", tracedEpoch+second*1e9, value)
	}
	c := newTracedCase(t)
	c.write("raw/x_server_metrics.json", slice(`"avg": 50, "min": 0, "max": 90`))
	c.build().wantArea(t, "engine/prefill_tps", 90)

	c.write("x_server_metrics.jsonl", scrape(0, 0)+scrape(1, 100))
	c.write("x_server_metrics.json", slice(`"avg": 50, "min": 0, "max": 90`))
	c.build().wantArea(t, "engine/prefill_tps", 100)

	c.write("server_metrics_export.json", slice(`"total": 7`))
	tl := c.build()
	tl.wantArea(t, "engine/prefill_tps", 7)
	tl.wantWarning(t, "several_engine_exports")
}
