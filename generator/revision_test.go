package generator_test

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"

	"mkcatalog/generator"
	"mkcatalog/generator/internal/testkit/labtest"
)

func TestWhatMakesARevision(t *testing.T) {
	t.Parallel()
	lab := labtest.Example(t, newRun)
	mustBuild(t, lab, generator.Options{})
	const correction = "correct: {reason: TTFT was logged in ms, ttft_mean_s: 0.412}"
	for number, step := range []struct {
		edit             func()
		reason           string
		wantReason       string
		wantFindings     string
		wantChartsBeside bool
	}{
		{func() { lab.Write("mkcatalog.yaml", overlay(correction)) }, "ignored", "TTFT was logged in ms", "", false},
		{func() { lab.Write("mkcatalog.yaml", overlay(correction+", role: control")) }, "", "The case has another role in its run. No value changed.", "", false},
		{func() { lab.Write("mkcatalog.yaml", overlay(correction)) }, "main after all", "main after all", "", false},
		{func() { lab.Replace(newSources+"cleanup.json", "{", "{ ") }, "", "Source files were edited: cleanup.json. No value changed.", "source_changed", false},
		{func() { lab.Remove(newSources + "traffic_rates.csv") }, "", "Source files are no longer read: traffic_rates.csv. No value changed.", "source_changed file_absent", true},
	} {
		number++
		old, oldCharts := lab.Read(newFolder+"case.json"), lab.Read(newFolder+"charts.json")
		step.edit()
		report := mustBuild(t, lab, generator.Options{Reason: step.reason})
		revision := publishedCase(lab).Revision
		if revision.Number != number+1 || revision.Reason.V != step.wantReason || revision.ParentSHA256.V != fmt.Sprintf("%x", sha256.Sum256([]byte(old))) {
			t.Errorf("step %d: the revision is %+v", number, revision)
		}
		kept := fmt.Sprintf("%srevisions/%d", newIndex, number)
		if lab.Read(kept+".json") != old || lab.Has(kept+".charts.json") != step.wantChartsBeside || step.wantChartsBeside && lab.Read(kept+".charts.json") != oldCharts {
			t.Errorf("step %d: the superseded record or its charts were not kept as they were", number)
		}
		if got := findingCodes(report); got != step.wantFindings {
			t.Errorf("step %d: findings %q", number, got)
		}
	}
	if page := lab.Read(newFolder + "index.en.html"); !strings.Contains(page, "main after all") || !strings.Contains(page, "412") {
		t.Error("the page does not show the history")
	}
}

func TestAutomaticReasonsAndWaivers(t *testing.T) {
	t.Parallel()
	lab := labtest.Example(t, newRun)
	lab.Remove(newSources + "warmup_validation.json")
	mustBuild(t, lab, generator.Options{})
	const correction = "correct: {reason: measured again, ttft_mean_s: 0.412}"
	for _, step := range []struct{ entry, want string }{
		{"waive: {warmup: checked by eye}", "checked by eye"},
		{"waive: {warmup: checked by eye}, " + correction, "measured again"},
		{correction, "A check is no longer waived. No value changed."},
		{"correct: {reason: not measured, cache_remaining_keys: null}", "not measured"},
		{"role: main", "A correction was taken back. No value changed. Values that are new: 1."},
	} {
		lab.Write("mkcatalog.yaml", overlay(step.entry))
		mustBuild(t, lab, generator.Options{})
		if got := publishedCase(lab).Revision.Reason.V; got != step.want {
			t.Errorf("after %s the reason is %q, want %q", step.entry, got, step.want)
		}
	}
}

func TestWhatMakesNoRevision(t *testing.T) {
	t.Parallel()
	lab := labtest.Example(t, newRun)
	mustBuild(t, lab, generator.Options{})
	lab.Write("mkcatalog.yaml", overlay("role: control"))
	mustBuild(t, lab, generator.Options{})
	want := lab.Files(newIndex)
	for name, edit := range map[string]func(){
		"the same bytes again": func() { lab.Write(newSources+"summary.json", lab.Read(newSources+"summary.json")) },
		"another case":         func() { lab.Replace(newSuite, "[", `[{"case_id": "`+laterCase+`"},`+"\n\n") },
		"the run's end":        func() { lab.Write("result/"+newRun+"/suite_complete.json", "{}") },
		"a lost site":          func() { lab.Remove(siteFolder) },
		"a lost cache":         func() { lab.Remove("experiments/.mkcatalog") },
		"a lost record":        func() { lab.Remove(newIndex + "case.json") },
		"an edited record":     func() { lab.Replace(newIndex+"case.json", `"control"`, `"main"`) },
		"an edited page":       func() { lab.Replace(newFolder+"case.json", `"number": 2`, `"number": 9`) },
		"a withdrawal that is taken back": func() {
			lab.Replace(newSuite, "[", `["`+laterCase+`",`)
			lab.Write("mkcatalog.yaml", overlay("withdrawn: for now"))
			mustBuild(t, lab, generator.Options{})
			lab.Write("mkcatalog.yaml", overlay("role: control"))
			mustBuild(t, lab, generator.Options{AllowRepublish: true})
		},
	} {
		edit()
		mustBuild(t, lab, generator.Options{Force: name == "the same bytes again", Reason: "unused"})
		if changed := labtest.Differences(want, lab.Files(newIndex)); len(changed) > 0 || lab.Read(newFolder+"case.json") != want["case.json"] {
			t.Fatalf("%s changed %q", name, changed)
		}
	}
}

func TestOtherCodeThatComputesTheSameRecordLeavesIt(t *testing.T) {
	t.Parallel()
	lab := labtest.Example(t, newRun)
	mustBuild(t, lab, generator.Options{})
	lab.Replace(newIndex+"case.json", publishedCase(lab).Revision.CodeSHA256, strings.Repeat("0", 64))
	lab.Remove(siteFolder)
	older := lab.Read(newIndex + "case.json")
	if mustBuild(t, lab, generator.Options{}); lab.Read(newFolder+"case.json") != older {
		t.Error("the record was rewritten")
	}

	lab.Replace(newIndex+"case.json", fmt.Sprintf(`"series_version": %d`, publishedCase(lab).SeriesVersion), `"series_version": 0`)
	lab.Remove(siteFolder)
	if mustBuild(t, lab, generator.Options{}); publishedCase(lab).Revision.Reason.V != "mkcatalog recomputed the case. No value changed." {
		t.Errorf("the revision is %+v", publishedCase(lab).Revision)
	}
	if !strings.Contains(lab.Read(newFolder+"index.html"), "mkcatalog 重新计算了本组。 没有数值发生变化。") {
		t.Error("the Chinese page does not give the reason in Chinese")
	}

	lab.Replace(newIndex+"case.json", `"schema_version": 1`, `"schema_version": 2`)
	mustRefuse(t, lab, generator.Options{}, "newer mkcatalog")
}
