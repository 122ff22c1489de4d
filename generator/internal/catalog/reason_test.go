package catalog

import "testing"

func TestARevisionSaysThatACheckNewlyFails(t *testing.T) {
	older := &Case{Checks: map[CheckID]Verdict{CheckSource: Pass, CheckKeys: Fail}}
	newer := &Case{Checks: map[CheckID]Verdict{CheckSource: Fail, CheckKeys: Fail}}
	if got := inEnglish(valueChanges(older, newer)); got != "No value changed. Checks that newly fail: 1." {
		t.Errorf("got %q", got)
	}
}
