package generator_test

import (
	"cmp"
	"math"
	"os/exec"
	"reflect"
	"slices"
	"strings"
	"testing"

	"mkcatalog/generator"
	"mkcatalog/generator/internal/testkit/labtest"
)

// These types name the JSON afresh, so that a renamed field fails the test.
type (
	expectedCase struct {
		Status, Role string
		RepeatOf     *string `json:"repeat_of"`
		Metrics      map[string]*float64
		Network      struct{ Label *string }
		NetworkLabel *string                       `json:"network_label"`
		NPUBytes     map[string]map[string]float64 `json:"npu_bytes"`
	}
	listedRun struct {
		RunID    string `json:"run_id"`
		Status   string
		Cases    []struct{ Path string }
		Excluded []map[string]string
	}
)

func TestExampleGivesItsExpectedValues(t *testing.T) {
	t.Parallel()
	lab := labtest.Example(t)
	sources := lab.Files("result")
	report := mustBuild(t, lab, generator.Options{})
	var expected struct {
		Cases        map[string]expectedCase
		RunStatus    map[string]string `json:"run_status"`
		NotPublished map[string]string `json:"not_published"`
	}
	lab.ReadJSON("expected.json", &expected)

	for ref, want := range expected.Cases {
		checkCase(t, lab, ref, want)
	}
	var listed struct{ Runs []listedRun }
	lab.ReadJSON(siteFolder+"/catalog.json", &listed)
	var cases int
	var excluded []map[string]string
	for _, run := range listed.Runs {
		if want := cmp.Or(expected.RunStatus[run.RunID], "historical"); run.Status != want {
			t.Errorf("%s is %s, want %s", run.RunID, run.Status, want)
		}
		cases, excluded = cases+len(run.Cases), append(excluded, run.Excluded...)
	}
	if want := []map[string]string{{"case_id": "c06_65536_c1_f80_a001", "reason": "cleanup"}}; cases != len(expected.Cases) || !reflect.DeepEqual(excluded, want) {
		t.Errorf("the catalog has %d cases and excludes %v", cases, excluded)
	}
	if !slices.IsSortedFunc(listed.Runs[:2], func(a, b listedRun) int { return strings.Compare(b.RunID, a.RunID) }) {
		t.Error("the newest run is not first")
	}
	for ref := range expected.NotPublished {
		if lab.Has(siteFolder + "/runs/" + ref) {
			t.Errorf("%s is published", ref)
		}
	}
	if got := findingCodes(report); got != "check_failed" {
		t.Errorf("findings: %s", got)
	}
	if changed := labtest.Differences(sources, lab.Files("result")); len(changed) > 0 {
		t.Errorf("sources changed: %q", changed)
	}
	if lab.Has(siteFolder+"/kv-path.html") || lab.Has(newFolder+"key_timestamps.csv") || !lab.Has("experiments/v1/kv-path.html") {
		t.Error("the KV path page must be in the index alone, and the keys nowhere")
	}
	t.Run("coreutils", func(t *testing.T) {
		if _, err := exec.LookPath("sha256sum"); err != nil {
			t.Skip(err)
		}
		for _, dir := range []string{siteFolder, newFolder} {
			cmd := exec.CommandContext(t.Context(), "sha256sum", "-c", "SHA256SUMS")
			cmd.Dir = lab.Path(dir)
			if out, err := cmd.CombinedOutput(); err != nil {
				t.Errorf("in %s: %v\n%s", dir, err, out)
			}
		}
	})
}

func checkCase(t *testing.T, lab *labtest.Lab, ref string, want expectedCase) {
	t.Helper()
	folder := siteFolder + "/runs/" + ref + "/"
	var got expectedCase
	lab.ReadJSON(folder+"case.json", &got)
	if got.Status != want.Status || got.Role != want.Role || !reflect.DeepEqual(got.RepeatOf, want.RepeatOf) || !reflect.DeepEqual(got.Network.Label, want.NetworkLabel) {
		t.Errorf("%s is %+v, want %+v", ref, got, want)
	}
	for id, value := range want.Metrics {
		if v, present := got.Metrics[id]; !present || (v == nil) != (value == nil) || v != nil && math.Abs(*v-*value) > 1e-12**value {
			t.Errorf("%s: %s differs from expected.json", ref, id)
		}
	}
	if lab.Read(folder+"case.json") != lab.Read("experiments/v1/runs/"+strings.Replace(ref, "/", "/cases/", 1)+"/case.json") {
		t.Errorf("%s differs between the site and the index", ref)
	}
	var timeline struct {
		StepS  float64 `json:"step_s"`
		Series []struct {
			ID   string
			Mean []float64
		}
	}
	lab.ReadJSON(folder+"timeline.json", &timeline)
	areas := map[string]float64{}
	for _, series := range timeline.Series {
		for _, gbps := range series.Mean {
			areas[series.ID] += gbps * timeline.StepS * 1e9 / 8
		}
	}
	for host, counters := range want.NPUBytes {
		for counter, bytes := range counters {
			if id := "npu/" + host + "/" + strings.Replace(counter, "bytes", "gbps", 1); math.Abs(areas[id]-bytes) > 1e-5*bytes {
				t.Errorf("%s: the area under %s is %.0f bytes, want %.0f", ref, id, areas[id], bytes)
			}
		}
	}
}
