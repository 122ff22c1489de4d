package analysis

import (
	"reflect"
	"slices"
	"testing"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/null"
)

func ttftVerdicts(pairs []Pair) []Verdict {
	var verdicts []Verdict
	for _, p := range pairs {
		verdicts = append(verdicts, p.Judgements[len(p.Judgements)-1].Verdict)
	}
	return verdicts
}

// compare judges the first run against the second.
func compare(runs ...catalog.Run) Comparison {
	all := conclude(runs...)
	return Compare(all.Runs[1], all.Runs[0])
}

func TestVerdicts(t *testing.T) {
	b, a, again := ttftRun("b", 1.5, 0.5, 1.01, 9), ttftRun("a", 1, 1, 1, 1), ttftRun("again", 1.01, 0.99, 1.01, 0.99)
	doubt(&b.Cases[3], catalog.TTFTMeanS)
	if got, want := ttftVerdicts(compare(b, a, again).Pairs), []Verdict{Worse, Better, Same, Unknown}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if got := compare(b, a, ttftRun("again", 1.01, 0.99)); CountVerdicts(got.Pairs)[Unknown] != 4 {
		t.Errorf("with two degrees of freedom, got %v", ttftVerdicts(got.Pairs))
	}
	edits["rtt"](&b)
	got := compare(b, a, again)
	if j := got.Pairs[0].Judgements[0]; got.SameSetup || CountVerdicts(got.Pairs)[Unknown] != 4 || !j.Ratio.Is(1.5) || !j.MayBeWorse {
		t.Errorf("across setups, got %+v", j)
	}
}

func TestALargeDifferenceIsNeverTheSame(t *testing.T) {
	pairs := compare(ttftRun("b", 1.09, 1.11, 0.89), ttftRun("a", 1, 1, 1), ttftRun("again", 1.2, 0.8, 1.2)).Pairs
	if got := ttftVerdicts(pairs); !slices.Equal(got, []Verdict{Same, Unknown, Unknown}) {
		t.Errorf("got %v", got)
	}
	if slower, faster := pairs[1].Judgements[0], pairs[2].Judgements[0]; !slower.TooNoisy() || !slower.MayBeWorse || faster.MayBeWorse {
		t.Errorf("got %+v and %+v", slower, faster)
	}
}

func TestAControlIsPairedWithAMainCaseOnlyForWantOfAnother(t *testing.T) {
	control := entry(1, 100, 1)
	control.CaseID, control.Role = "control", catalog.Control
	if got := compare(ttftRun("main", 2), runOf("both", entry(1, 100, 2), control)).Unmatched; !slices.Equal(got, []string{"both/control"}) {
		t.Errorf("unmatched are %q", got)
	}
	if got := compare(runOf("alone", control), ttftRun("main", 2)).Pairs; len(got) != 1 {
		t.Errorf("got %d pairs", len(got))
	}
}

func TestConditionsOfTwoRuns(t *testing.T) {
	b := ttftRun("b", 1, 1)
	for _, name := range []string{"client", "master", "rtt", "output tokens", "no image"} {
		edits[name](&b)
	}
	got := compare(b, ttftRun("a", 1, 1))
	want := []catalog.Difference{
		{Condition: "client", A: null.Of("248"), B: null.Of("other")},
		{Condition: "master", A: null.Of("40"), B: null.Of("other")},
		{Condition: "factors.rtt_ms", B: null.Of("5")},
		{Condition: "output_tokens", A: null.Of("1"), B: null.Of("8")},
	}
	if !reflect.DeepEqual(got.Differences, want) || !slices.Equal(got.Unrecorded, []string{"image"}) {
		t.Errorf("got %v, and unrecorded %v", got.Differences, got.Unrecorded)
	}
}

func TestCasesOfAThatFailedInB(t *testing.T) {
	b := ttftRun("b", 1)
	edits["failed check"](&b)
	b.Status, b.Pending = catalog.Complete, []string{"5_f100", "9_f100"}
	b.Excluded = []catalog.Exclusion{
		{CaseID: "c01_2_f100_a002", Reason: "requests"}, {CaseID: "3_f100", Reason: catalog.Withdrawn},
		{CaseID: "4_f100", Reason: "requests", ReplacedBy: null.Of("4_f100_a002")}, {CaseID: "8_f100", Reason: "requests"},
	}
	if got := compare(b, ttftRun("a", 1, 1, 1, 1, 1)).Failed; !slices.Equal(got, []string{"b/1_f100", "b/c01_2_f100_a002", "b/5_f100"}) {
		t.Errorf("got %q", got)
	}
}
