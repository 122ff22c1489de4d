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
	table := "| Warning | Evidence | Tolerance | Result |\n|---|---|---|---|\n"
	for _, check := range CrossChecks {
		result := "Each task counts once"
		if check.Effect != Mended {
			result = fmt.Sprintf(effects[check.Effect], groupName(check.Metrics))
		}
		table += fmt.Sprintf("| `%s` | %s | %s | %s |\n", check.Code, check.Evidence, check.Tolerance, result)
	}
	return table
}

func groupName(ids []MetricID) string {
	for name, group := range map[string][]MetricID{
		"That value": nil, "The window and the union": getTimes, "The totals of the GETs": getTotals, "All that the trace gives": traceMetrics,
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
