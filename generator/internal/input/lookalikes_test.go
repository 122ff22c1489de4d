package input_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
)

// eightRows writes eight GETs under a header. In row, $S and $E are a second's start and end, and $B is 125 MB,
// which make 8 Gbit/s. $C is the running total of $B, and "a|b" is a in the first six rows and b in the last two.
func eightRows(header, row string) files {
	text := "operation,task_id,host," + header + "\n"
	for i := range 8 {
		cells := strings.Split(row, ",")
		for n, cell := range cells {
			if first, last, differs := strings.Cut(cell, "|"); differs {
				cells[n] = []string{first, last}[i/6]
			}
		}
		fill := replacing("$S", fmt.Sprint(at(0)), "$E", fmt.Sprint(at(1)), "$B", "125000000", "$C", fmt.Sprint(125_000_000*(i+1)))
		text += fmt.Sprintf("get,t%d,156,%s\n", i, fill(strings.Join(cells, ",")))
	}
	return files{"../manifest.json": hostsJSON, "kv_tasks.csv": text}
}

const timedColumns = "start_aligned_wall_ns,end_aligned_wall_ns,"

func TestAColumnThatMeansSomethingElseGivesNoBytes(t *testing.T) {
	for _, name := range strings.Fields(`cum_bytes cumulative_bytes bytes_counter total_bytes bytes_sum metadata_bytes meta_bytes pool_usage_bytes
		pool_bytes store_bytes mooncake_bytes buffer_bytes max_bytes expected_bytes requested_bytes config_bytes block_bytes bytes_per_key
		case_bytes run_total_bytes remaining_bytes put_bytes rx_bytes size_kb`) {
		t.Run(name, func(t *testing.T) {
			a := read(t, eightRows(timedColumns+"status,"+name, "$S,$E,ok,$C"))
			a.wantMetrics(metrics{catalog.PayloadBytes: missing, catalog.EffectiveGbps: missing})
			a.wantWarnings(finding.FieldMissing)
		})
	}
	for _, name := range strings.Fields("payload_bytes successful_payload_bytes size_bytes nbytes num_bytes total_bytes data_bytes kv_bytes bytes_transferred 字节数") {
		t.Run(name, func(t *testing.T) {
			read(t, eightRows(timedColumns+"status,cum_bytes,batch_size,"+name, "$S,$E,ok,$C,32,$B")).wantMetrics(metrics{catalog.EffectiveGbps: 8})
		})
	}
}

func TestATimeOfSomethingElseIsNoTasks(t *testing.T) {
	for _, name := range strings.Fields("case_start_ns run_start_ns benchmark_start_ns test_start_ns request_start_ns window_start_ns warmup_start_ns prev_start_ns") {
		t.Run(name, func(t *testing.T) {
			read(t, eightRows(name+",end_ns,status,bytes", "$S,$E,ok,$B")).wantMetrics(metrics{catalog.GetWindowS: missing})
		})
	}
	for _, name := range strings.Fields("case_elapsed_ms run_duration_ms total_elapsed_ms cum_elapsed_ms queue_ms timeout_ms request_latency_ms") {
		t.Run(name, func(t *testing.T) {
			read(t, eightRows("start_ns,"+name+",status,bytes", "$S,5000,ok,$B")).wantMetrics(metrics{catalog.GetWindowS: missing})
		})
	}
	// The row was logged when the task was over.
	read(t, eightRows("timestamp,end_ns,elapsed_ms,status,bytes", "$E,$E,1000,ok,$B")).wantMetrics(metrics{catalog.EffectiveGbps: 8})
}

func TestAnySignOfFailureWins(t *testing.T) {
	for _, tt := range []struct {
		header, row string
		gbps        float64
	}{
		{"status,success", "finished,true|false", 6},
		{"status,ok", "done,1|0", 6},
		{"status,is_success", `done,"1"|"0"`, 6},
		{"success,state", "True,done|cancelled", 6},
		{"status,ret", "done,0|-704", 6},
		{"status,error", "done,|timeout", 6},
		{"status,error", "done,None|no replica for key", 6},
		{"status,error_code", "done,0|-1", 6},
		{"status,err_msg", "done,|reset by peer", 6},
		{"status,exception", "done,|TimeoutError()", 6},
		{"status,failed", "done,0.0|1.0", 6},
		{"status,failed_keys", "done,0|3", 6},
		{"status,timed_out", "done,False|True", 6},
		{"status,cancelled", "done,0|1", 6},
		{"status,错误信息", "完成,|超时", 6},
		{"status,x", "ok|canceled,", 6},

		{"status,error", "ok,false|OK", 8},
		{"status,errors", "ok,[]", 8},
		{"status,timeout", "ok,30", 8},
		{"status,timeout_ms", "ok,1", 8},
		{"status,clock_error_ns", "ok,1200", 8},
		{"status,fail_fast", "ok,true", 8},
		{"status,retries", "ok,1", 8},
	} {
		t.Run(tt.header+" "+tt.row, func(t *testing.T) {
			a := read(t, eightRows(timedColumns+"bytes,"+tt.header, "$S,$E,$B,"+tt.row))
			a.wantMetrics(metrics{catalog.EffectiveGbps: tt.gbps, catalog.GetCount: tt.gbps})
			a.wantWarnings()
			// The copy says the same, though it leaves out most of those columns.
			read(t, files{"kv_tasks.csv": a.copies["kv_tasks.csv"]}).wantMetrics(metrics{catalog.EffectiveGbps: tt.gbps})
		})
	}
}

func TestAStatusThatOnlySaysDoneDoesNotOutweighAnUnknownCode(t *testing.T) {
	given := eightRows(timedColumns+"bytes,status,exit_code", "$S,$E,$B,done,0|7")
	a := read(t, given)
	a.wantMetrics(metrics{catalog.PayloadBytes: missing})
	if line := a.wantWarnings(finding.WordUnknown).Paste[0]; line.Key != "7" {
		t.Errorf("it suggests %+v", line)
	}
	given["mkcatalog.yaml"] = "values: {status: {'7': failed}}"
	read(t, given).wantMetrics(metrics{catalog.EffectiveGbps: 6})
	read(t, eightRows(timedColumns+"bytes,status,ret", "$S,$E,$B,done,$B")).wantMetrics(metrics{catalog.EffectiveGbps: 8})
	read(t, eightRows(timedColumns+"bytes,status,result", "$S,$E,$B,ok,32")).wantMetrics(metrics{catalog.EffectiveGbps: 8})
}

func TestAFlagMarksTheWarmUp(t *testing.T) {
	for header, row := range map[string]string{"is_warmup": "0|1", "warmup": "False|True", "phase,warmup": `run,"0"|"1"`} {
		a := read(t, eightRows(timedColumns+"bytes,status,"+header, "$S,$E,$B,ok,"+row))
		a.wantMetrics(metrics{catalog.EffectiveGbps: 6})
		read(t, files{"kv_tasks.csv": a.copies["kv_tasks.csv"]}).wantMetrics(metrics{catalog.EffectiveGbps: 6})
	}
}

func TestATasksStartAndEndAreOnOneClock(t *testing.T) {
	for _, times := range []string{"aligned_wall_ns,end_ns", "start_aligned_wall_ns,end_ns", "start_time,end_aligned_wall_ns", "aligned_start_ns,end_local_ns"} {
		given := eightRows(times+",status,bytes", "$S,$E,ok,$B")
		a := read(t, given)
		a.wantMetrics(metrics{catalog.GetWindowS: missing, catalog.PayloadBytes: 1e9})
		a.wantWarnings(finding.FieldMissing)
		read(t, eightRows(times+",elapsed_ms,status,bytes", "$S,$E,1000,ok,$B")).wantMetrics(metrics{catalog.EffectiveGbps: 8})

		if given["mkcatalog.yaml"] = "clocks: aligned"; !strings.Contains(times, "local") {
			read(t, given).wantMetrics(metrics{catalog.EffectiveGbps: 8})
		}
	}
}

func TestAUnitBesideAValueCounts(t *testing.T) {
	for _, tt := range []struct {
		header, row string
		payload     float64
	}{
		{"bytes,unit", "$B,bytes|KiB", missing},
		{"size_bytes,size_unit", "125,MB", missing},
		{"size,unit", "125,MB", missing},
		{"bytes,unit", "$B,B", 1e9},
		{"bytes,unit", "$B,ns", 1e9},
		{"bytes,block_size_unit", "$B,KB", 1e9},
	} {
		read(t, eightRows(timedColumns+"status,"+tt.header, "$S,$E,ok,"+tt.row)).wantMetrics(metrics{catalog.PayloadBytes: tt.payload})
	}
}

func TestAPortsTrafficIsItsOwn(t *testing.T) {
	for _, tt := range []struct {
		header, cells string
		gbps          float64
	}{
		{"tx_speed_mbps,tx_bytes", "200000,N000000000", 16},
		{"tx_port_gbps,npu_total_tx_gbps", "1,2", 2},
		{"tx_cum_bytes,host_tx_gbps", "N000000000,16", 16},
		{"tx_total_bytes,x", "N000000000,0", 16},
		{"tx_gbps,unit", "1,Gbit/s", 2},
		{"tx_gbps,unit", "1000,Mbps", math.NaN()},
		{"tx_speed_mbps,x", "200000,0", math.NaN()},
		{"tx_link_gbps,max_tx_gbps", "200,200", math.NaN()},
		{"total_tx_gbps,avg_tx_gbps", "2,1", math.NaN()},
		{"npu_total_tx_bytes,host_tx_bytes", "N000000000,N000000000", math.NaN()},
	} {
		t.Run(tt.header, func(t *testing.T) {
			a := read(t, files{"traffic_rates.csv": rows("host,npu,aligned_wall_ns,"+tt.header, "40,0,T,"+tt.cells, "40,1,T,"+tt.cells)})
			if got := sourcePeak(a); fmt.Sprint(got) != fmt.Sprint(tt.gbps) {
				t.Errorf("the peak is %v", got)
			}
			if !math.IsNaN(tt.gbps) {
				a.wantWarnings()
			} else if len(a.findings) < 2 { // one is for the absent kv_tasks.csv
				t.Errorf("nothing says why there is no line: %+v", a.findings)
			}
		})
	}
}

func TestAnEmptyTraceIsDamagedOnlyInACaseWithGETs(t *testing.T) {
	for _, empty := range []string{"", "\n", "\ufeff\r\n", "\"\"\n"} {
		for _, summary := range []string{`"nominal_hit_pct": 0`, `"nominal_hit_pct": 20, "payload_bytes": 0`, `"expected_matched_tokens": 0`} {
			read(t, files{
				"summary.json": `{"ttft_mean_s": 1, ` + summary + "}", "kv_tasks.csv": empty, "store_handlers.csv": empty, "key_timestamps.csv": empty,
			}).wantWarnings()
		}
		read(t, files{"summary.json": `{"ttft_mean_s": 1, "nominal_hit_pct": 80}`, "kv_tasks.csv": empty}).wantWarnings(finding.FileUnreadable)
	}
}
