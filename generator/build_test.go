package generator_test

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"strings"
	"syscall"
	"testing"
	"time"

	"mkcatalog/generator"
	"mkcatalog/generator/internal/testkit/labtest"
)

func TestSameInputGivesSameBytes(t *testing.T) {
	t.Setenv("SOURCE_DATE_EPOCH", "1792459800")
	a, b := labtest.Example(t, newRun, legacyRun), labtest.Example(t, newRun, legacyRun)
	report := mustBuild(t, a, generator.Options{Jobs: 1})
	defer syscall.Umask(syscall.Umask(0o077))
	mustBuild(t, b, generator.Options{Jobs: 8})
	for _, folder := range []string{siteFolder, "experiments/v1"} {
		if differ := labtest.Differences(a.Files(folder), b.Files(folder)); len(differ) > 0 {
			t.Errorf("%q differ", differ)
		}
	}
	if info, err := os.Stat(b.Path(newFolder + "case.json")); err != nil || info.Mode() != 0o644 || report.GeneratedAt != "2026-10-20T09:30:00+08:00" {
		t.Errorf("file %v, error %v, generated at %s", info, err, report.GeneratedAt)
	}
}

// hookedFS passes each file that is opened through a function.
type hookedFS struct {
	fs.FS
	open func(name string, file fs.File) (fs.File, error)
}

func (h hookedFS) Open(name string) (fs.File, error) {
	file, err := h.FS.Open(name)
	if err != nil {
		return nil, err
	}
	return h.open(name, file)
}

func (h hookedFS) Lstat(name string) (fs.FileInfo, error) { return fs.Lstat(h.FS, name) }
func (h hookedFS) ReadLink(name string) (string, error)   { return fs.ReadLink(h.FS, name) }

// hookedFile calls a function before each read.
type hookedFile struct {
	fs.File
	read func() error
}

func (h hookedFile) Read(p []byte) (int, error) {
	if err := h.read(); err != nil {
		return 0, err
	}
	return h.File.Read(p)
}

func onRead(lab *labtest.Lab, suffix string, read func() error) generator.Options {
	return generator.Options{}.WithSource(hookedFS{os.DirFS(lab.Dir), func(name string, file fs.File) (fs.File, error) {
		if strings.HasSuffix(name, suffix) {
			return hookedFile{file, read}, nil
		}
		return file, nil
	}})
}

func TestOnlyWhatChangedIsRead(t *testing.T) {
	t.Parallel()
	lab := labtest.Example(t, newRun, legacyRun)
	mustBuild(t, lab, generator.Options{})
	before := lab.Files("experiments")
	report := mustBuild(t, lab, onRead(lab, ".csv", func() error { return errors.New("a trace was read again") }))
	if changed := labtest.Differences(before, lab.Files("experiments")); report.Read != 0 || report.FilesWritten != 0 || len(changed) > 0 {
		t.Errorf("with nothing to do, read %d cases and changed %q", report.Read, changed)
	}
	lab.Write(newSuite, `[{"case_id": "`+laterCase+`"}, {"case_id": "`+newCase+`", "accepted": true}]`)
	if report = mustBuild(t, lab, generator.Options{}); report.Read != 1 || report.Published != 4 {
		t.Errorf("with one new case, read %d and published %d", report.Read, report.Published)
	}
}

func TestAFailingDiskLeavesTheSite(t *testing.T) {
	t.Parallel()
	lab := labtest.Example(t, newRun)
	lab.Write(newSources+"server_metrics_export.json.gz", "x")
	mustBuild(t, lab, generator.Options{})
	for _, file := range []string{"manifest.json", "summary.json", "kv_tasks.csv", "key_timestamps.csv", ".gz"} {
		opts := onRead(lab, file, func() error { return &fs.PathError{Op: "read", Path: file, Err: syscall.EIO} })
		opts.Force, opts.AllowRemovals = true, true
		mustRefuse(t, lab, opts, "input/output error")
	}
}

func TestASourceThatGrowsIsNotUsed(t *testing.T) {
	t.Parallel()
	lab := labtest.Example(t, newRun)
	const tasks = newSources + "kv_tasks.csv"
	whole := lab.Read(tasks)
	lab.Write(tasks, whole[:strings.LastIndex(whole, "\nget")+1])
	report := mustBuild(t, lab, onRead(lab, "kv_tasks.csv", func() error { return os.WriteFile(lab.Path(tasks), []byte(whole), 0o644) }))
	if got := findingCodes(report); got != "file_changing" || lab.Has(newFolder+"kv_tasks.csv") {
		t.Errorf("findings: %s", got)
	}
	if report = mustBuild(t, lab, generator.Options{}); findingCodes(report) != "" || !lab.Has(newFolder+"kv_tasks.csv") {
		t.Errorf("once it is whole, findings: %s", findingCodes(report))
	}
}

func TestInterruptionLeavesTheSite(t *testing.T) {
	t.Parallel()
	lab := labtest.Example(t, newRun)
	mustBuild(t, lab, generator.Options{})
	lab.Write("mkcatalog.yaml", "title: changed")
	before := lab.Files("experiments")
	ctx, cancel := context.WithCancel(t.Context())
	_, err := generator.Build(ctx, optionsFor(lab, onRead(lab, "traffic_rates.csv", func() error { cancel(); return nil })))
	if changed := labtest.Differences(before, lab.Files("experiments")); !errors.Is(err, context.Canceled) || len(changed) > 0 {
		t.Errorf("error %v, changed %q", err, changed)
	}
}

func TestAPublishedCaseDoesNotJustDisappear(t *testing.T) {
	t.Parallel()
	for name, damage := range map[string]func(*labtest.Lab){
		"vanished run":      func(lab *labtest.Lab) { lab.Remove("result/" + newRun) },
		"vanished case":     func(lab *labtest.Lab) { lab.Remove(newSources) },
		"unlisted case":     func(lab *labtest.Lab) { lab.Write(newSuite, "[]") },
		"unreadable suite":  func(lab *labtest.Lab) { lab.Write(newSuite, "[") },
		"unreadable result": func(lab *labtest.Lab) { lab.Write(newSources+"summary.json", "") },
		"failed check":      func(lab *labtest.Lab) { lab.Write(newSources+"cleanup.json", `{"remaining_keys": 1}`) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			lab := labtest.Example(t, newRun, legacyRun)
			mustBuild(t, lab, generator.Options{})
			damage(lab)
			withdrawal := overlay(`withdrawn: "say why"`)
			mustRefuse(t, lab, generator.Options{}, strings.TrimSpace(withdrawal))

			lab.Write("mkcatalog.yaml", withdrawal)
			mustBuild(t, lab, generator.Options{})
			if !strings.Contains(lab.Read(siteFolder+"/catalog.json"), `"reason": "withdrawn"`) || lab.Has(newFolder+"case.json") || !lab.Has(newIndex+"case.json") {
				t.Error("a withdrawn case must be listed as such, off the site, and still in the index")
			}
		})
	}
}

func TestAnEmptySiteIsNeverWritten(t *testing.T) {
	t.Parallel()
	lab := labtest.Example(t, newRun)
	lab.Write(newSuite, "[]")
	mustRefuse(t, lab, generator.Options{}, "nothing to publish")
	if lab.Has("experiments") {
		t.Error("a first build that failed left a folder")
	}
	lab.Write(newSuite, `["`+newCase+`"]`)
	mustBuild(t, lab, generator.Options{})
	lab.Write(newSuite, "[]")
	mustRefuse(t, lab, generator.Options{AllowRemovals: true}, "nothing to publish")
}

func TestOutputsStayClearOfSources(t *testing.T) {
	t.Parallel()
	lab := labtest.Example(t, newRun)
	if err := os.Symlink("result", lab.Path("alias")); err != nil {
		t.Fatal(err)
	}
	for _, out := range []string{".", "result/site", "alias/site", "experiments", "experiments/v1/site", "notes"} {
		mustRefuse(t, lab, generator.Options{Out: lab.Path(out), Adopt: true}, "overlap")
	}
}

func TestAdoptingDoesNotHideAnUnreadableSite(t *testing.T) {
	t.Parallel()
	lab := labtest.Example(t, newRun)
	mustBuild(t, lab, generator.Options{})
	lab.Write("experiments/taken", "a file where the index should be")
	mustRefuse(t, lab, generator.Options{Index: lab.Path("experiments/taken"), Adopt: true}, "not a directory")
}

func TestWarningsAcrossCases(t *testing.T) {
	t.Parallel()
	lab := labtest.Example(t, newRun)
	lab.Write(newSuite, `["`+newCase+`", "`+laterCase+`"]`)
	lab.Replace("result/"+newRun+"/manifest.json", `156-2"`, `156-1", "repeat_of": "other_run/c01"`)
	mustRefuse(t, lab, generator.Options{Strict: true}, "warnings: 2")
	if got := findingCodes(mustBuild(t, lab, generator.Options{})); got != "namespace_reused repeat_dangling" {
		t.Errorf("findings: %s", got)
	}
}

func TestARewriteWithTheSameSizeAndTimeIsSeen(t *testing.T) {
	t.Parallel()
	lab := labtest.Example(t, newRun)
	const summary = newSources + "summary.json"

	stamp := time.Unix(1792459800, 0)
	for _, ttft := range []string{"2", "3"} {
		lab.Write(summary, `{"ttft_mean_s": `+ttft+`}`)
		if err := os.Chtimes(lab.Path(summary), stamp, stamp); err != nil {
			t.Fatal(err)
		}
		if mustBuild(t, lab, generator.Options{}); !strings.Contains(lab.Read(newFolder+"case.json"), `"ttft_mean_s": `+ttft+",") {
			t.Errorf("TTFT %s was not published", ttft)
		}
	}
}

func TestQuietDamageWarns(t *testing.T) {
	t.Parallel()
	for want, damage := range map[string]func(*labtest.Lab){
		"manifest_changed": func(lab *labtest.Lab) { lab.Remove("result/" + newRun + "/manifest.json") },
		"setting_unused": func(lab *labtest.Lab) {
			lab.Write("mkcatalog.yaml", strings.Replace(overlay("withdrawn: x"), "_a001", "", 1))
		},
		"attempts_twice": func(lab *labtest.Lab) {
			retry := strings.Replace(newCase, "a001", "a002", 1)
			lab.Write(newSuite, `["`+newCase+`", "`+retry+`"]`)
			for name, text := range lab.Files(newSources) {
				lab.Write("result/"+newRun+"/"+retry+"/"+name, text+"\n") // the same bytes would be another warning
			}
		},
	} {
		lab := labtest.Example(t, newRun)
		mustBuild(t, lab, generator.Options{})
		damage(lab)
		if got := findingCodes(mustBuild(t, lab, generator.Options{})); got != want {
			t.Errorf("findings are %q, want %s", got, want)
		}
	}
}

func TestThePasteBlockKeepsWhatIsMappedAlready(t *testing.T) {
	t.Parallel()
	lab := labtest.New(t, map[string]string{
		"result/r/suite_results.json": `["a", "b"]`,
		"result/r/a/summary.json":     `{"ttft_avg": 1}`,
		"result/r/b/summary.json":     `{"steady_ttft_s": 2}`,
		"mkcatalog.yaml":              "names: {summary.json: {ttft_mean_s: ttft_avg}}",
	})
	report, err := generator.Check(t.Context(), optionsFor(lab, generator.Options{}), "")
	if want := "names:\n  summary.json:\n    ttft_mean_s: [steady_ttft_s, ttft_avg]  # in s"; err != nil || report.Paste != want {
		t.Fatalf("error %v, block:\n%s", err, report.Paste)
	}
	lab.Write("mkcatalog.yaml", report.Paste)
	mustBuild(t, lab, generator.Options{Strict: true})
}
