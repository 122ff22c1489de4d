package main

import (
	"slices"
	"testing"
)

func TestRatioIsTheMedianOfThePairs(t *testing.T) {
	// The ratio of the medians would be 4 ÷ 2, which misses the limit.
	top := []sample{{seconds: 1}, {seconds: 4}, {seconds: 9}}
	bottom := []sample{{seconds: 1}, {seconds: 2}, {seconds: 9}}
	var got table
	got.ratio("a ÷ b", top, bottom, times, target{must: 1.5, aim: 0.75})

	want := []string{"a ÷ b", "1", "1.5", "0.75", "must", "1 to 2", "4.000 s ÷ 2.000 s"}
	if !slices.Equal(got.rows[0], want) {
		t.Errorf("got %q, want %q", got.rows[0], want)
	}
}

func TestCompareNoticesEachDifference(t *testing.T) {
	same := caseSums{CaseID: "c01", PayloadBytes: 1e12, WindowS: 2, UnionS: 1, TxBytes: 1e9, RxBytes: 1e9, TxPackets: 1e6, RxPackets: 1e6}
	if err := compare([]caseSums{same}, []caseSums{same}); err != nil {
		t.Error(err)
	}
	for name, change := range map[string]func(*caseSums){
		"case":    func(a *caseSums) { a.CaseID = "c02" },
		"payload": func(a *caseSums) { a.PayloadBytes++ },
		"window":  func(a *caseSums) { a.WindowS += 1e-9 },
		"union":   func(a *caseSums) { a.UnionS += 1e-9 },
		"keys":    func(a *caseSums) { a.UnstoredKeys++ },
		"bytes":   func(a *caseSums) { a.RxBytes *= 1.0001 },
		"packets": func(a *caseSums) { a.TxPackets *= 1.0001 },
	} {
		other := same
		change(&other)
		if compare([]caseSums{same}, []caseSums{other}) == nil {
			t.Errorf("a difference in %s passed", name)
		}
	}
	if compare(nil, nil) == nil {
		t.Error("two empty results passed")
	}
}

func TestExplanationsAgreeOnlyIfSomethingWasCompared(t *testing.T) {
	if err := allAgree([]agreement{{"requests", 5, 0}}); err != nil {
		t.Error(err)
	}
	for _, rows := range [][]agreement{nil, {{"requests", 0, 0}}, {{"requests", 5, 0}, {"ports", 5, 1}}} {
		if allAgree(rows) == nil {
			t.Errorf("%v passed", rows)
		}
	}
}
