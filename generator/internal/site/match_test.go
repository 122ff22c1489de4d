package site

import (
	"strings"
	"testing"

	"mkcatalog/generator/internal/null"
)

func TestTheMatchAndTheConditionsExpectTheSameTokens(t *testing.T) {
	c := sampleCase("r", 16384, 1, 80, 9, 1)
	c.Plan.ExpectedMatchedTokens = null.Of[int64](8192)
	match := caseText(t, casePage(c), "match")
	wantText(t, match, "The plan expects 8,192 tokens")
	wantText(t, caseText(t, casePage(c), "conditions"), "8,192")
	if strings.Contains(match, "should match") {
		t.Errorf("the share's own figure is given too: %s", match)
	}
}
