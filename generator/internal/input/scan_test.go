package input_test

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input"
)

// fates lists what became of each of a run's cases and folders.
func fates(run *input.Run) string {
	var all []string
	for _, c := range run.Cases {
		all = append(all, c.ID)
	}
	for _, e := range run.Excluded {
		all = append(all, e.CaseID+":"+string(e.Reason))
	}
	for _, s := range run.Skipped {
		all = append(all, s.Name+":skipped")
	}
	return strings.Join(all, " ")
}

func TestWhichCasesAreRead(t *testing.T) {
	for suite, want := range map[string]string{
		`["c"]`:                                   "c",
		`{"cases": [{"name": "c"}]}`:              "c",
		`{"cases": {"c": {"status": "passed"}}}`:  "c",
		`[{"case_id": "c", "status": "curious"}]`: "c",
		`[]`: "c:skipped",
		`[{"case_id": "c", "accepted": "False"}]`:                 "c:not_accepted",
		`[{"case_id": "c", "status": "FAILED"}]`:                  "c:not_accepted",
		`[{"case_id": "c", "accepted": false}, {"case_id": "c"}]`: "c",
		`{"cases": 1, "results": ["c"]}`:                          "c",
		`{"c": {"accepted": true}}`:                               "c",
		`[{"case": 1, "name": "/data/result/run/c"}]`:             "c",
		`["c", "gone"]`:                     "c gone:folder_missing",
		`["c", "C"]`:                        "c C:id_collision",
		`["c", "../run", ".", "a\u0007b"]`:  "c ../run:unsafe_id .:unsafe_id a\ab:unsafe_id",
		`["c", "index.html"]`:               "c index.html:unsafe_id",
		`["c", "pass` + `word=hunter2abc"]`: "c [withheld]:unsafe_id",
		`[{"case_id": "c"}`:                 "c:run_unreadable",
		`[{"where": "upstairs"}]`:           "c:run_unreadable",
		`{"count": 1}`:                      "c:run_unreadable",
		`7`:                                 "c:run_unreadable",
	} {
		run := scan(t, files{"../suite_results.json": suite, "../._c/x": "", "../__MACOSX/x": "", "../c.tmp/x": ""}).Runs[0]
		if got := fates(run); got != want {
			t.Errorf("%s gives %q, want %q", suite, got, want)
		}
		if run.Unreadable && len(run.Findings) == 0 {
			t.Errorf("%s is unreadable without a finding", suite)
		}
	}
}

func TestARetryFulfilsItsPlanEntry(t *testing.T) {
	given := files{
		"../manifest.json":       `{"cases": [{"case_id": "c_a001", "requests": 7}, {"case_id": "d_a001"}]}`,
		"../suite_results.json":  `["c_a002"]`,
		"../c_a002/summary.json": `{}`,
	}
	if record := scan(t, given).Runs[0].Record; !record.Planned.Is(2) || !slices.Equal(record.Pending, []string{"d_a001"}) {
		t.Errorf("planned %v, pending %v", record.Planned, record.Pending)
	}
	if got := read(t, given).Plan.Requests; !got.Is(7) {
		t.Errorf("requests = %v", got)
	}
}

func TestCreatedAt(t *testing.T) {
	for manifest, want := range map[string]string{
		`{"created_at": "2026-10-20 09:30:00"}`:                                "2026-10-20T09:30:00+08:00",
		`{"created_at": "2026-10-20T09:30:00.5+0800"}`:                         "2026-10-20T09:30:00+08:00",
		`{"created_at": "2026-10-20T01:30:00Z"}`:                               "2026-10-20T09:30:00+08:00",
		`{"created_at": 1792459800}`:                                           "2026-10-20T09:30:00+08:00",
		`{"created_at": "2026/10/20 9:30", "timezone": "America/Los_Angeles"}`: "2026-10-20T09:30:00-07:00",
		`{"created_at": "01/02/2026"}`:                                         "",
	} {
		if got := scan(t, files{"../manifest.json": manifest}).Runs[0].Record.CreatedAt.V; got != want {
			t.Errorf("%s gives %q, want %q", manifest, got, want)
		}
	}
}

func TestEveryFolderIsAccountedFor(t *testing.T) {
	listed := &fstest.MapFile{Data: []byte(`[]`)}
	w, err := input.Scan(t.Context(), source(t, fstest.MapFS{
		"result/old_20260101_080000/suite_results.json": listed,
		"result/Twin/suite_results.json":                listed,
		"result/twin/suite_results.json":                listed,
		"result/observed_1/kv_tasks.csv":                {},
		"result/plots/a.png":                            {},
		"result/link":                                   {Mode: fs.ModeSymlink, Data: []byte("twin")},
		"result/README.txt":                             {},
	}, `runs: {typo: {role: control}, twin2: {cases: {c: {withdrawn: typo}}}, Twin: {network_from: nowhere}}`), 2)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, run := range w.Runs {
		got = append(got, fmt.Sprint(run.Record.RunID, " ", run.Record.Status, " ", run.Record.CreatedAt.V, fates(run)))
	}
	for _, skip := range w.Skipped {
		got = append(got, skip.Name+" "+string(skip.Reason))
	}
	want := []string{
		"Twin in_progress ", "observed_1 historical observed", "old_20260101_080000 in_progress 2026-01-01T08:00:00+08:00",
		"link ", "twin id_collision", "plots ",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if len(w.Findings) != 3 || w.Findings[0].Code != finding.SettingUnused || w.Findings[1].Args["setting"] != "runs: twin2: cases: c" {
		t.Errorf("findings are %+v", w.Findings)
	}
}
