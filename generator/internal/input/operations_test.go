package input_test

import (
	"fmt"
	"strings"
	"testing"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
)

func TestAnOperationThatMayBeAGETIsNotDroppedInSilence(t *testing.T) {
	for _, operation := range []string{"mget", "retrieve", "download", "远端读"} {
		a := read(t, files{"kv_tasks.csv": eightGets + strings.Replace(get(0, 1, "ok", 5), "get", operation, 1)})
		a.wantMetrics(metrics{catalog.EffectiveGbps: missing})
		a.wantWarnings(finding.WordUnknown)
	}
}

func TestAFinishedGETOfTheMainPhaseCounts(t *testing.T) {
	a := read(t, files{"kv_tasks.csv": replacing(",ok,", ",FINISHED,", "benchmark", "main")(eightGets)})
	a.wantMetrics(metrics{catalog.EffectiveGbps: 8})
	a.wantWarnings()
}

func TestTheWarmUpsProbeIsNoFirstLookup(t *testing.T) {
	lookup := func(host, request string, matched int) string {
		return fmt.Sprintf("lookup,%s,%s,%d,1,ok,0,%d\n", host, request, epoch, matched)
	}
	for rows, requests := range map[string]int{
		lookup("40", "probe", 0) + lookup("156", "r", 12288): 1,
		lookup("40", "r", 0) + lookup("156", "r", 12288):     1,
		lookup("40", "r", 12288) + lookup("40", "s", 12288):  2, // the master is on that host too
	} {
		a := read(t, files{"../manifest.json": twoHosts, "kv_tasks.csv": "op,host,request_id,aligned_wall_ns,elapsed_ms,status,bytes,matched_tokens\n" + rows})
		a.wantMetrics(metrics{catalog.MatchedTokensMin: 12288, catalog.MatchedTokensMax: 12288})
		if got := a.contents.Recording.Breakdown().RequestCount(); got != requests {
			t.Errorf("%q has %d requests, want %d", rows, got, requests)
		}
	}
}
