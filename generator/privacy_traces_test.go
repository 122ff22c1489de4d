package generator_test

import (
	"strings"
	"testing"

	"mkcatalog/generator"
	"mkcatalog/generator/internal/testkit/labtest"
)

// A trace is measured and drawn even where it may not be published, so its text must not leave with the results.
func TestTextOfUnlistedTracesReachesNoOutput(t *testing.T) {
	t.Parallel()
	const tasks = `operation,task_id,request_id,host,worker,phase,status,start_aligned_wall_ns,end_aligned_wall_ns,bytes,source_host
lookup,§1,§r,§a,§w,benchmark,ok,@0000000000,@0100000000,,
get,§2,§r,§a,§w,benchmark,ok,@0100000000,@1000000000,125000000,§b
get,§3,§s,§a,§v,benchmark,ok,@0100000000,@9000000000,125000000,§b
§op,§4,§s,§a,§v,§phase,§status,@0100000000,@1000000000,,
`
	files := map[string]string{
		"kv_tasks.csv": tasks, "store_handlers.csv": tasks,
		"key_timestamps.csv": "key,operation,host,status\n§k,get,§a,ok\n§l,§op,§b,§status\n",
		"traffic_rates.csv": "host,npu,start_aligned_wall_ns,end_aligned_wall_ns,tx_gbps,rx_gbps\n" +
			"§a,§p,@0000000000,@9000000000,1,9\n§a,§q,@0000000000,@9000000000,1,0\n§b,§p,@0000000000,@9000000000,9,1\n",
	}
	for name, list := range map[string]string{
		"no file":        "files: {}\ncolumns: ['*']",
		"no text column": "files: {case: ['*.csv']}\ncolumns: [bytes, '*_ns', '*_gbps']",
	} {
		t.Run(name, func(t *testing.T) {
			lab := labtest.New(t, map[string]string{
				"allowlist.yaml": list, "result/r/suite_results.json": `["c"]`, "result/r/c/summary.json": `{"ttft_mean_s": 20}`,
			})
			for file, text := range files {
				lab.Write("result/r/c/"+file, strings.NewReplacer("§", canary, "@", "179246080").Replace(text))
			}
			mustBuild(t, lab, generator.Options{})
			requireNoCanary(t, lab, siteFolder, "experiments/v1")
			var timeline struct {
				Tasks struct{ Lanes []struct{ Worker string } }
			}
			lab.ReadJSON(siteFolder+"/runs/r/c/timeline.json", &timeline)
			if lanes := timeline.Tasks.Lanes; len(lanes) != 2 || lanes[0].Worker != "#1" || lanes[1].Worker != "#2" {
				t.Errorf("the lanes are %+v, want two that are numbered", lanes)
			}
		})
	}
}
