package input_test

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/timeline"
)

const twoHosts = `{"hosts": {"warmup": "40", "benchmark": "156"},
	"clock_offsets": {"40": {"hostname": "node-a", "offset_ns": 0}, "156": {"hostname": "node-b", "offset_ns": 700000000}}}`

func TestRecordsInOtherShapes(t *testing.T) {
	const retried = "d_a002 d_a001:not_accepted"
	for suite, want := range map[string]string{
		`[{"case": {"id": "d_a001"}, "acceptance": {"passed": false}}, {"case": {"id": "d_a002"}, "acceptance": {"passed": true}}]`: retried,
		`[{"dir": "d_a001", "status": "completed", "result": {"verdict": "FAIL"}}, {"dir": "/data/run/d_a002/"}]`:                   retried,
		`{"groups": [{"id": "d_a001", "结论": "验收未通过"}, {"id": "d_a002", "结论": "通过", "retry_of": "d_a001"}]}`:                         retried,
		`[{"summary": "d_a001/summary.json", "error": "GET timeout"}, {"summary": "d_a002/summary.json", "error": null}]`:           retried,
		`[{"case_id": "d", "attempt": 1, "state": "superseded"}, {"case_id": "d", "attempt": 2, "ok": 1}]`:                          retried,
		`[{"name": "c01", "attempts": [{"dir": "d_a001"}, {"dir": "d_a002"}]}]`:                                                     retried,
		"{\"case_id\": \"d_a001\", \"ok\": false}\n{\"case_id\": \"d_a002\", \"ok\": true}\n":                                       retried,
		`{"items": {"d_a001": {"status": "failed_validation"}, "d_a002": {"status": "成功"}}}`:                                        retried,
		`[{"caseId": "d_a001", "exitCode": 137}, {"caseId": "d_a002", "exitCode": 0, "timeout": "600s", "result_code": 200}]`:       retried,
		`[{"id": "d_a001", "verdict": "invalidated"}, {"id": "d_a002", "accepted_at": "today"}]`:                                    retried,
		`{"cells": [{"slug": "d_a001", "ok": false}, {"slug": "d_a002", "retry_of": "d_a001"}]}`:                                    retried,
		`{"trials": [{"workdir": "/data/d_a002"}], "discarded": [{"workdir": "/data/d_a001"}]}`:                                     "d_a002 d_a001:skipped",
		`["result/run/d_a002/"]`: "d_a002 d_a001:skipped",
		`{"accepted": ["d_a002"], "failed": ["d_a001"], "attempts": ["d_a001", "d_a002"]}`:                    "d_a002 d_a001:skipped",
		`[{"case_id": "d_a002", "status": "passed", "plots": {"status": "failed"}, "warmup": {"ok": false}}]`: "d_a002 d_a001:skipped",
	} {
		run := scan(t, files{"../suite_results.json": suite, "../d_a001/summary.json": "{}", "../d_a002/summary.json": "{}"}).Runs[0]
		if got := strings.Replace(fates(run), " c:skipped", "", 1); got != want || len(run.Findings) > 0 {
			t.Errorf("%s gives %q, with %+v", suite, got, run.Findings)
		}
	}
}

func TestARetryByNameFulfilsItsPlanEntry(t *testing.T) {
	given := files{"../manifest.json": `{"matrix": [{"id": "d", "requests": 7}]}`, "../suite_results.json": `["d_retry1"]`, "../d_retry1/summary.json": "{}"}
	if pending := scan(t, given).Runs[0].Record.Pending; len(pending) > 0 || !read(t, given).Plan.Requests.Is(7) {
		t.Errorf("pending: %v", pending)
	}
}

func TestPortCountersInOtherShapes(t *testing.T) {
	for _, text := range []string{
		`{"40": {"tx_bytes": 7}, "156": {"rx_bytes": 9}}`,
		`{"node-a": {"npu": {"tx_bytes": 7}, "bond0": {"tx_bytes": 1}}, "host_156": {"npu_total": {"mac_rx_total_oct_num": 9}, "total": {"rx_bytes": 10}}}`,
		`{"nodes": [{"ip": "200.10.1.40", "tx": {"bytes": 7, "peak_gbps": 1}}, {"host": "node-b", "rx": {"bytes": 9}}]}`,
		`{"hosts": {"source": {"host": 40, "tx_bytes": 7}, "receiver": {"host": 156, "rx_bytes": 9}}}`,
		`{"40": {"npu0": {"tx_B": 3}, "npu1": {"tx_B": 4}}, "156": {"rx_B": 9}}`,
		`{"npu40_tx_bytes": 7, "rx_bytes_156": 9, "warmup": {"40": {"tx_bytes": 1}}}`,
		`{"source_tx_bytes": 7, "receiver": {"rx_bytes_delta": 9, "rx_bytes_before": 1000}}`,
		`{"hosts": {"ascend-node40": {"tx_bytes": 7}}, "npu": {"ascend-node156": {"rx_bytes": 9}}}`,
		`{"tx_bytes": {"40": 7}, "rx_bytes": {"156": 9}}`,
		`{"40": {"ports": [{"npu": 0, "tx_bytes": 3}, {"npu": 1, "tx_bytes": 4}]}, "156": {"npu0": {"rx_bytes": 4}, "npu1": {"rx_bytes": 5}}}`,
		`{"rows": [{"host": 40, "nic": "npu0", "tx_bytes": 3}, {"host": 40, "nic": "npu1", "tx_bytes": 4}, {"host": 40, "nic": "bond0", "tx_bytes": 1},
			{"host": 156, "nic": "npu0", "rx_bytes": 9}]}`,
	} {
		a := read(t, files{"../manifest.json": twoHosts, "traffic_summary.json": text})
		if !a.MACBytes["40"].Tx.Is(7) || !a.MACBytes["156"].Rx.Is(9) || len(a.MACBytes) != 2 {
			t.Errorf("%s gives %v", text, a.MACBytes)
		}
		a.wantWarnings()
	}
}

// rows repeats a format for four seconds. In it, T stands for the time, and N for the number of the second.
func rows(header string, formats ...string) string {
	text := header + "\n"
	for second := range 4 {
		for _, format := range formats {
			text += strings.NewReplacer("T", fmt.Sprint(at(float64(second))), "N", fmt.Sprint(second)).Replace(format) + "\n"
		}
	}
	return text
}

func sourcePeak(a assessed) float64 {
	built, _ := timeline.Build(a.contents.Recording)
	for _, series := range built.Series {
		if series.ID == "npu/40/tx_gbps" {
			return slices.Max(slices.DeleteFunc(slices.Clone(series.Mean), math.IsNaN))
		}
	}
	return missing
}

func TestTrafficInOtherShapes(t *testing.T) {
	falling := "host,npu,aligned_wall_ns,interval_s,tx_bytes\n"
	for i, size := range []int{9, 3, 1_250_000_000, 7, 2, 8, 1} {
		falling += fmt.Sprintf("40,0,%d,1,%d\n", at(float64(i)), size)
	}
	for name, given := range map[string]files{
		"a column for each host":   {"traffic_rates.csv": rows("t_s,epoch_ns,40_tx_gbps,rx_gbps_156", "N.5,T,10,9")},
		"hosts by their parts":     {"traffic_rates.csv": rows("ts_ns,src_tx_Gbps,dst_rx_Gbps", "T,10,9")},
		"parts in the host column": {"traffic_rates.csv": rows("host,net,aligned_wall_ns,tx_gbps", "source,npu,T,10", "source,mgmt,T,1")},
		"hosts and ports":          {"traffic_rates.csv": rows("ts_ns,h40_npu0_tx_gbps,h40_npu1_tx_gbps,h40_bond0_tx_gbps", "T,4,6,1")},
		"a column for each port":   {"traffic_rates.csv": rows("host,aligned_wall_ns,npu0_tx_gbps,npu1_tx_gbps", "40,T,4,6")},
		"megabytes a second":       {"traffic_rates.csv": rows("host,npu_id,aligned_wall_ns,tx_MBps", "40,0,T,1250")},
		"Chinese names":            {"traffic_rates.csv": rows("主机,时间戳_ns,发送速率(Gbit/s)", "40,T,10")},
		"counters":                 {"traffic_rates.csv": rows("server,device,aligned_ns,tx_octets", "node-40,0,T,N000000000", "node-40,1,T,N250000000", "node-40,2,T,0"), "want": "16"},
		"amounts":                  {"traffic_rates.csv": rows("host,aligned_wall_ns,tx_bytes_delta", "40,T,1250000000")},
		"amounts called bytes":     {"traffic_rates.csv": falling},
		"other interfaces":         {"traffic_rates.csv": rows("host,iface,aligned_wall_ns,tx_gbps", "40,npu0,T,4", "40,npu1,T,6", "40,bond0,T,1", "40,eth0,T,1", "40,total,T,12")},
		"ports called eth":         {"traffic_rates.csv": rows("host,port,aligned_wall_ns,tx_gbps", "40,eth0,T,4", "40,eth1,T,6", "40,enp1s0,T,1", "40,lo,T,1")},
		"a sum among the ports":    {"traffic_rates.csv": rows("host,port,aligned_wall_ns,tx_gbps", "40,eth0,T,4", "40,eth1,T,6", "40,sum8,T,10")},
		"a range among the ports":  {"traffic_rates.csv": rows("host,port,sampledAt,tx_gbps", "40,npu0,T,4", "40,npu7,T,6", "40,npu0-7,T,10")},
		"planes":                   {"traffic_rates.csv": rows("host,plane,aligned_wall_ns,tx_gbps", "40,npu,T,10", "40,business,T,1", "40,eth0,T,1")},
		"a row for each direction": {"traffic_rates.csv": rows("host,aligned_wall_ns,direction,rate_gbps", "40,T,Receive,1", "40,T,transmit,10")},
		"counters by direction":    {"traffic_rates.csv": rows("host,npu,aligned_wall_ns,dir,bytes", "40,0,T,out,N250000000", "40,0,T,in,N00", "40,0,T,both,N900000000"), "want": "8"},
		"a mapped value by direction": {
			"traffic_rates.csv": rows("host,aligned_wall_ns,direction,v", "40,T,tx,10", "40,T,rx,1"),
			"mkcatalog.yaml":    "names: {traffic_rates.csv: {tx_gbps: tx_v, rx_gbps: rx_v}}",
		},
		"ports overruled": {
			"traffic_rates.csv": rows("host,port,aligned_wall_ns,tx_gbps", "40,npu0,T,1", "40,bond0,T,4", "40,bond1,T,6"), "mkcatalog.yaml": `ports: "bond*"`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			want := "10"
			if given["want"] != "" {
				want = given["want"]
			}
			given["../manifest.json"] = twoHosts
			a := read(t, given)
			if a.wantWarnings(); fmt.Sprint(sourcePeak(a)) != want {
				t.Errorf("the peak is %v", sourcePeak(a))
			}
		})
	}
}

func TestTrafficWithoutAnNPUPortIsNotDrawn(t *testing.T) {
	a := read(t, files{"traffic_rates.csv": rows("host,port,aligned_wall_ns,tx_gbps", "40,bond0,T,1")})
	if a.wantWarnings(finding.NoNPUPort); !math.IsNaN(sourcePeak(a)) {
		t.Error("bond0 was drawn")
	}
}

func TestDirectionsThatWerePolledApartAreNotDrawn(t *testing.T) {
	text := "host,aligned_wall_ns,direction,gbps\n"
	for second := range 4 {
		text += fmt.Sprintf("40,%d,rx,1\n40,%d,tx,10\n", at(float64(second)), at(float64(second)+0.01))
	}
	a := read(t, files{"traffic_rates.csv": text})
	if a.wantWarnings(finding.ValueUnreadable); !math.IsNaN(sourcePeak(a)) {
		t.Error("rows that cover a hundredth of their time were drawn")
	}
}

func TestNoMappingIsOfferedForRelativeTimes(t *testing.T) {
	a := read(t, files{"traffic_rates.csv": rows("t,host,tx_gbps", "N,40,10")})
	if f := a.wantWarnings(finding.TimesRelative); len(f.Paste) > 0 {
		t.Errorf("it suggests %+v", f.Paste)
	}
}

func TestTasksInOtherWords(t *testing.T) {
	row := func(format string) string { return fmt.Sprintf(format+"\n", epoch, at(1)) }
	for _, text := range []string{
		"op_type,rel_start_s,t_start_ns,t_end_ns,result,transferred_bytes,server\n" + row("batch_get,0.5,%d,%d,SUCCEEDED,1000000000,node-b"),
		"操作,主机,开始时间,结束时间,状态,字节数\n" + row("读取,156,%d,%d,成功,1000000000"),
		"type,host,start_mono_ns,start_epoch_ns,end_epoch_ns,is_success,num_bytes\n" + row("GET,156,5,%d,%d,1,1000000000"),
		"op,host,start_ns,end_ns,ret,bytes\n" + row(`get,156,%d,%d,"[500000000, 500000000]",1000000000`) + row(`get,156,%d,%d,"[4096, -704]",8192`),
		"op,host,stage,start_ns,end_ns,status,bytes\n" + row("Store.BatchGet,156,MEASUREMENT,%d,%d,ok,1000000000") +
			row("kv_get,156,priming,%d,%d,ok,5") + row("get_meta,156,benchmark_run,%d,%d,ok,0"),
		"op,host,wk,start_ns,end_ns,completion_status,size_B\n" + row("get_completed,156,0,%d,%d,ok,1000000000") + row("LKP,156,0,%d,%d,ok,0"),
		"op,host,start_ns,seq,latency_ms,status,bytes\n" + row("kv_get,156,%d,%d,1000,ok,1000000000"),
		"op,host,start_ns,end_ns,status,bytes\n" + row("batch_get_into,156,%d,%d,4096,1000000000"),
	} {
		a := read(t, files{"../manifest.json": twoHosts, "kv_tasks.csv": text})
		a.wantMetrics(metrics{catalog.EffectiveGbps: 8, catalog.GetCount: 1})
		a.wantWarnings()
	}
}

func TestClocksSettlesTheNamesThatDoNotSay(t *testing.T) {
	for _, tt := range []struct {
		column, setting string
		shifted, asks   bool
	}{
		{"start_ns", "", true, true},
		{"start_ns", "clocks: local", true, false},
		{"start_ns", "clocks: aligned", false, false},
		{"start_ns", "{clocks: aligned, runs: {run: {clocks: local}}}", true, false},
		{"start_local_ns", "clocks: aligned", true, false},
		{"aligned_start_ns", "clocks: local", false, false},
	} {
		a := read(t, files{
			"../manifest.json": twoHosts, "mkcatalog.yaml": tt.setting,
			"kv_tasks.csv": fmt.Sprintf("op,host,%s,elapsed_ms,status,bytes\nget,156,%d,1,ok,1\n", tt.column, epoch),
		})
		start := epoch
		if tt.shifted {
			start -= 700_000_000
		}
		decision := a.contents.Decisions.Clocks[0]
		if !strings.Contains(a.copies["kv_tasks.csv"], fmt.Sprint(start)) || decision.OffsetNS != epoch-start || decision.Settled == tt.asks {
			t.Errorf("%+v gives %q, with %+v", tt, a.copies["kv_tasks.csv"], decision)
		}
	}
}

func TestKeysAndSourcesInOtherShapes(t *testing.T) {
	keys := func(text string) files { return files{"key_timestamps.csv": text} }
	validation := func(text string) files { return files{"benchmark_store_validation.json": text} }
	const wide = "cache_key,replica_endpoint,put_done_ns,get_start_ns\n"
	for _, tt := range []struct {
		given        files
		keys, source string
	}{
		{keys(wide + "k,200.10.1.40:15238,1,2\nj,200.10.1.156:15238,3,\n"), "pass", "pass"},
		{keys(wide + "k,200.10.1.40:15238,,2\n"), "fail", "pass"},
		{keys(wide + "k,200.10.1.156:15238,1,2\n"), "not_recorded", "fail"},
		{keys("key,op,host,status,replica\nk,batch_put_from,40,0,\nk,batch_get_into,156,4096,node-a\n"), "pass", "pass"},
		{keys("event,host,aligned_wall_ns\n预热开始,248,1\n"), "not_recorded", "not_recorded"},
		{keys("key,timestamp\nwarmup_start,1\n"), "not_recorded", "not_recorded"},
		{validation(`{"ok": true, "checks": {"source_hosts": {"want": ["40"], "got": ["156"]}}}`), "not_recorded", "fail"},
		{validation(`{"ok": true, "source_hosts": ["40"]}`), "not_recorded", "pass"},
		{validation(`{"ok": true, "sampled_replica_endpoints": ["200.10.1.40:1", "200.10.1.156:1"]}`), "not_recorded", "fail"},
		{validation(`{"ok": true, "expected_source_host": "40", "replicas": 32}`), "not_recorded", "not_recorded"},
	} {
		given := files{"../manifest.json": twoHosts}
		maps.Copy(given, tt.given)
		a := read(t, given)
		a.wantCheck(catalog.CheckKeys, tt.keys)
		a.wantCheck(catalog.CheckSource, tt.source)
		if tt.keys != "fail" && tt.source != "fail" {
			a.wantWarnings()
		}
	}
}

func TestVerdictsInOtherWords(t *testing.T) {
	for text, want := range map[string]string{
		`{"result": "PASS"}`:                                  "pass",
		`{"验收": {"是否通过": false}}`:                             "fail",
		`{"cold_miss_confirmed": true, "all_visible": true}`:  "pass",
		`{"cold_miss_confirmed": true, "all_visible": false}`: "not_understood",
		`{"all_evicted": true}`:                               "not_understood",
		`{"all_visible": true, "leaked": true}`:               "not_understood",
	} {
		read(t, files{"warmup_validation.json": text}).wantCheck(catalog.CheckWarmup, want)
	}
}
