package generator_test

import (
	"crypto/sha256"
	"fmt"
	"os"
	"strings"
	"testing"

	"mkcatalog/generator"
	"mkcatalog/generator/internal/durable"
	"mkcatalog/generator/internal/testkit/labtest"
)

// hostedLab is a small workspace, with a web host in its folder www.
type hostedLab struct {
	*labtest.Lab
	t *testing.T
}

func newHostedLab(t *testing.T) hostedLab {
	t.Parallel()
	l := hostedLab{labtest.New(t, nil), t}
	l.addRun("r", "Trial for "+canary+" and Initech", "a", "b")
	return l
}

func (l hostedLab) addRun(id, title string, cases ...string) {
	l.Write("result/"+id+"/manifest.json", `{"title": "`+title+`", "image": "i"}`)
	l.Write("result/"+id+"/suite_results.json", `["`+strings.Join(cases, `", "`)+`"]`)
	for _, c := range cases {
		l.Write("result/"+id+"/"+c+"/summary.json", `{"ttft_mean_s": 2}`)
	}
}

func (l hostedLab) build(config string, opts generator.Options) {
	l.t.Helper()
	l.Write("mkcatalog.yaml", config)
	mustBuild(l.t, l.Lab, opts)
}

func (l hostedLab) deliver(allowRepublish bool) error {
	_, err := generator.Switch(l.t.Context(), generator.SwitchOptions{From: l.Path(siteFolder), Root: l.Path("www"), AllowRepublish: allowRepublish})
	return err
}

func (l hostedLab) publish(config string, opts generator.Options) {
	l.t.Helper()
	l.build(config, opts)
	l.want("", l.deliver(false))
}

func (l hostedLab) rollback() error {
	_, err := generator.Rollback(l.t.Context(), l.Path("www"))
	return err
}

// want requires an error with a text, or for "" no error.
func (l hostedLab) want(text string, err error) {
	l.t.Helper()
	if (err == nil) != (text == "") || err != nil && !strings.Contains(err.Error(), text) {
		l.t.Fatalf("got %v, want %q", err, text)
	}
}

// backUp returns a function that puts a folder back as it is now.
func (l hostedLab) backUp(folder string) func() {
	files := l.Files(folder)
	return func() {
		l.Remove(folder)
		for name, text := range files {
			l.Write(folder+"/"+name, text)
		}
	}
}

const plain = "title: Lab"

// withholdings are configurations, with what the lab's and the host's refusals say of each.
var withholdings = map[string]struct{ config, inLab, onHost string }{
	"a case": {"runs: {r: {cases: {b: {withdrawn: x}}}}", "r/b was withdrawn", "r/b, which was withdrawn"},
	"a run":  {"runs: {r: {withdrawn: x}}", "r was withdrawn", "r, which was withdrawn"},
	"a text": {"redact: [" + canary + "]", "redact", "a text that was redacted"},
}

func TestWithholdingIsOneWayUntilSomeoneSaysOtherwise(t *testing.T) {
	for name, w := range withholdings {
		t.Run(name, func(t *testing.T) {
			l := newHostedLab(t)
			l.addRun("other", "t", "a")
			l.publish(plain, generator.Options{})
			restoreIndex := l.backUp("experiments/v1")
			for range 2 { // the second time, the host has seen it republished
				l.publish(w.config, generator.Options{})
				l.want(w.onHost, l.rollback())
				l.Write("mkcatalog.yaml", plain)
				mustRefuse(t, l.Lab, generator.Options{}, w.inLab)
				restoreIndex()
				mustRefuse(t, l.Lab, generator.Options{Force: true, AllowRemovals: true}, w.inLab)
				l.build(w.config, generator.Options{})
				l.publish(plain, generator.Options{AllowRepublish: true})
				if !l.Has("www/current/runs/r/b/case.json") || !strings.Contains(l.Read("www/current/catalog.json"), canary) {
					t.Fatal("it was not published again")
				}
				l.publish(plain, generator.Options{})
			}
		})
	}
}

func TestARestoredIndexForgetsNeitherATextNorTheAllowlist(t *testing.T) {
	l := newHostedLab(t)
	l.build(plain, generator.Options{})
	restoreIndex := l.backUp("experiments/v1")
	l.Write("narrow.yaml", "files: {case: []}")
	narrow := generator.Options{Allowlist: l.Path("narrow.yaml")}
	l.build("redact: ["+canary+"]", narrow)
	restoreIndex()
	mustRefuse(t, l.Lab, generator.Options{}, "the allowlist was narrow.yaml")
	l.Write("mkcatalog.yaml", "redact: [Globex]") // the older file, with a new text in it
	mustRefuse(t, l.Lab, narrow, canary+`" was redacted`)
}

func TestWhatIsWithheldFitsItsSchema(t *testing.T) {
	l := newHostedLab(t)
	l.build(plain, generator.Options{})
	l.build("{redact: [Initech, Globex], runs: {r: {cases: {b: {withdrawn: x}}}}}", generator.Options{})
	compileSchema(t, "withheld")("withheld.json", l.Read(siteFolder+"/withheld.json"))
}

func TestTheHostRefusesASiteFromABackup(t *testing.T) {
	for name, w := range withholdings {
		t.Run(name, func(t *testing.T) {
			l := newHostedLab(t)
			l.addRun("other", "t", "a", "b")
			l.publish(plain, generator.Options{})
			restore := l.backUp("experiments")
			l.publish(w.config, generator.Options{})

			// As many decisions as the live site has are not the same decisions.
			restore()
			l.addRun("next", "t", "a")
			l.build("{redact: [Initech], runs: {other: {cases: {b: {withdrawn: x}}}}}", generator.Options{})
			l.want(w.onHost, l.deliver(false))

			restore()
			l.publish(w.config, generator.Options{})

			restore()
			l.build(plain, generator.Options{})
			l.want("--allow-republish", l.deliver(false))
			l.want("", l.deliver(true))
			l.publish("title: Later", generator.Options{})
		})
	}
}

func TestTheHostRemembersAWithdrawalThatNoReleaseMentions(t *testing.T) {
	l := newHostedLab(t)
	l.publish(plain, generator.Options{})
	restore := l.backUp("experiments")
	l.addRun("private", "t", "a")
	l.publish("runs: {private: {withdrawn: x}}", generator.Options{})
	restore()
	l.Remove("result/private")
	l.publish("title: Restored", generator.Options{})
	l.addRun("private", "t", "a")
	l.build(plain, generator.Options{})
	l.want("private, which was withdrawn", l.deliver(false))
}

func TestTheHostKeepsALiveCasesRevisions(t *testing.T) {
	l := newHostedLab(t)
	correct := func(seconds int) string {
		return fmt.Sprintf("runs: {r: {cases: {a: {correct: {reason: x, ttft_mean_s: %d}}}}}", seconds)
	}
	l.publish(plain, generator.Options{})
	restore := l.backUp("experiments")
	l.publish(correct(3), generator.Options{})
	restore()
	for _, config := range []string{"title: Behind", correct(4), correct(5)} {
		l.build(config, generator.Options{})
		l.want("r/a without its live revision 2", l.deliver(false))
	}
	l.want("", l.rollback())
}

func TestARollbackIsRefusedOnlyIfItMayServeTheText(t *testing.T) {
	l := newHostedLab(t)
	l.publish(plain, generator.Options{})
	l.addRun("new", "For Globex", "a")
	l.publish("redact: [Globex]", generator.Options{})
	l.want("", l.rollback())

	// A text that is corrected as it is listed leaves no mark, and the release before still holds it.
	l.publish("{redact: [Globex, "+canary+"], runs: {r: {title: Trial}}}", generator.Options{})
	l.want("a text that was redacted", l.rollback())
}

func TestAnEmptyMapIsDeliberateUnlessAFlagWasForgotten(t *testing.T) {
	l := newHostedLab(t)
	const config = "{redact: [Initech], allowlist: strict.yaml, runs: {r: {cases: {b: {withdrawn: x}}}}}"
	l.Write("strict.yaml", "files: {}")
	l.Write("lab.yaml", config)
	l.publish("{}", generator.Options{Config: l.Path("lab.yaml")})
	mustRefuse(t, l.Lab, generator.Options{}, "The last build read lab.yaml")
	l.publish(config, generator.Options{})
	l.publish("# nothing any more\n{}\n", generator.Options{})
}

func TestAWaitingBuildReadsTheSettingsOnceItHasTheLock(t *testing.T) {
	l := newHostedLab(t)
	l.build(plain, generator.Options{})
	other, err := durable.TryLock(l.Path("experiments/.mkcatalog/lock"))
	l.want("", err)
	l.build(plain, generator.Options{Waiting: func() {
		l.Write("mkcatalog.yaml", withholdings["a case"].config)
		l.want("", other.Unlock())
	}})
	if l.Has(siteFolder + "/runs/r/b/case.json") {
		t.Error("the case that was withdrawn meanwhile is published")
	}
}

func TestOfAWithdrawnRunOnlyTheIDRemains(t *testing.T) {
	l := newHostedLab(t)
	l.Write("result/private/manifest.json", strings.ReplaceAll(`{"title": "§", "created_at": "2019-03-04T09:00:00+08:00", "model": {"name": "§"},
		"image": "§", "network": {"label": "25G", "source": "§"}, "hosts": {"warmup": "§"}, "factors": {"§": "§"}, "cases": [{"case_id": "§"}]}`, "§", "Globex"))
	l.Write("result/private/NOTES.md", "Globex")
	l.build("{factors: {Globex: {label: Globex}}, runs: {r: {network_from: private}, private: {withdrawn: Globex, cases: {Globex: {withdrawn: x}}}}}", generator.Options{})
	for name, text := range l.Files(siteFolder) {
		if strings.Contains(text, "Globex") || strings.Contains(text, "2019-03-04") {
			t.Errorf("%s tells of the withdrawn run", name)
		}
	}
	if got := l.Read(siteFolder + "/catalog.json"); strings.Count(got, "25G") != 1 {
		t.Errorf("only the run that borrows the network should have its label:\n%s", got)
	}
	if !strings.Contains(l.Read(siteFolder+"/runs/private/index.en.html"), "withdrawn") {
		t.Error("the run's page does not say that it is withdrawn")
	}
}

func TestANameThatHoldsARedactedTextMustGo(t *testing.T) {
	l := newHostedLab(t)
	l.addRun("for_"+canary, "t", "a")
	l.addRun("s", "t", "a", canary+"_1")
	l.Write("result/r/a/charts/"+canary+".svg", drawing("x"))
	l.publish(plain, generator.Options{})
	config := "redact: [" + canary + "]\nruns:\n"
	for _, step := range [][2]string{
		{`"for_` + canary + `"`, "  for_" + canary + ": {withdrawn: x}\n"},
		{`"s/` + canary + `_1"`, "  s: {cases: {" + canary + "_1: {withdrawn: x}}}\n"},
		{"charts/" + canary + ".svg", "  r: {ignore: [charts/" + canary + ".svg]}\n"},
	} {
		l.Write("mkcatalog.yaml", config)
		mustRefuse(t, l.Lab, generator.Options{AllowRepublish: true}, step[0])
		config += step[1]
	}
	l.publish(config, generator.Options{})
	requireNoCanary(t, l.Lab, siteFolder)
	if report := mustBuild(t, l.Lab, generator.Options{}); report.FilesWritten > 0 {
		t.Errorf("a second build wrote %d files", report.FilesWritten)
	}
}

func TestRedactionCoversEveryInput(t *testing.T) {
	t.Parallel()
	const secretive = `R&D <` + canary + `> "华东_50%"`
	quoted := strings.ReplaceAll(secretive, `"`, `\"`)
	fill := strings.NewReplacer("§", canary, "¶", quoted, "@@", "179246080")
	const tasks = `operation,task_id,request_id,host,worker,status,start_aligned_wall_ns,end_aligned_wall_ns,bytes
lookup,§1,§r,§a,§w,ok,@@0000000000,@@0100000000,
get,§2,§r,§a,§w,ok,@@0100000000,@@1000000000,125000000
get,§3,"§,s",§a,§v,ok,@@0100000000,@@9000000000,125000000
get,§4,§t,§a,§v,error,@@0100000000,@@9000000000,125000000
`
	lab := labtest.New(t, nil)
	for name, text := range map[string]string{
		"mkcatalog.yaml": `{title: "¶", author: "¶", url: "https://§.example.org/", intro: notes/a.md, kv_path: {publish: true},
			factors: {§: {label: "¶", unit: §}}, redact: ["¶", §, Globex, 10.0.0],
			runs: {r: {cases: {c: {correct: {reason: "¶", ttft_mean_s: 30}, waive: {store: "¶"}}}}, s: {image: Globex}}}`,
		"result/r/manifest.json": `{"title": "¶", "model": {"name": "§", "revision": "§"}, "image": "§", "protocol": "§",
			"network": {"label": "§", "source": "¶"}, "hosts": {"warmup": "§b", "benchmark": "§a"}, "factors": {"§": 5, "customer": "¶"},
			"clock_offsets": {"§a": {"offset_ns": "5", "hostname": "§.lan"}}, "cases": [{"case_id": "c"}, {"case_id": "` + strings.Repeat("x", 72) + `§"}]}`,
		"result/r/suite_results.json":                `["c"]`,
		"result/r/c/summary.json":                    `{"ttft_mean_s": 20, "input_tokens": 16384, "concurrency": 1}`,
		"result/r/c/benchmark_store_validation.json": `{"passed": false}`,
		"result/r/c/kv_tasks.csv":                    tasks,
		"result/r/c/store_handlers.csv":              tasks,
		"result/r/c/key_timestamps.csv":              "key,operation,host,status\n§k,get,§a,ok\n",
		"result/r/c/traffic_rates.csv": "host,npu,start_aligned_wall_ns,end_aligned_wall_ns,tx_gbps,rx_gbps,§_ms\n" +
			"§a,§p,@@0000000000,@@9000000000,1,9,1\n§a,§q,@@0000000000,@@9000000000,1,0,1\n§b,§p,@@0000000000,@@9000000000,9,1,1\n",
		"result/r/c/server_metrics_export.json": `{"metrics": {"vllm:prompt_tokens": {"series": [{"endpoint_url": "http://§:8000/metrics",
			"labels": {"engine": "§"}, "timeslices": [{"start_ns": @@0000000000, "end_ns": @@1000000000, "total": 5}]}]}}}`,
		"result/r/c/charts/a.svg":     drawing("for §"),
		"result/r/NOTES.md":           "§(2026): Canary**7f3aQ**, &#67;anary7f3aQ, Canary\n7f3aQ and [a link](https://example.org/%43anary7f3aQ).",
		"notes/a.md":                  "# For §\n\n§: the customer\n\n`§` ![§](a.svg)",
		"notes/a.svg":                 drawing("§"),
		"result/s/manifest.json":      `{}`,
		"result/s/suite_results.json": `["c"]`,
		"result/s/c/summary.json":     `{"ttft_mean_s": 20}`,
	} {
		lab.Write(name, fill.Replace(text))
	}
	report := mustBuild(t, lab, generator.Options{Reason: canary})
	for _, format := range []string{"html", "perfetto"} {
		if _, err := generator.Export(t.Context(), generator.ExportOptions{Site: report.Site, Ref: "r/c", Format: format, File: lab.Path(siteFolder + "/../" + format)}); err != nil {
			t.Fatal(err)
		}
		lab.Write("passed-on/"+format, lab.Read("experiments/"+format))
	}
	page, err := generator.KVPath(t.Context(), optionsFor(lab, generator.Options{}))
	if err != nil {
		t.Fatal(err)
	}
	lab.Write("passed-on/kv-path.html", string(page))

	for _, folder := range []string{siteFolder, "passed-on"} {
		for name, text := range lab.Files(folder) {
			for _, part := range []string{"canary7f", "7f3aq", "华东", "globex", fmt.Sprintf("%x", sha256.Sum256([]byte(canary)))[:12]} {
				if i := strings.Index(strings.ToLower(text), part); i >= 0 {
					t.Errorf("%s holds %q", name, text[max(i-40, 0):i+len(part)])
				}
			}
		}
	}
	for file, want := range map[string]string{
		"runs/r/c/kv_tasks.csv": `"[withheld-2],s"`, "runs/r/c/charts/a.svg": "for [withheld-2]", "runs/r/c/case.json": `"image": "[withheld-2]"`,
		"runs/s/c/case.json": `"image": "[withheld-3]"`, "runs/r/index.html": "(2026)", "index.html": "the customer",
	} {
		if !strings.Contains(lab.Read(siteFolder+"/"+file), want) {
			t.Errorf("%s lacks %q", file, want)
		}
	}
}

// A text may be one of our own words, or stand by chance in a number or a hash.
func TestRedactionBreaksNoMarkupAndNoNumber(t *testing.T) {
	t.Parallel()
	lab := labtest.Example(t, newRun)
	mustBuild(t, lab, generator.Options{})
	before := lab.Files(newFolder)
	lab.Write("mkcatalog.yaml", "redact: [class, ttft, gbps, ARM, main, '7925', "+publishedCase(lab).Sources[0].SHA256[20:26]+"]")
	mustBuild(t, lab, generator.Options{})
	if changed := labtest.Differences(before, lab.Files(newFolder)); len(changed) > 0 {
		t.Errorf("%q changed", changed)
	}
}

func TestNoBuildDeletesTheLastCopyOfARevision(t *testing.T) {
	l := newHostedLab(t)
	l.build(plain, generator.Options{})
	restoreIndex := l.backUp("experiments/v1")
	l.build("runs: {r: {correct: {reason: x, ttft_mean_s: 3}}}", generator.Options{})
	l.build("runs: {r: {correct: {reason: x, ttft_mean_s: 4}}}", generator.Options{})
	before := l.Files(siteFolder + "/runs/r")
	restoreIndex()
	l.build("runs: {r: {cases: {b: {withdrawn: x}}}}", generator.Options{})
	for inIndex, inSite := range map[string]string{
		"a/revisions/2.json": "a/revisions/2.json", "a/revisions/3.json": "a/case.json",
		"b/revisions/1.json": "b/revisions/1.json", "b/revisions/2.json": "b/revisions/2.json", "b/case.json": "b/case.json",
	} {
		if l.Read("experiments/v1/runs/r/cases/"+inIndex) != before[inSite] {
			t.Errorf("the index's %s is not the site's %s", inIndex, inSite)
		}
	}
}

func TestASharedFolderStaysShared(t *testing.T) {
	l := newHostedLab(t)
	if err := os.Chmod(l.Dir, os.ModeSetgid|0o775); err != nil {
		t.Fatal(err)
	}
	l.build(plain, generator.Options{})
	for _, name := range []string{siteFolder + "/runs/r/.nfs000a", "experiments/v1/.nfs000b"} {
		l.Write(name, "left by a file that was open")
	}
	if found, err := generator.Verify(t.Context(), l.Path(siteFolder)); err != nil {
		t.Error(found.Mismatches)
	}
	l.build("title: Again", generator.Options{})
	for _, folder := range []string{"experiments", "experiments/.mkcatalog", "experiments/v1/runs/r/cases/a", siteFolder + "/runs/r/a/revisions"} {
		if info, err := os.Stat(l.Path(folder)); err != nil || info.Mode() != os.ModeDir|os.ModeSetgid|0o775 {
			t.Errorf("%s: %v, %v", folder, info.Mode(), err)
		}
	}
}
