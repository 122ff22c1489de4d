package input_test

import (
	"bytes"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/config"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input"
	"mkcatalog/generator/internal/privacy/allowlist"
)

// files are a case's. A name that starts with ../ is the run's, and mkcatalog.yaml the workspace's.
type files map[string]string

const (
	epoch      = int64(1_792_129_400_000_000_000)
	taskHeader = "operation,request_id,host,worker,phase,start_aligned_wall_ns,end_aligned_wall_ns,status,bytes,matched_tokens,source_host\n"
	hostsJSON  = `{"hosts": {"warmup": "40"}, "clock_offsets": {"40": {"hostname": "node-a", "offset_ns": "0"}, "156": {"hostname": "node-b", "offset_ns": "700000000"}}}`
)

func at(seconds float64) int64 { return epoch + int64(seconds*1e9) }

// get is a row under taskHeader.
func get(start, end float64, status string, size int) string {
	return fmt.Sprintf("get,r,156,0,benchmark,%d,%d,%s,%d,,40\n", at(start), at(end), status, size)
}

func source(t testing.TB, fsys fstest.MapFS, yaml string) *input.Source {
	t.Helper()
	cfg, err := config.Parse("mkcatalog.yaml", []byte(yaml))
	if err != nil {
		t.Fatal(err)
	}
	list, err := allowlist.Default()
	if err != nil {
		t.Fatal(err)
	}
	return &input.Source{FS: fsys, Config: cfg, Allowlist: list, Reserved: func(name string) bool { return name == "index.html" }}
}

func scan(t testing.TB, given files) *input.Workspace {
	t.Helper()
	fsys := fstest.MapFS{
		"result/run/suite_results.json": {Data: []byte(`[{"case_id": "c"}]`)},
		"result/run/c/summary.json":     {Data: []byte(`{"ttft_mean_s": 1}`)},
	}
	for name, text := range given {
		if inRun, ok := strings.CutPrefix(name, "../"); ok {
			fsys["result/run/"+inRun] = &fstest.MapFile{Data: []byte(text)}
		} else if name != "mkcatalog.yaml" {
			fsys["result/run/c/"+name] = &fstest.MapFile{Data: []byte(text)}
		}
	}
	w, err := input.Scan(t.Context(), source(t, fsys, given["mkcatalog.yaml"]), 1)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

// assessed is a case that was read and weighed.
type assessed struct {
	*catalog.Case
	t        testing.TB
	contents *input.Contents
	findings []finding.Finding
	copies   map[string]string
}

func read(t testing.TB, given files) assessed {
	t.Helper()
	run := scan(t, given).Runs[0]
	if len(run.Cases) == 0 {
		t.Fatalf("no case to read: %+v %+v", run.Excluded, run.Findings)
	}
	listing, err := run.Cases[0].List()
	if err != nil {
		t.Fatal(err)
	}
	a, written := assessed{t: t, copies: map[string]string{}}, map[string]*bytes.Buffer{}
	a.contents, err = run.Cases[0].Read(t.Context(), listing, func(name string) (io.Writer, error) {
		written[name] = &bytes.Buffer{}
		return written[name], nil
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range a.contents.Copied {
		a.copies[name] = written[name].String()
	}
	a.Case = a.contents.Record
	a.findings = slices.Concat(run.Findings, a.contents.Findings, catalog.Assess(a.Case, a.contents.Evidence))
	return a
}

var missing = math.NaN()

type metrics map[catalog.MetricID]float64

func (a assessed) wantMetrics(want metrics) {
	a.t.Helper()
	for id, value := range want {
		if got := a.Metrics.Get(id); got.Valid == math.IsNaN(value) || math.Abs(got.V-value) > 1e-9*value {
			a.t.Errorf("%s = %+v, want %v; findings: %+v", id, got, value, a.findings)
		}
	}
}

// wantCheck takes a verdict or a gap.
func (a assessed) wantCheck(id catalog.CheckID, want string) {
	a.t.Helper()
	if got := string(a.Checks[id]) + string(a.Unchecked[id]); got != want {
		a.t.Errorf("check %s is %s, want %s; findings: %+v", id, got, want, a.findings)
	}
}

// wantWarnings requires exactly these codes, and returns the first's finding.
func (a assessed) wantWarnings(want ...finding.Code) finding.Finding {
	a.t.Helper()
	var got []finding.Code
	warnings := slices.DeleteFunc(slices.Clone(a.findings), finding.Finding.IsNotice)
	for _, f := range warnings {
		got = append(got, f.Code)
	}
	if !slices.Equal(got, want) {
		a.t.Fatalf("warnings are %+v, want %v", warnings, want)
	}
	return append(warnings, finding.Finding{})[0]
}

// finding returns the first finding with a code.
func (a assessed) finding(code finding.Code) finding.Finding {
	a.t.Helper()
	i := slices.IndexFunc(a.findings, func(f finding.Finding) bool { return f.Code == code })
	if i < 0 {
		a.t.Fatalf("no %s among %+v", code, a.findings)
	}
	return a.findings[i]
}
