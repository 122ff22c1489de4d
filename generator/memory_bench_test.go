//go:build unix

package generator_test

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"mkcatalog/generator"
)

// childWorkspace tells a child of BenchmarkPeakMemory what to build.
const childWorkspace = "MKCATALOG_TEST_CHILD_WORKSPACE"

// BenchmarkPeakMemory builds one case with a huge source in a child process, and reports the child's peak RSS.
func BenchmarkPeakMemory(b *testing.B) {
	if workspace := os.Getenv(childWorkspace); workspace != "" {
		if _, err := generator.Build(b.Context(), generator.Options{Workspace: workspace, Force: true}); err != nil {
			b.Fatal(err)
		}
		return
	}
	for _, source := range []struct {
		name, file string
		write      func(io.Writer)
		series     string
		area       float64
	}{
		{"tasks_500_thousand", "kv_tasks.csv", hugeTasks(500_000), "", 0},
		{"tasks_5_million", "kv_tasks.csv", hugeTasks(5_000_000), "", 0},
		{"traffic_16_ports", "traffic_rates.csv", hugeTraffic(2, 8), "npu/40/tx_gbps", 1e6 * 0.01 * 1.5},
		{"traffic_1_port", "traffic_rates.csv", hugeTraffic(1, 1), "npu/40/tx_gbps", 2e6 * 0.01 * 1.5},
		{"slices", "server_metrics_export.json", hugeSlices, "engine/prefill_tps", exportSeconds * 500},
		{"scrapes", "server_metrics_export.jsonl", hugeScrapes, "engine/prefill_tps", exportSeconds * 500},
	} {
		b.Run(source.name, func(b *testing.B) {
			c := newTracedCase(b)
			size := c.stream(source.file, source.write)
			var peak int64
			for b.Loop() {
				peak = max(peak, c.buildInChild())
			}
			if source.series != "" {
				c.published().wantArea(b, source.series, source.area)
			}
			b.ReportMetric(float64(size)/1e6, "source-MB")
			b.ReportMetric(float64(peak)/(1<<20), "peak-MiB")
		})
	}
}

// stream writes a file without holding it, since on Linux a child's peak is never less than its parent's.
func (c tracedCase) stream(name string, write func(io.Writer)) (size int64) {
	file, err := os.Create(c.lab.Path(tracedFolder + name))
	if err != nil {
		c.tb.Fatal(err)
	}
	defer file.Close()
	w := bufio.NewWriter(file)
	if write(w); w.Flush() != nil {
		c.tb.Fatal(w.Flush())
	}
	if size, err = file.Seek(0, io.SeekCurrent); err != nil {
		c.tb.Fatal(err)
	}
	return size
}

func (c tracedCase) buildInChild() (peakBytes int64) {
	child := exec.CommandContext(c.tb.Context(), os.Args[0], "-test.run=^$", "-test.bench=^BenchmarkPeakMemory$", "-test.benchtime=1x")
	child.Env = append(os.Environ(), childWorkspace+"="+c.lab.Dir)
	if output, err := child.CombinedOutput(); err != nil {
		c.tb.Fatalf("%v\n%s", err, output)
	}
	peak := child.ProcessState.SysUsage().(*syscall.Rusage).Maxrss
	if runtime.GOOS == "linux" {
		peak *= 1024 // Linux counts KiB, and macOS bytes
	}
	return peak
}

// hugeTasks writes a lookup and seven GETs for each request. The rows of 128 requests are mixed, as under concurrency.
func hugeTasks(rows int) func(io.Writer) {
	return func(w io.Writer) {
		fmt.Fprintln(w, "operation,task_id,request_id,host,worker,start_aligned_wall_ns,end_aligned_wall_ns,elapsed_ms,status,bytes,matched_tokens")
		for row := range rows {
			request, worker := row/1024*128+row%128, row%1024/128
			operation, result := "get", "1000,"
			if worker == 0 {
				operation, result = "lookup", ",4096"
			}
			start := tracedEpoch + int64(row)*1e6 + int64(row*7919%1000)*50_000
			fmt.Fprintf(w, "%s,t%d,cmpl-%032x-0,156,%d,%d,%d,0.5,ok,%s\n", operation, row, request, worker, start, start+500_000, result)
		}
	}
}

// hugeTraffic writes two million rows of 10 ms at 1.5 Gbit/s.
func hugeTraffic(hosts, ports int) func(io.Writer) {
	return func(w io.Writer) {
		fmt.Fprintln(w, "host,npu,start_aligned_wall_ns,end_aligned_wall_ns,tx_gbps,rx_gbps,tx_pps,rx_pps")
		for row := range 2_000_000 {
			host, port := []string{"40", "156"}[row%hosts], row/hosts%ports
			start := tracedEpoch + int64(row/hosts/ports)*1e7 + int64(port)*1e6
			fmt.Fprintf(w, "%s,%d,%d,%d,1.5,0.%06d,45000.5,%d.5\n", host, port, start, start+1e7, row%999_983, row%1009)
		}
	}
}

// An hour of so many histograms comes to 500 MB in either format.
const exportSeconds, exportHistograms = 3600, 270

var histogramBuckets = `"count": 12, "sum": 3.25, "buckets": {` + strings.Repeat(`"0.025": 1234567, `, 25) + `"+Inf": 12}`

func hugeSlices(w io.Writer) {
	metric := func(name, fields string) {
		fmt.Fprintf(w, `%q: {"series": [{"endpoint_url": "http://156:8000/metrics", "timeslices": [`, name)
		for second := range int64(exportSeconds) {
			start := tracedEpoch + second*1e9
			fmt.Fprintf(w, `%s{"start_ns": %d, "end_ns": %d, %s}`, onlyIf(second > 0, ","), start, start+1e9, fields)
		}
		fmt.Fprint(w, "]}]}")
	}
	fmt.Fprint(w, `{"metrics": {`)
	for i := range exportHistograms {
		metric(fmt.Sprint("vllm:latency_seconds_", i), histogramBuckets)
		fmt.Fprintln(w, ",")
	}
	metric("vllm:prompt_tokens", `"total": 500`)
	fmt.Fprint(w, "}}")
}

func hugeScrapes(w io.Writer) {
	for second := range int64(exportSeconds + 1) {
		fmt.Fprintf(w, `{"endpoint_url": "http://156:8000/metrics", "timestamp_ns": %d, "metrics": {`, tracedEpoch+second*1e9)
		for i := range exportHistograms {
			fmt.Fprintf(w, `"vllm:latency_seconds_%d": [{"labels": {"engine": "0"}, %s}], `, i, histogramBuckets)
		}
		fmt.Fprintf(w, `"vllm:prompt_tokens": [{"value": %d}]}}`+"\n", second*500)
	}
}
