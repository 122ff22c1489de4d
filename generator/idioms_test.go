package generator_test

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"mkcatalog/generator"
	"mkcatalog/generator/internal/testkit/labtest"
)

func idiom(t *testing.T, name string) *labtest.Lab {
	lab := labtest.New(t, nil)
	if err := os.CopyFS(lab.Dir, os.DirFS(filepath.Join(labtest.Root(), "testdata", "idioms", name))); err != nil {
		t.Fatal(err)
	}
	return lab
}

// shownValues returns what the site says of a case, under the names of truth.json.
func shownValues(lab *labtest.Lab, folder string) map[string]any {
	var c struct {
		Role          string
		Network       struct{ Label any }
		Plan, Metrics map[string]any
		MACBytes      map[string]map[string]any `json:"mac_bytes"`
	}
	var timeline struct {
		Series []struct {
			ID   string
			Mean []float64
		}
	}
	lab.ReadJSON(folder+"/case.json", &c)
	lab.ReadJSON(folder+"/timeline.json", &timeline)
	shown := map[string]any{
		"role": c.Role, "network": c.Network.Label, "ttft_p50_s": c.Metrics["ttft_median_s"],
		"source_tx_bytes": c.MACBytes["40"]["tx_bytes"], "receiver_rx_bytes": c.MACBytes["156"]["rx_bytes"],
	}
	for _, series := range timeline.Series {
		if name, wanted := map[string]string{"npu/40/tx_gbps": "source_tx_peak_gbps", "npu/156/rx_gbps": "receiver_rx_peak_gbps"}[series.ID]; wanted {
			shown[name] = slices.Max(series.Mean)
		}
	}
	for _, values := range []map[string]any{c.Plan, c.Metrics} {
		for name, value := range values {
			shown[name] = value
		}
	}
	return shown
}

// score fails the test for each wrong value, and returns the names of the missing ones.
func score(t *testing.T, lab *labtest.Lab) string {
	var truths []map[string]any
	lab.ReadJSON("truth.json", &truths)
	var missing []string
	for _, truth := range truths {
		folder := siteFolder + "/runs/" + truth["run_id"].(string) + "/" + truth["case_id"].(string)
		if lab.Has(folder) != truth["publish"] {
			t.Fatalf("%s is published: %v", folder, lab.Has(folder))
		}
		if !lab.Has(folder) {
			continue
		}
		shown := shownValues(lab, folder)
		for name, want := range truth {
			wantNumber, isNumber := want.(float64)
			gotNumber, _ := shown[name].(float64)
			switch {
			case want == nil, slices.Contains([]string{"run_id", "case_id", "publish", "absent", "not_in_files"}, name):
			case shown[name] == nil:
				missing = append(missing, name)
			case isNumber && math.Abs(gotNumber-wantNumber) > 0.002*wantNumber, !isNumber && shown[name] != want:
				t.Errorf("%s: %s is %v, not %v", folder, name, shown[name], want)
			}
		}
	}
	return strings.Join(slices.Compact(slices.Sorted(slices.Values(missing))), " ")
}

func TestUnseenIdiomsNeedNoConfiguration(t *testing.T) {
	t.Parallel()
	for name, notInTheFiles := range map[string]string{"a": "", "b": "", "c": "network nominal_hit_pct ttft_p95_s"} {
		lab := idiom(t, name)
		mustBuild(t, lab, generator.Options{Strict: true})
		if missing := score(t, lab); missing != notInTheFiles {
			t.Errorf("%s lacks %q", name, missing)
		}
	}
}

func TestAnsweringChecksQuestionsCompletesTheSite(t *testing.T) {
	t.Parallel()
	lab := idiom(t, "c")
	report, err := generator.Check(t.Context(), optionsFor(lab, generator.Options{}), "")
	if err != nil {
		t.Fatal(err)
	}
	answers := report.Questions
	for _, answer := range []string{"100G", "100", "10G"} {
		answers = strings.Replace(answers, "FILL_IN", answer, 1)
	}
	lab.Write("mkcatalog.yaml", answers)
	mustBuild(t, lab, generator.Options{Strict: true})
	if missing := score(t, lab); missing != "ttft_p95_s" {
		t.Errorf("with\n%s\nthe site lacks %q", answers, missing)
	}
}

func TestCheckStatesItsClockDecisions(t *testing.T) {
	t.Parallel()
	lab := idiom(t, "a")
	report, _ := generator.Check(t.Context(), optionsFor(lab, generator.Options{}), "")
	if !slices.Contains(report.Decisions, "subtracting 3.412 ms from host 156's times in kv_tasks.csv") || !strings.HasPrefix(report.Questions, "clocks:") {
		t.Errorf("decisions %q, questions %q", report.Decisions, report.Questions)
	}
	lab.Write("mkcatalog.yaml", "clocks: aligned")
	report, _ = generator.Check(t.Context(), optionsFor(lab, generator.Options{}), "")
	if len(report.Decisions) != 1 || !strings.HasPrefix(report.Decisions[0], "subtracting nothing") || report.Questions != "" {
		t.Errorf("decisions %q, questions %q", report.Decisions, report.Questions)
	}
}

func TestCheckAsksForTheRoleOfASecondCaseInACell(t *testing.T) {
	t.Parallel()
	files := map[string]string{"result/r/manifest.json": `{"network": "10G", "output_tokens": 1}`}
	var ids []string
	for id, summary := range map[string]string{
		"c1_16K_c1_f100_a001": `{}`, "c1_16K_c1_f100_a002": `{}`, "c2_16K_c1_f100": `{"repeat_of": "c1_16K_c1_f100_a001"}`,
		"c3_16K_c1_f100_hotconn": `{}`, "c4_16K_c1_f100": `{"request_rate": 2}`, "c5_16K_c1_f100_again": `{}`, "c6_64K_c1_f100": `{}`,
	} {
		files["result/r/"+id+"/summary.json"], ids = summary, append(ids, id)
	}
	slices.Sort(ids)
	files["result/r/suite_results.json"] = `["` + strings.Join(ids, `", "`) + `"]`
	lab := labtest.New(t, files)
	report, _ := generator.Check(t.Context(), optionsFor(lab, generator.Options{}), "")
	const want = "runs:\n  r:\n    cases:\n      c5_16K_c1_f100_again: {role: FILL_IN}  # main or control; it shares a cell with c1_16K_c1_f100_a001"
	if report.Questions != want {
		t.Fatalf("it asks\n%s", report.Questions)
	}
	lab.Write("mkcatalog.yaml", strings.Replace(want, "FILL_IN", "main", 1))
	if report, err := generator.Check(t.Context(), optionsFor(lab, generator.Options{}), ""); err != nil || report.Questions != "" {
		t.Errorf("it still asks %q, with %v", report.Questions, err)
	}
}

// A line under names: holds for every run, so it must not be offered where another case has the name and a good value.
func TestCheckOffersNoLineThatWouldSpoilAValue(t *testing.T) {
	t.Parallel()
	lab := labtest.New(t, map[string]string{
		"result/r/suite_results.json": `["a", "b"]`,
		"result/r/a/summary.json":     `{"ttft_mean_s": 1, "smoothed_ttft_p95_s": 2}`,
		"result/r/b/summary.json":     `{"ttft_mean_s": 1}`,
	})
	report, _ := generator.Check(t.Context(), optionsFor(lab, generator.Options{}), "")
	if want := "names:\n  summary.json:\n    ttft_p95_s: smoothed_ttft_p95_s  # in s"; report.Paste != want {
		t.Errorf("offered %q", report.Paste)
	}
	lab.Write("result/r/b/summary.json", `{"ttft_mean_s": 1, "smoothed_ttft_p95_s": 2, "ttft_p95_s": 3}`)
	if report, _ := generator.Check(t.Context(), optionsFor(lab, generator.Options{}), ""); report.Paste != "" {
		t.Errorf("offered %q", report.Paste)
	}
}

func TestARunTakesTheNetworkThatAllItsCasesRecord(t *testing.T) {
	t.Parallel()
	lab := labtest.New(t, map[string]string{
		"result/r/suite_results.json":  `["a"]`,
		"result/r/a/summary.json":      `{"ttft_mean_s": 1}`,
		"result/r/a/run_metadata.json": `{"network_condition": "10G"}`,
	})
	mustBuild(t, lab, generator.Options{})
	var published struct {
		Runs []struct{ Network struct{ Label string } }
	}
	lab.ReadJSON(siteFolder+"/catalog.json", &published)
	if got := published.Runs[0].Network.Label; got != "10G" {
		t.Errorf("the run's network is %q", got)
	}
}
