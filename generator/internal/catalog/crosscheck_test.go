package catalog

import (
	"fmt"
	"slices"
	"testing"

	"mkcatalog/generator/internal/lang"
)

// crossCheckTable is the manual's table of cross-checks.
func crossCheckTable() string {
	effects := map[Effect]string{
		DoubtsValue: "%s: doubted", DoubtsDerived: "%s: doubted if derived", SpoilsTrace: "%s: null, or doubted if recorded",
		DropsZeros: "%s: null",
	}
	table := "| Warning | Evidence | Effect, if the value is not simply doubted |\n|---|---|---|\n"
	for _, check := range CrossChecks {
		var result string
		switch {
		case check.Effect == Mended:
			result = "Counted once "
		case check.Metrics != nil:
			result = fmt.Sprintf(effects[check.Effect], groupName(check.Metrics)) + " "
		}
		table += fmt.Sprintf("| `%s` | %s | %s|\n", check.Code, check.Evidence, result)
	}
	return table
}

func groupName(ids []MetricID) string {
	for name, group := range map[string][]MetricID{
		"Window and union": getTimes, "The GETs' totals": getTotals, "The trace's values": traceMetrics,
		"That TTFT": ttfts,
	} {
		if slices.Equal(ids, group) {
			return name
		}
	}
	return fmt.Sprintf("`%s`", ids[0])
}

func TestEveryDoubtHasAReasonForThePages(t *testing.T) {
	words, err := lang.Site()
	if err != nil {
		t.Fatal(err)
	}
	for _, check := range CrossChecks {
		if _, err := words.Say("doubt." + string(check.Code)); check.CanDoubt() && err != nil {
			t.Error(err)
		}
	}
}
