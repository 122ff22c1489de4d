package site

import (
	"testing"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/null"
)

func casePage(c *catalog.Case, history ...*catalog.Case) CasePage {
	return CasePage{Case: c, History: history}
}

func caseText(t *testing.T, in CasePage, section string) string {
	t.Helper()
	files := byPath(t)(newSite(t).Case(in))
	return textOf(t, files[catalog.CasePath(in.Case.RunID, in.Case.CaseID)+"index.html"], section)
}

func TestCaseExplainsTheMatch(t *testing.T) {
	wantText(t, caseText(t, casePage(sampleCase("r", 16384, 1, 80, 9, 1)), "match"),
		"13,107 / 16,384 (80%)", "12,288 / 16,384 (75%)", "fills 3 of them")
	wantText(t, caseText(t, casePage(sampleCase("r", 65536, 1, 100, 9, 1)), "match"), "65,535 / 65,536 (N−1)")
}

func TestCaseShowsFormulaInputsAndCounters(t *testing.T) {
	in := casePage(sampleCase("r", 16384, 1, 100, 16, 1))
	wantText(t, caseText(t, in, "metrics"),
		"Effective bandwidth 16.00 Gbit/s", "payload_bytes = 1,000,000,000; get_window_s = 0.5", "Median TTFT —")
	wantText(t, caseText(t, in, "bytes"), "40 MAC TX 1.05 GB 1.05× 40 MAC RX — — 156 MAC TX")
}

func TestCaseTellsGapsApart(t *testing.T) {
	c := sampleCase("r", 16384, 1, 100, 9, 1)
	c.Unchecked = map[catalog.CheckID]catalog.Gap{catalog.CheckZeroHit: catalog.NotApplicable}
	c.Checks[catalog.CheckCleanup] = catalog.Waived
	c.Waivers = map[catalog.CheckID]string{catalog.CheckCleanup: "removed by hand"}
	wantText(t, caseText(t, casePage(c), "checks"),
		"pass The warm-up", "not recorded The store", "not applicable No GET", "waived Cleanup left no key removed by hand")
}

func TestCaseListsRevisionsWithOldAndNewValues(t *testing.T) {
	first, second := sampleCase("r", 16384, 1, 100, 9, 412), sampleCase("r", 16384, 1, 100, 9, 0.412)
	second.Warnings = []finding.Finding{{Code: "some_code"}}
	second.Revision = catalog.Revision{Number: 2, Reason: null.Of("logged in ms"), ParentSHA256: null.Of("abc123")}
	wantText(t, caseText(t, casePage(second, first), "revisions"),
		"Revision 2 logged in ms Field Before After Mean TTFT 412.000 s 0.412 s",
		"Warnings — some_code", "abc123 Revision 1 First published")
}

func TestCaseWithNothingKnown(t *testing.T) {
	wantText(t, caseText(t, casePage(&catalog.Case{RunID: "r", CaseID: "observed", Status: catalog.Historical, Role: catalog.Main}), ""),
		"The input length was not recorded", "Effective bandwidth —", "network not stated")
}

func TestCaseUsesOnlyReservedNames(t *testing.T) {
	files := byPath(t)(newSite(t).Case(casePage(sampleCase("r", 16384, 1, 100, 9, 1))))
	for path := range files {
		if name := path[len("runs/r/16384_c1_f100/"):]; !Reserved(name) {
			t.Errorf("%s is written but not reserved", name)
		}
	}
	if !Reserved("INDEX.html") || !Reserved("SHA256SUMS") || Reserved("kv_tasks.csv") {
		t.Error("Reserved must ignore letter case, and leave other names free")
	}
}

func BenchmarkCase(b *testing.B) {
	s, in := newSite(b), casePage(sampleCase("r", 16384, 1, 80, 9, 1))
	for b.Loop() {
		if _, err := s.Case(in); err != nil {
			b.Fatal(err)
		}
	}
}
