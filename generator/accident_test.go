package generator_test

import (
	"fmt"
	"strings"
	"testing"

	"mkcatalog/generator"
	"mkcatalog/generator/internal/testkit/labtest"
)

func TestALostConfigurationUndoesNothing(t *testing.T) {
	t.Parallel()
	for kind, text := range map[string]string{
		"corrections": overlay("correct: {reason: x, ttft_mean_s: 7}"),
		"waivers":     overlay("waive: {zero_hit: x}"),
		"withdrawals": "runs: {" + legacyRun + ": {withdrawn: x}}",
		"redactions":  "redact: [" + canary + "]",
	} {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			lab := labtest.Example(t, newRun, legacyRun)
			lab.Write("mkcatalog.yaml", text)
			mustBuild(t, lab, generator.Options{})
			for _, blank := range []string{"", "# nothing\n---\n"} {
				lab.Write("mkcatalog.yaml", blank)
				mustRefuse(t, lab, generator.Options{AllowRemovals: true, Force: true}, "would undo its "+kind)
			}
			lab.Remove("mkcatalog.yaml")
			mustRefuse(t, lab, generator.Options{}, "write {} into it")
			if kind != "redactions" { // the site alone shows the others, as it must after an upgrade
				lab.Remove("experiments/v1/last-build.json")
				lab.Remove("experiments/.mkcatalog")
				mustRefuse(t, lab, generator.Options{}, "would undo its "+kind)
			}

			lab.Write("mkcatalog.yaml", "{}")
			mustBuild(t, lab, generator.Options{})
			lab.Remove("mkcatalog.yaml")
			mustBuild(t, lab, generator.Options{})
		})
	}
}

func TestALostAllowlistDisclosesNothing(t *testing.T) {
	t.Parallel()
	const narrow = "files: {case: []}"
	lab := labtest.Example(t, newRun)
	lab.Write("allowlist.yml", narrow)
	mustRefuse(t, lab, generator.Options{}, "rename it to allowlist.yaml")
	lab.Remove("allowlist.yml")

	lab.Write("allowlist.yaml", narrow)
	mustBuild(t, lab, generator.Options{})
	lab.Remove("allowlist.yaml")
	mustRefuse(t, lab, generator.Options{}, "the allowlist was allowlist.yaml, and the built-in one may publish more")

	// One build with --allowlist does not make the index forget.
	lab.Write("other.yaml", narrow)
	mustBuild(t, lab, generator.Options{Allowlist: lab.Path("other.yaml")})
	mustRefuse(t, lab, generator.Options{}, "the allowlist was other.yaml")

	// Nor does a wider list under another name pass, while an edit in place does.
	lab.Write("allowlist.yaml", labtest.Source(t, "allowlist.yaml"))
	mustRefuse(t, lab, generator.Options{}, "--allow-republish")
	lab.Write("allowlist.yaml", narrow)
	mustBuild(t, lab, generator.Options{})
	lab.Write("allowlist.yaml", labtest.Source(t, "allowlist.yaml"))
	if mustBuild(t, lab, generator.Options{}); !lab.Has(newFolder + "kv_tasks.csv") {
		t.Error("the edit did not publish the trace")
	}
}

func TestAVanishedFileTakesNoMetricWithIt(t *testing.T) {
	t.Parallel()
	lab := labtest.Example(t, newRun)
	lab.Write(newSources+"summary.json", `{"ttft_mean_s": 1}`)
	lab.Remove(newSources + "kv_transfer_timing.json")
	mustBuild(t, lab, generator.Options{})

	lab.Remove(newSources + "traffic_rates.csv") // no metric comes from it
	mustBuild(t, lab, generator.Options{})

	lab.Remove(newSources + "kv_tasks.csv")
	mustRefuse(t, lab, generator.Options{}, `no longer has "kv_tasks.csv", and would lose`)
	mustBuild(t, lab, generator.Options{AllowRemovals: true})
	if bandwidth := publishedCase(lab).Metrics.Get("effective_gbps"); bandwidth.Valid {
		t.Errorf("the bandwidth is still %v", bandwidth.V)
	}
	mustBuild(t, lab, generator.Options{})
}

func TestAnIndexFromABackupKeepsItsRecord(t *testing.T) {
	t.Parallel()
	for _, behind := range []int{1, 2} {
		lab := labtest.Example(t, newRun)
		mustBuild(t, lab, generator.Options{})
		backup, first := lab.Files("experiments/v1"), lab.Read(newIndex+"case.json")
		for i := range behind {
			lab.Write("mkcatalog.yaml", overlay(fmt.Sprintf("correct: {reason: x, ttft_mean_s: %d}", i+1)))
			mustBuild(t, lab, generator.Options{})
		}
		lab.Remove("experiments/v1")
		for name, text := range backup {
			lab.Write("experiments/v1/"+name, text)
		}
		report := mustBuild(t, lab, generator.Options{})
		if lab.Read(newIndex+"revisions/1.json") != first || publishedCase(lab).Revision.Number != 1+behind {
			t.Errorf("%d behind: the history did not carry over", behind)
		}
		if strings.Contains(findingCodes(report), "history_incomplete") {
			t.Errorf("the history is whole, but the findings are: %s", findingCodes(report))
		}
	}
}
