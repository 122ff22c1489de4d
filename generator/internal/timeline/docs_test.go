package timeline

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"mkcatalog/generator/internal/testkit/labtest"
)

var update = flag.Bool("update", false, "rewrite the parts of the docs that follow from the table of series")

// wantInDocs requires that what lies between the two groups of pattern is want.
func wantInDocs(t *testing.T, name, pattern, want string) {
	t.Helper()
	file := filepath.Join(labtest.Root(), "docs", name)
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	text := string(data)
	at := regexp.MustCompile(pattern).FindStringSubmatchIndex(text)
	switch {
	case at == nil:
		t.Fatalf("%s has no place for %s", name, pattern)
	case *update:
		if err := os.WriteFile(file, []byte(text[:at[3]]+want+text[at[4]:]), 0o644); err != nil {
			t.Fatal(err)
		}
	case text[at[3]:at[4]] != want:
		t.Errorf("docs/%s is out of date; run this test with -update", name)
	}
}

func TestTheManualListsEverySeries(t *testing.T) {
	table := "| Series | Unit | Made of | Combined by |\n|---|---|---|---|\n"
	for _, d := range Definitions {
		how := map[Kind]string{Rate: "sum", Gauge: "sum", Ratio: "ratio", RunningTotal: "running total"}[d.Kind]
		if d.combine == meanOfGauges {
			how = "mean"
		}
		table += fmt.Sprintf("| `%s` | %s | %s | %s |\n", d.Pattern, d.Unit, d.source, how)
	}
	wantInDocs(t, "timelines.md", `(?s)(<!-- series: [^\n]*\n).*?(<!-- end -->)`, table)
}

func TestTheSchemaListsEverySeries(t *testing.T) {
	var ids []string
	for _, d := range Definitions {
		ids = append(ids, d.Pattern)
	}
	pattern, err := json.Marshal("^(" + placeholder.ReplaceAllString(strings.Join(ids, "|"), ".+") + ")$")
	if err != nil {
		t.Fatal(err)
	}
	wantInDocs(t, "schemas/timeline.schema.json", `("id": \{"type": "string").*(\},\n)`, `, "pattern": `+string(pattern))
}

func TestEverySeriesIsOnAChart(t *testing.T) {
	for _, d := range Definitions {
		if !slices.Contains(Charts, d.Chart) {
			t.Errorf("%s is drawn on %q, which Charts does not list", d.Name, d.Chart)
		}
	}
}
