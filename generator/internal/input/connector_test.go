package input_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
)

const uncertainHosts = `{"hosts": {"warmup": "40", "benchmark": "156"}, "clock_offsets": {
	"40": {"offset_ns": "0", "uncertainty_ns": "2000000"}, "156": {"offset_ns": "0", "uncertainty_ns": "2000000"}}}`

// traced writes one request's tasks, each as "operation host phase start end matched source", with times in ms and "-" for nothing.
func traced(tasks ...string) files {
	text := "task_id,request_id,status,bytes,operation,host,phase,start_aligned_wall_ns,end_aligned_wall_ns,matched_tokens,source_host\n"
	for i, task := range tasks {
		var operation, host, phase, matched, source string
		var start, end int64
		_, _ = fmt.Sscan(task, &operation, &host, &phase, &start, &end, &matched, &source) // the last ones may be left out
		text += fmt.Sprintf("t%d,r,ok,1000,%s,%s,%s,%d,%d,%s,%s\n", i, operation, host, phase, epoch+start*1e6, epoch+end*1e6, matched, source)
	}
	return files{"../manifest.json": uncertainHosts, "kv_tasks.csv": text}
}

func operationsOf(a assessed) string {
	var ops []string
	for _, task := range drawnTasks(a) {
		ops = append(ops, fmt.Sprint(task.Op))
	}
	return strings.Join(ops, " ")
}

func TestTheWriteBacksProbesAreNoLookups(t *testing.T) {
	for _, tt := range []struct {
		given files
		want  string
	}{
		{traced("lookup_exists 156 - 0 2 4096", "load_get 156 - 10 20", "save_exists 156 - 30 32", "save_put 156 - 40 50"), "lookup get other put"},
		{traced("exists 156 run 0 2 4096", "get 156 run 10 20", "exists 156 writeback 30 32 8192", "put 156 writeback 40 50"), "lookup get other put"},
		{traced("exists 156 - 0 2", "get 156 - 10 20", "exists 156 - 30 32", "put 156 - 40 50"), "lookup get other put"},
		{traced("exists 156 - 0 2 0", "exists 156 - 1 3", "exists 156 - 5 7 0", "exists 156 - 30 32", "put 156 - 40 50"), "lookup lookup lookup other put"},
		{traced("exists 156 - 0 2", "get 156 - 10 20", "exists 156 - 30 32", "get 156 - 40 50"), "lookup get lookup get"},
	} {
		a := read(t, tt.given)
		if a.wantWarnings(); operationsOf(a) != tt.want {
			t.Errorf("%s gives %s", tt.given["kv_tasks.csv"], operationsOf(a))
		}
	}
}

func TestADurationComesFromTheMonotonicClock(t *testing.T) {
	for elapsed, want := range map[string]float64{"74": 0.074, "83.9": 0.0839, "83": 0.0834, "83.4": 0.0834, "": 0.0834} {
		text := fmt.Sprintf("op,start_aligned_wall_ns,end_aligned_wall_ns,elapsed_ms,status,bytes\nget,%d,%d,%s,ok,1\n", epoch, epoch+83_400_000, elapsed)
		a := read(t, files{"kv_tasks.csv": text})
		a.wantMetrics(metrics{catalog.GetWindowS: want, catalog.GetActiveUnionS: want})
		a.wantWarnings()
	}
}

func TestLookupsOnTwoHostsHaveNoOrderWithinTheUncertainty(t *testing.T) {
	for _, tt := range []struct {
		first, second string
		want          float64
	}{
		{"40 run 0 1 0", "156 run 4 5 4096", missing},
		{"40 run 0 1 0", "156 run 5 6 4096", 0},
		{"40 run 0 1 4096", "156 run 1 2 4096", 4096},
		{"156 run 0 1 4096", "156 run 1 2 8192", 4096},
		{"156 run 0 1 8192", "156 run 0 2 4096", 4096},
		{"157 run 0 1 0", "156 run 900 901 4096", missing}, // nothing bounds the error of host 157
	} {
		read(t, traced("lookup "+tt.second, "lookup "+tt.first)).wantMetrics(metrics{catalog.MatchedTokensMin: tt.want, catalog.MatchedTokensMax: tt.want})
	}
}

func TestKeysThatWereCachedBeforeTheWarmUp(t *testing.T) {
	for _, tt := range []struct {
		tasks []string
		warns bool
	}{
		{[]string{"lookup 40 precheck 0 1 4096"}, true},
		{[]string{"lookup 40 warmup 0 1 4096", "put 40 warmup 2 3"}, true},
		{[]string{"lookup 40 precheck 0 1 0", "put 40 warmup 2 3", "lookup 40 warmup 4 5 8192"}, false},
		{[]string{"lookup 40 warmup 0 1 8192"}, false}, // it may only confirm PUTs that were not traced
	} {
		a := read(t, traced(append(tt.tasks, "lookup 156 run 10 11 8192", "get 156 run 12 20 - 40", "put 156 run 21 22")...))
		if got := slices.ContainsFunc(a.findings, func(f finding.Finding) bool { return f.Code == finding.CachedBeforeWarmup }); got != tt.warns {
			t.Errorf("%q: %+v", tt.tasks, a.findings)
		}
		a.wantMetrics(metrics{catalog.MatchedTokensMin: 8192})
	}
}

func TestGETsRunOnTheReceiverAndComeFromAnotherHost(t *testing.T) {
	const good = "get 156 run 0 1 - 40"
	for task, want := range map[string]string{
		good: "pass", "get 156 run 0 1": "not_recorded", "get stranger run 0 1 - 40": "not_understood",
		"get 40 run 0 1 - 40": "fail", "get 157 run 0 1 - 40": "fail", "get 157 run 0 1": "fail", "get 156 run 0 1 - 156": "fail",
	} {
		a := read(t, traced(good, task, task))
		a.wantCheck(catalog.CheckSource, want)
		culprits := catalog.Culprits{Failed: 2, Of: 3, First: catalog.Offender{File: "kv_tasks.csv", Line: 3, TaskID: "t1", RequestID: "r"}}
		if got := a.contents.Evidence.Results[catalog.CheckSource].Culprits; want == "fail" && got != culprits {
			t.Errorf("%s: the culprits are %+v", task, got)
		}
	}
	noReceiver := traced("get 40 run 0 1 - 40")
	noReceiver["../manifest.json"] = hostsJSON
	read(t, noReceiver).wantCheck(catalog.CheckSource, "fail")
}

func TestACulpritIsNamedOnlyByWhatIsPublished(t *testing.T) {
	given := traced("get 156 run 0 1 - 40", "get 156 run 0 1 - 40")
	given["kv_tasks.csv"] = strings.Replace(given["kv_tasks.csv"], "t1,r,ok", "t1,password=hunter2hunter2,timeout", 1)
	a := read(t, given)
	a.finding(finding.FileWithheld)
	if got, want := a.contents.Evidence.FailedGets, (catalog.Culprits{Failed: 1, Of: 2, First: catalog.Offender{File: "kv_tasks.csv", Line: 3}}); got != want {
		t.Errorf("the failed GETs are %+v", got)
	}
}

func TestKeysWithoutAPUTAreCounted(t *testing.T) {
	a := read(t, files{"../manifest.json": uncertainHosts, "key_timestamps.csv": "key,op,host\na,put,40\na,get,156\nb,get,156\nc,get,156\nb,get,156\n"})
	want := catalog.Culprits{Failed: 2, Of: 3, First: catalog.Offender{File: "key_timestamps.csv", Line: 4}}
	if got := a.contents.Evidence.Results[catalog.CheckKeys].Culprits; got != want {
		t.Errorf("the culprits are %+v", got)
	}
}
