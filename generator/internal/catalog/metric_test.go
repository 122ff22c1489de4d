package catalog

import (
	"flag"
	"fmt"
	"go/constant"
	"go/token"
	"go/types"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"mkcatalog/generator/internal/lang"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/testkit/labtest"
)

var update = flag.Bool("update", false, "rewrite the lists of metrics in docs/")

// A formula that is plain arithmetic is evaluated as a Go constant, so that a page cannot show one sum and publish another.
func TestDeriveComputesTheFormula(t *testing.T) {
	in := Inputs{Metrics: Metrics{}, Baseline: Metrics{}, Plan: Plan{InputTokens: null.Of[int64](640), Concurrency: null.Of[int64](1)}}
	values := map[string]float64{"input_tokens": 640}
	for i, m := range MetricTable {
		in.Metrics[m.ID], in.Baseline[m.ID] = float64(3+i), float64(100+i)
		values[string(m.ID)], values["baseline."+string(m.ID)] = in.Metrics[m.ID], in.Baseline[m.ID]
	}
	name, symbols := regexp.MustCompile(`[a-z][a-z0-9_.]+`), strings.NewReplacer("×", "*", "÷", "/", "−", "-", "10⁹", "1e9")
	checked := 0
	for _, m := range AllMetrics() {
		if len(m.Inputs) == 0 {
			continue
		}
		expression := symbols.Replace(name.ReplaceAllStringFunc(m.Formula, func(word string) string { return fmt.Sprintf("%f", values[word]) }))
		result, err := types.Eval(token.NewFileSet(), nil, token.NoPos, expression)
		if err != nil {
			t.Fatalf("%s: %v", m.ID, err)
		}
		want, _ := constant.Float64Val(result.Value)
		// A row may hold its value back for reasons that the formula does not show.
		if got := m.Derive(in); got.Valid {
			checked++
			if math.Abs(got.V-want) > 1e-12*want {
				t.Errorf("%s is %v, but %s is %v", m.ID, got.V, m.Formula, want)
			}
		}
	}
	if checked < 5 {
		t.Errorf("only %d formulas were checked", checked)
	}
}

func TestTheFormulaShowsTheDeclaredInputs(t *testing.T) {
	for _, m := range AllMetrics() {
		words := regexp.MustCompile(`[\w.₁]+`).FindAllString(m.Formula, -1)
		for _, other := range MetricTable {
			if slices.Contains(words, string(other.ID)) != slices.Contains(m.Inputs, other.ID) {
				t.Errorf("the formula and the inputs of %s disagree about %s", m.ID, other.ID)
			}
		}
	}
}

func TestInputsComeBeforeTheirFormulas(t *testing.T) {
	seen := map[MetricID]bool{}
	for _, m := range AllMetrics() {
		for _, id := range m.Inputs {
			if !seen[id] {
				t.Errorf("%s needs %s, which comes later", m.ID, id)
			}
		}
		if seen[m.ID] {
			t.Errorf("%s has two rows", m.ID)
		}
		seen[m.ID] = true
	}
}

func manualTable(t *testing.T) string {
	words, err := lang.Site()
	if err != nil {
		t.Fatal(err)
	}
	table := "| Metric | Meaning | Formula |\n|---|---|---|\n"
	for _, m := range AllMetrics() {
		meaning, err := words.Say("meaning." + string(m.ID))
		if err != nil {
			t.Error(err)
		}
		table += fmt.Sprintf("| `%s` | %s | %s |\n", m.ID, meaning.EN, strings.ReplaceAll(m.Formula, "|", `\|`))
	}
	return table
}

func schemaProperties() string {
	var lines []string
	for _, m := range MetricTable {
		kind := "number"
		if m.Unit.Whole() {
			kind = "integer"
		}
		lines = append(lines, fmt.Sprintf(`        %q: {"type": [%q, "null"], "minimum": 0}`, m.ID, kind))
	}
	return strings.Join(lines, ",\n")
}

func correctableNames() string {
	var names []string
	for _, m := range MetricTable {
		names = append(names, string(m.ID))
	}
	for _, field := range PlanFields {
		names = append(names, field.Name)
	}
	return `"` + strings.Join(names, `", "`) + `"`
}

// The schemas require only the metrics of the first release, because they describe stored revisions too.
func TestTheManualAndTheSchemasFollowTheTables(t *testing.T) {
	const properties = `(?s)\n    "metrics": \{\n.*?"properties": \{\n(.*?)\n      \}`
	for _, part := range []struct{ file, pattern, want string }{
		{"docs/metrics.md", `(?s)<!-- metrics: [^\n]*\n(.*?)<!-- end -->`, manualTable(t)},
		{"docs/metrics.md", `(?s)<!-- cross-checks: [^\n]*\n(.*?)<!-- end -->`, crossCheckTable()},
		{"docs/schemas/case.schema.json", `(?s)"\$defs".*?` + properties, schemaProperties()},
		{"docs/schemas/catalog.schema.json", properties, schemaProperties()},
		{"docs/schemas/index-manifest.schema.json", properties, schemaProperties()},
		{"docs/schemas/mkcatalog.schema.json", `"enum": \["reason", (.*)\]`, correctableNames()},
	} {
		text := labtest.Source(t, part.file)
		at := regexp.MustCompile(part.pattern).FindStringSubmatchIndex(text)
		switch {
		case at == nil:
			t.Errorf("%s has no place for its table", part.file)
		case text[at[2]:at[3]] == part.want:
		case !*update:
			t.Errorf("%s is out of date; run this test with -update", part.file)
		default:
			if err := os.WriteFile(filepath.Join(labtest.Root(), part.file), []byte(text[:at[2]]+part.want+text[at[3]:]), 0o644); err != nil {
				t.Fatal(err)
			}
		}
	}
}
