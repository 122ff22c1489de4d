package generator_test

import (
	"fmt"
	"html"
	"regexp"
	"strings"
	"testing"

	"mkcatalog/generator"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/testkit/labtest"
)

// serialCase is a synthetic case of eight requests that arrive together, and load for 1 s one after another.
// Each first token comes after 8.2 s. The engine has added a suffix to the client's ids.
func serialCase(withTTFTs bool) (summary, tasks string) {
	at := func(ms int) int64 { return tracedEpoch + int64(ms)*1e6 }
	tasks = "operation,task_id,request_id,host,worker,start_aligned_wall_ns,end_aligned_wall_ns,status,bytes,matched_tokens\n"
	var listed []string
	for r := range 8 {
		tasks += fmt.Sprintf("lookup,l%d,r%[1]d-0-1f2e,156,0,%d,%d,ok,,16383\n", r, at(2*r), at(2*r+2))
		tasks += fmt.Sprintf("get,g%d,r%[1]d-0-1f2e,156,0,%d,%d,ok,1000,\n", r, at(20+1000*r), at(1020+1000*r))
		listed = append(listed, fmt.Sprintf(`{"request_id": "r%d", "ttft_s": 8.2}`, r))
	}
	summary = `{"ttft_mean_s": 8.2, "successful_requests": 8, "expected_matched_tokens": 16383`
	if withTTFTs {
		summary += `, "per_request": [` + strings.Join(listed, ",") + "]"
	}
	return summary + "}", tasks
}

type builtCase struct {
	catalog.Case
	lab                  *labtest.Lab
	html, text, requests string
}

func buildCase(t *testing.T, id, config string, files map[string]string) builtCase {
	t.Helper()
	lab := labtest.New(t, map[string]string{
		"mkcatalog.yaml": "language: en\n" + config, "result/run/suite_results.json": `["` + id + `"]`,
		"result/run/manifest.json": `{"model": {"name": "model-a"}, "factors": {"rtt_ms": 5}, "hosts": {"warmup": "40", "benchmark": "156"},
			"clock_offsets": {"156": {"offset_ns": "0"}}}`,
	})
	for name, text := range files {
		lab.Write("result/run/"+id+"/"+name, text)
	}
	mustBuild(t, lab, generator.Options{})
	folder := siteFolder + "/runs/run/" + id + "/"
	c := builtCase{Case: publishedTrial(lab, "run", id), lab: lab, html: lab.Read(folder + "index.html")}
	c.text = html.UnescapeString(regexp.MustCompile(`(\s|<[^>]*>)+`).ReplaceAllString(c.html, " "))
	if lab.Has(folder + "requests.csv") {
		c.requests = lab.Read(folder + "requests.csv")
	}
	return c
}

func (c builtCase) wantText(t *testing.T, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(c.text, part) {
			t.Errorf("the page lacks %q:\n%.2500s", part, c.text)
		}
	}
}

const serialID = "c01_16384_c8_f100"

func TestRequestsThatLoadInTurnWaitForEachOther(t *testing.T) {
	t.Parallel()
	summary, tasks := serialCase(true)
	c := buildCase(t, serialID, "", map[string]string{"summary.json": summary, "kv_tasks.csv": tasks})
	if c.Metrics[catalog.OtherGetsMeanS] != 7 || strings.Count(c.requests, ",8.2,7\n") != 8 {
		t.Errorf("the mean is %v, of\n%s", c.Metrics[catalog.OtherGetsMeanS], c.requests)
	}
	c.wantText(t, "model-a · RTT 5 ms", "KV transfer 1.000 s 12.2% Other requests' GETs 7.000 s 85.4%", "GETs ran for 98% of the mean TTFT",
		"The slowest request is no. 1 (r0-0-1f2e), with a TTFT of 8.200 s.")

	// Request r waits for the r GETs before its own: 3.5 s on average.
	summary, _ = serialCase(false)
	note := "{{run/" + serialID + " other_gets_mean_s}}"
	c = buildCase(t, serialID, "", map[string]string{"summary.json": summary, "kv_tasks.csv": tasks, "../NOTES.md": note})
	c.wantText(t, "Other requests' GETs at least 3.500 s", "GETs ran for at least 55% of the mean TTFT",
		"The slowest request is no. 8 (r7-0-1f2e), with 8.006 s from its first task")
	for name, want := range map[string]string{
		"runs/run/index.html": "≥\u00a03.500 s", "catalog.csv": ",other_gets_mean_s\n", "runs/run/" + serialID + "/case.json": `"at_least"`,
	} {
		if !strings.Contains(c.lab.Read(siteFolder+"/"+name), want) {
			t.Errorf("%s does not mark the lower bound with %q", name, want)
		}
	}

	summary, _ = serialCase(true)
	c = buildCase(t, "c01_16384_c1_f100", "", map[string]string{"summary.json": summary, "kv_tasks.csv": tasks})
	if !c.Metrics.Get(catalog.OtherGetsMeanS).Is(0) || strings.Count(c.requests, ",8.2,0\n") != 8 || strings.Contains(c.text, "at least 0") {
		t.Errorf("at concurrency 1 the mean is %v, of\n%s", c.Metrics.Get(catalog.OtherGetsMeanS), c.requests)
	}
}

func TestAReaderCanFollowUp(t *testing.T) {
	t.Parallel()
	summary, tasks := serialCase(true)
	build := func(config, tasks string) builtCase {
		return buildCase(t, serialID, config, map[string]string{"summary.json": summary, "kv_tasks.csv": tasks})
	}
	c := build("", regexp.MustCompile(`(lookup,l[35],.*)16383`).ReplaceAllString(tasks, "${1}4096"))
	c.wantText(t, "Failed the match check", "2 of 8 requests did not match the planned tokens. The first is r3-0-1f2e.")
	if regexp.MustCompile(`class="?badge accepted`).MatchString(c.html) {
		t.Error("a case with a failed check has a green badge")
	}

	build("", regexp.MustCompile(`(get,g[26],.*),ok,`).ReplaceAllString(tasks, "$1,failed,")).wantText(t, "2 of 8 GETs failed, the first in g2.")

	c = build("", tasks[:len(tasks)-200]+strings.Repeat("\x00", 50)+"\n")
	c.wantText(t, "because part of the trace is lost")
	if strings.Contains(c.text, "request_id") {
		t.Error("the page speaks of a column that the trace has")
	}

	c = build("runs: {run: {cases: {"+serialID+": {correct: {reason: a slow clock, ttft_mean_s: 9}}}}}", tasks)
	c.wantText(t, "they do not give the corrected mean", "because they rest on what was corrected: Median TTFT, P95 TTFT, P99 TTFT.",
		"in a mean TTFT of 9.000 s *", "Other requests' GETs at least 3.500 s")
}

func TestA0PercentCaseIsDoubtedIfItsEngineHit(t *testing.T) {
	t.Parallel()
	for counter, want := range map[string]bool{"vllm:prefix_cache_hits": true, "vllm:external_prefix_cache_hits": true, "vllm:generation_tokens": false} {
		var scrapes string
		for s := range int64(5) {
			scrapes += fmt.Sprintf(`{"endpoint_url": "http://192.0.2.1:8000/metrics", "timestamp_ns": %d, "metrics": `+
				`{"vllm:prompt_tokens": [{"value": %d}], %q: [{"value": %d}]}}`+"\n", tracedEpoch+s*1e9, s*16384, counter, s*8192)
		}
		c := buildCase(t, "c01_16384_c1_f0", "", map[string]string{"summary.json": `{"ttft_mean_s": 0.1}`, "server_metrics_export.jsonl": scrapes})
		if c.Doubts.Has(catalog.TTFTMeanS) != want {
			t.Errorf("with %s, the doubts are %v", counter, c.Doubts)
		}
	}
}

func TestA0PercentWaterfallDoesNotSpeakOfGets(t *testing.T) {
	t.Parallel()
	summary, tasks := serialCase(true)
	tasks = strings.ReplaceAll(regexp.MustCompile(`get,.*\n`).ReplaceAllString(tasks, ""), "16383", "0")
	c := buildCase(t, "c01_16384_c8_f0", "", map[string]string{"summary.json": strings.Replace(summary, "16383", "0", 1), "kv_tasks.csv": tasks})
	caption := regexp.MustCompile(`Requests, in order of start.*?The slowest`).FindString(c.text)
	if !strings.Contains(caption, "first token") || strings.Contains(caption, "GET") {
		t.Errorf("the caption is %q", caption)
	}
}
