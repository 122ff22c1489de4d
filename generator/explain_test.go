package generator_test

import (
	"fmt"
	"strings"
	"testing"
)

const explainedFolder = siteFolder + "/runs/observed_1/observed/"

// newExplainedCase has one request with two parallel GETs, and the counters of one port beside their total.
func newExplainedCase(t *testing.T) tracedCase {
	t.Helper()
	c := newTracedCase(t)
	at := func(ms int64) int64 { return tracedEpoch + ms*1e6 }
	c.write("summary.json", `{"ttft_s": [4], "request_ids": ["r1"], "successful_requests": 1}`)
	c.write("kv_tasks.csv", "operation,request_id,host,rank,start_aligned_wall_ns,end_aligned_wall_ns,status,bytes,matched_tokens\n"+
		fmt.Sprintf("lookup,r1,156,0,%d,%d,ok,,4096\n", at(500), at(510))+
		fmt.Sprintf("get,r1,156,0,%d,%d,ok,300,\nget,r1,156,1,%[1]d,%[3]d,ok,700,\n", at(510), at(1010), at(1510)))
	c.write("traffic_rates.csv", "host,npu,aligned_wall_ns,tx_bytes,rx_bytes\n"+
		fmt.Sprintf("156,0,%d,5,100\n156,0,%d,25,1300\n156,total,%[1]d,5,100\n156,total,%[2]d,25,1300\n", at(0), at(2000)))
	return c
}

func TestACaseIsExplainedNoFurtherThanItsTracesArePublished(t *testing.T) {
	t.Parallel()
	const (
		files   = "kv_tasks.csv, traffic_rates.csv"
		columns = `operation, request_id, host, worker, npu, status, bytes, matched_tokens, "*_ns", tx_bytes, rx_bytes,`
		worker  = `{"host":"156","worker":"1","get_count":1,"bytes":700,"median_s":1,"last_count":1}`
		port    = `"ports":[{"host":"156","npu":"0","tx_bytes":20,"rx_bytes":1200}]`
		row     = "r1,0.5,0.01,1,2,1000,4096,1,4,0"
	)
	for withheld, want := range map[string]struct{ row, analysis string }{
		"nothing":             {row, worker + "]," + port},
		" bytes,":             {"r1,0.5,0.01,1,2,,4096,1,4,0", `"get_count":1,"bytes":null,"median_s":1,`},
		" worker,":            {"r1,0.5,0.01,1,2,1000,4096,,4,0", `{"host":"156","worker":null,"get_count":1,"bytes":700`},
		" matched_tokens,":    {"r1,0.5,0.01,1,2,1000,,1,4,0", worker},
		` "*_ns",`:            {"r1,,,,2,1000,4096,,4,", `"bytes":700,"median_s":null,"last_count":null`},
		" request_id,":        {"", `"median_s":1,"last_count":null`},
		" rx_bytes,":          {row, `"tx_bytes":20,"rx_bytes":null`},
		" npu,":               {row, `"npu":null`},
		"kv_tasks.csv, ":      {"", `"workers":[],` + port},
		", traffic_rates.csv": {row, `"ports":[]`},
	} {
		c := newExplainedCase(t)
		c.lab.Write("allowlist.yaml", strings.Replace("files: {case: ["+files+"]}\ncolumns: ["+columns+"]", withheld, "", 1))
		c.build()
		var got string
		if c.lab.Has(explainedFolder + "requests.csv") {
			_, got, _ = strings.Cut(strings.TrimSpace(c.lab.Read(explainedFolder+"requests.csv")), "\n")
		}
		if got != want.row {
			t.Errorf("without %s: the request is %q, want %q", withheld, got, want.row)
		}
		if got := c.lab.Read(explainedFolder + "analysis.json"); !strings.Contains(got, want.analysis) {
			t.Errorf("without %s: analysis.json lacks %s:\n%s", withheld, want.analysis, got)
		}
		if !strings.Contains(c.lab.Read(explainedFolder+"case.json"), `"transfer_share_pct": 25`) {
			t.Errorf("without %s: the transfer's share is not 25%%", withheld)
		}
	}
}
