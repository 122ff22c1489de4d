package generator_test

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"strings"
	"syscall"
	"testing"

	"mkcatalog/generator"
	"mkcatalog/generator/internal/testkit/labtest"
)

const canary = "Canary7f3aQ"

func requireNoCanary(t *testing.T, lab *labtest.Lab, folders ...string) {
	t.Helper()
	for _, folder := range folders {
		for name, text := range lab.Files(folder) {
			if i := strings.Index(strings.ToLower(name+text), strings.ToLower(canary)); i >= 0 {
				t.Errorf("%s/%s holds the canary: %q", folder, name, (name + text)[max(i-60, 0):i+len(canary)])
			}
		}
	}
}

func addColumn(lab *labtest.Lab, file, name, cell string) {
	header, rows, _ := strings.Cut(lab.Read(file), "\n")
	lab.Write(file, header+","+name+"\n"+strings.ReplaceAll(rows, "\n", ","+cell+"\n"))
}

// Plain text, which no scanner could know, must stay wherever the allowlist does not name it.
func TestUnlistedTextStays(t *testing.T) {
	t.Parallel()
	lab := labtest.Example(t, newRun)
	const run = "result/" + newRun + "/"
	for name := range lab.Files(run) {
		if strings.HasSuffix(name, ".json") {
			lab.Replace(run+name, "{", `{"env": {"X": "`+canary+`"}, "`+canary+`": "`+canary+`", `)
		} else {
			addColumn(lab, run+name, canary+",prompt", canary+","+canary)
		}
	}
	lab.Replace(run+"manifest.json", newRun+"-1", canary, `"run_id": "`, `"run_id": "`+canary)
	lab.Replace(newSources+"run_metadata.json", `"input_tokens"`, `"model": "`+canary+`", "title": "`+canary+`", "input_tokens"`)
	lab.Replace(newSources+"summary.json", `"get_count": 8`, `"errors": [""], "get_count": "`+canary+`"`)
	lab.Replace(newSources+"key_timestamps.csv", "demo-model", canary, ",ok,", ","+canary+",")
	lab.Write(newSources+"warmup_validation.json", `{"passed": "`+canary+`"}`)
	lab.Write(newSources+"cleanup.json", canary)
	lab.Write(newSources+"server_metrics_export.json", `{"input_config": {"path": "`+canary+`"}, "metrics": {"vllm:prompt_tokens": {"series": [{
		"endpoint_url": "http://u:`+canary+`@h:8000/`+canary+`", "labels": {"model_name": "/`+canary+`"},
		"timeslices": [{"start_ns": 1792548200000000000, "end_ns": 1792548201000000000, "total": 5}]}]}}}`)
	for _, name := range []string{"raw/trace.jsonl", "raw/a.png", "run.log", ".env", "id_rsa", "prompts.csv", "charts/data.json", "charts/.hidden.svg", "NOTES.md"} {
		lab.Write(newSources+name, canary)
	}
	lab.Write(run+canary+"/summary.json", "{}")
	lab.Write("result/"+canary+"/a.txt", canary)
	lab.Write("notes/drafts/a.md", canary)
	lab.Write("private.md", canary)
	lab.Write("mkcatalog.yaml", "# "+canary+"\nruns: {"+newRun+": {cases: {"+laterCase+": {withdrawn: "+canary+"}}}}")
	for _, link := range []string{"notes/link.md", run + "NOTES.md", newSources + "charts/link.svg", newSources + "charts/folder"} {
		if err := os.Symlink(lab.Path("private.md"), lab.Path(link)); err != nil {
			t.Fatal(err)
		}
	}
	if err := syscall.Mkfifo(lab.Path(newSources+"charts/pipe.png"), 0o644); err != nil {
		t.Fatal(err)
	}
	if report := mustBuild(t, lab, generator.Options{}); report.Published != 1 || !lab.Has(newFolder+"kv_tasks.csv") {
		t.Errorf("the case was not published: %+v", report)
	}
	requireNoCanary(t, lab, siteFolder, "experiments/v1")
}

// A secret in a place that is published is withheld, and not even the terminal or the cache gets it.
func TestSecretsAreWithheld(t *testing.T) {
	t.Parallel()
	const leak = "pass" + "word=" + canary
	lab := labtest.Example(t, newRun)
	const run = "result/" + newRun + "/"
	mustBuild(t, lab, generator.Options{})

	for _, text := range []string{"合成数据 synthetic 100G", "demo-model", "r1", "ascend", "100G", "synthetic", "npu-node-b", "248", "Asia/Shanghai"} {
		lab.Replace(run+"manifest.json", `"`+text+`"`, `"`+leak+`"`)
	}
	lab.Replace(run+"manifest.json", "demo-image", "https://user:"+canary+"@registry/x", `"namespace"`, `"repeat_of": "`+leak+`", "role": "`+leak+`", "namespace"`, laterCase, leak)
	lab.Replace(newSuite, "[", `["`+leak+`",`)
	lab.Replace(newSources+"traffic_summary.json", `"156"`, `"`+leak+`"`)
	lab.Replace(newSources+"kv_tasks.csv", ",156,3,", ",156,"+leak+",", "lookup", leak)
	lab.Replace(newSources+"traffic_rates.csv", "\n40,", "\n"+leak+",")
	lab.Write(newSources+"store_handlers.csv", "task_id,"+leak+"_ns\n1,2\n")
	lab.Write(newSources+"charts/a.svg", `<svg xmlns="http://www.w3.org/2000/svg"><text>`+leak+`</text></svg>`)
	lab.Write(newSources+"charts/"+leak+".svg", `<svg xmlns="http://www.w3.org/2000/svg"/>`)
	lab.Write(run+"NOTES.md", "\xc3\xdc\xc2\xeb\xa3\xba"+canary) // 密码： in GBK
	lab.Write("notes/mixed.md", "这是一段用另一种编码写成的很长的文字\n\xc3\xdc\xc2\xeb\xa3\xba"+canary)
	lab.Write("notes/a.md", "sshpass -p "+canary+" ssh 40")
	lab.Write("result/"+leak+"/suite_results.json", "[]")
	lab.Write("mkcatalog.yaml", "title: "+leak+"\n"+overlay("waive: {keys: "+leak+"}, correct: {reason: "+leak+", ttft_mean_s: 1}"))

	checked, err := generator.Check(t.Context(), optionsFor(lab, generator.Options{}), "")
	built := mustBuild(t, lab, generator.Options{})
	if reports, _ := json.Marshal([]any{checked, built}); err != nil || strings.Contains(string(reports), canary) {
		t.Errorf("error %v; reports %s", err, reports)
	}
	requireNoCanary(t, lab, "experiments")
	if built.Published != 1 || lab.Has(newFolder+"kv_tasks.csv") || !publishedCase(lab).Metrics.Get("payload_bytes").Valid {
		t.Error("the case must stay published, and the file that was published before must go")
	}
	if want := fmt.Sprintf("%skv_tasks.csv:%d", newSources, 10); !strings.Contains(fmt.Sprint(built.Findings), "["+want+"] The file is withheld by the rule password") {
		t.Errorf("no finding at %s: %v", want, built.Findings)
	}
}

func TestAReviewPublishesExactlyTheFileThatWasRead(t *testing.T) {
	t.Parallel()
	const notes = "\ufeffexport HCCL_BUFFSIZE=200\r\nexport OMP_NUM_THREADS=8\r\nexport VLLM_USE_V1=1\r\nexport MC_SLICE_SIZE=65536\r\nexport TASK_QUEUE_ENABLE=2\r\n"
	const list = "files: {run: [NOTES.md], case: [setup.txt]}\n"
	lab := labtest.Example(t, newRun)
	reviewed := fmt.Sprintf("%sreviewed: [%x]", list, sha256.Sum256([]byte(notes)))
	for _, step := range []struct {
		name, allowlist, notes string
		want                   bool
	}{
		{"unreviewed", list, notes, false},
		{"reviewed", reviewed, notes, true},
		{"review withdrawn", list, notes, false},
		{"changed since", reviewed, notes + "More.", false},
	} {
		lab.Write("allowlist.yaml", step.allowlist)
		for _, name := range []string{"result/" + newRun + "/NOTES.md", newSources + "setup.txt"} {
			if !lab.Has(name) || lab.Read(name) != step.notes { // an untouched file leaves the cache in play
				lab.Write(name, step.notes)
			}
		}
		warned := strings.Contains(findingCodes(mustBuild(t, lab, generator.Options{})), "file_withheld")
		shown := strings.Contains(lab.Read(siteFolder+"/runs/"+newRun+"/index.html"), "HCCL_BUFFSIZE")
		if copied := lab.Has(newFolder + "setup.txt"); shown != step.want || copied != step.want || warned == step.want {
			t.Errorf("%s: shown %t, copied %t, warned %t", step.name, shown, copied, warned)
		}
	}
}

func TestATighterAllowlistTakesFilesDown(t *testing.T) {
	t.Parallel()
	lab := labtest.Example(t, newRun)
	lab.Write("allowlist.yaml", "files: {case: ['*.csv']}\ncolumns: [key, host, worker, npu]")
	if mustBuild(t, lab, generator.Options{}); !strings.HasPrefix(lab.Read(newFolder+"key_timestamps.csv"), "\ufeffkey,host\ndemo-model@") {
		t.Error("the keys were not published on request")
	}
	lab.Write("allowlist.yaml", labtest.Source(t, "allowlist.yaml"))
	if mustBuild(t, lab, generator.Options{}); lab.Has(newFolder+"key_timestamps.csv") || publishedCase(lab).Revision.Number != 1 {
		t.Error("the keys must go, without a revision")
	}
}

func TestOddIDsGiveWorkingLinks(t *testing.T) {
	t.Parallel()
	const run, id = "复测 #1 100%", "c 1?&'\"<b>"
	lab := labtest.New(t, map[string]string{
		"result/" + run + "/suite_results.json":      fmt.Sprintf("[%q]", id),
		"result/" + run + "/" + id + "/summary.json": `{"ttft_mean_s": 1}`,
	})
	mustBuild(t, lab, generator.Options{})
	if !lab.Has(siteFolder+"/runs/"+run+"/"+id+"/index.html") || !strings.Contains(strings.ToUpper(lab.Read(siteFolder+"/index.html")), url.PathEscape(run)) {
		t.Error("the home page does not link the run")
	}
}

func TestAnOldTextCanBeRedacted(t *testing.T) {
	t.Parallel()
	lab := labtest.Example(t, newRun)
	lab.Write("mkcatalog.yaml", "runs: {"+newRun+": {network: {label: 100G, source: told by "+canary+"}}}")
	mustBuild(t, lab, generator.Options{})
	lab.Write("mkcatalog.yaml", "")
	if mustBuild(t, lab, generator.Options{}); !strings.Contains(lab.Read(newFolder+"index.html"), canary) {
		t.Fatal("the history does not show the old value")
	}
	lab.Write("mkcatalog.yaml", "redact: ["+canary+", ttft]")
	if mustBuild(t, lab, generator.Options{}); strings.Contains(lab.Read(newFolder+"index.html"), "metrics.ttft") {
		t.Error("the history shows a change that never was")
	}
	requireNoCanary(t, lab, siteFolder)
}
