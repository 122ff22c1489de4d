package catalog_test

import (
	"encoding/csv"
	"encoding/json"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"mkcatalog/generator/internal/testkit/labtest"
)

const newMetricRow = `	{
		ID: "bytes_per_get", Unit: Bytes,
		Formula: "payload_bytes ÷ get_count",
		Derive:  func(in Inputs) null.Float { return Ratio(in.Get(PayloadBytes), in.Get(GetCount)) },
		Inputs:  []MetricID{PayloadBytes, GetCount},
		Shown:   Positions{Headline: 9, CaseTable: 9},
	},
`

const newMetricWords = `
metric.bytes_per_get: {en: "Bytes per GET", zh: "每次 GET 的字节数"}
meaning.bytes_per_get: {en: "The mean size of a successful GET.", zh: "成功 GET 的平均大小。"}
`

// buildWithNewMetric compiles the program with one more row and its words, and no other change.
func buildWithNewMetric(t *testing.T) (program string) {
	const table, words, nextRow = "generator/internal/catalog/metric_table.go", "templates/locales/metrics.yaml", "\t{\n\t\tID: GetWindowS,"
	work := labtest.New(t, map[string]string{table: labtest.Source(t, table), words: labtest.Source(t, words) + newMetricWords})
	work.Replace(table, nextRow, newMetricRow+nextRow)
	overlay, _ := json.Marshal(map[string]any{"Replace": map[string]string{table: work.Path(table), words: work.Path(words)}})
	work.Write("overlay.json", string(overlay))
	build := exec.CommandContext(t.Context(), "go", "build", "-overlay", work.Path("overlay.json"), "-o", work.Path("mkcatalog"), "./cmd/mkcatalog")
	build.Dir = labtest.Root()
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return work.Path("mkcatalog")
}

func TestAMetricNeedsOnlyItsRowAndItsWords(t *testing.T) {
	if testing.Short() {
		t.Skip("compiles the program")
	}
	const run, id = "partial_40_156_20260920_120000", "c01_16384_c1_f80"
	lab := labtest.Example(t, run)
	if output, err := exec.CommandContext(t.Context(), buildWithNewMetric(t), "build", "--workspace", lab.Dir).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	const site = "experiments/public"
	folder := filepath.Join(site, "runs", run, id)

	var record struct{ Metrics map[string]float64 }
	lab.ReadJSON(folder+"/case.json", &record)
	if got := record.Metrics["bytes_per_get"]; got != 94_255_104 {
		t.Errorf("case.json has %v", got)
	}

	rows, err := csv.NewReader(strings.NewReader(lab.Read(site + "/catalog.csv"))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	column := slices.Index(rows[0], "bytes_per_get")
	if column <= slices.Index(rows[0], "script_sha256") || rows[1][column] != "94255104" {
		t.Errorf("catalog.csv has %q and %q", rows[0], rows[1])
	}

	tag := regexp.MustCompile(`(\s|<[^>]*>)+`)
	for page, texts := range map[string][]string{
		folder + "/index.en.html": {"Bytes per GET 94.26 MB derived payload_bytes ÷ get_count"},
		folder + "/index.html":    {"每次 GET 的字节数 94.26 MB"},
		site + "/index.en.html":   {"Bytes per GET", "94.26 MB"},
		site + "/method.en.html":  {"The mean size of a successful GET."},
	} {
		shown := tag.ReplaceAllString(lab.Read(page), " ")
		for _, text := range texts {
			if !strings.Contains(shown, text) {
				t.Errorf("%s does not show %q", page, text)
			}
		}
	}
}
