package site_test

import (
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"mkcatalog/generator/internal/testkit/browsertest"
)

const (
	doubtedCase   = revisedRun + "/c01_16384_c1_f100_a001"
	correctedCase = revisedRun + "/" + revisedCase
)

// markedSite is the example with one case whose summary its own trace contradicts, and one that the lab has corrected.
var markedSite = builtFrom(func(dir string) error {
	if err := copyExample(dir); err != nil {
		return err
	}
	for name, text := range map[string]string{
		"result/" + doubtedCase + "/summary.json": `{"successful_requests": 1, "failed_requests": 0, "ttft_s": [43.215], "ttft_mean_s": 43.215,
			"e2e_mean_s": 1.9, "effective_gbps": 87.65, "payload_bytes": 7770000000, "matched_tokens_min": 13579}`,
		"mkcatalog.yaml": fmt.Sprintf(`runs: {%s: {cases: {
  %s: {correct: {effective_gbps: 6.543, ttft_mean_s: 0.7777, reason: mistyped}},
  c05_16384_c1_f100_a001: {role: control}}}}`, revisedRun, revisedCase), // or it would be the newest of the doubted case's cell
		"result/" + revisedRun + "/NOTES.md": "Doubted: {{" + doubtedCase + " effective_gbps}}\n\nMended: {{" + correctedCase + " ttft_speedup}}\n",
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			return err
		}
	}
	return nil
})

// markedValues are the arguments of testdata/marks.js. No other case has these digits.
// The speed-ups inherit the marks: the baseline's 1.865 s give 0.043× and 2.40×.
var markedValues = map[string]string{
	"doubted":   `{digits: /(?<![\d.])(87\.65|43\.2[12]|7\.77|13,579|82\.9|0\.043(×|1))/, mark: ".doubt", sign: "?", words: /doubt|存疑/i}`,
	"corrected": `{digits: /(?<![\d.])(6\.54|0\.77(8|77)|2\.40×|2\.398)/, mark: ".corrected", sign: "*", words: /corrected|校正/i}`,
}

func TestMarksFollowAValueEverywhere(t *testing.T) {
	site := markedSite(t)
	t.Run("catalog.csv", func(t *testing.T) { testMarksInSpreadsheet(t, site) })

	browser := browsertest.New(t)
	finder, err := os.ReadFile("testdata/marks.js")
	if err != nil {
		t.Fatal(err)
	}
	const everywhere = "point, saved CSV, text, tooltip"
	at := func(name string) string { return fileURL(site, name) }
	history := func(cell string) string { return at("history.en.html") + "?metric=effective_gbps&cell=" + cell }
	setup := "&setup=" + spreadsheetRow(t, site, doubtedCase)["setup"]
	// The places are those that must show the value, so that the test cannot pass by finding nothing.
	for name, test := range map[string]struct{ address, doubted, corrected string }{
		"home":              {at("index.en.html"), "saved CSV, text", "saved CSV, text"},
		"run":               {at("runs/" + revisedRun + "/index.en.html"), everywhere, everywhere},
		"doubted case":      {at("runs/" + doubtedCase + "/index.en.html"), "text", ""},
		"in Chinese":        {at("runs/" + doubtedCase + "/index.html"), "text", ""},
		"corrected case":    {at("runs/" + correctedCase + "/index.en.html"), "", "text"},
		"payoff":            {at("payoff.en.html") + "?concurrency=1" + setup, "text", "text"},
		"sweep":             {at("sweep.en.html") + "?x=nominal_hit_pct&y=effective_gbps", everywhere, everywhere},
		"doubted history":   {history("16384:1:100") + setup, "point, saved CSV, tooltip", ""},
		"corrected history": {history("16384:1:80") + setup, "", "point, saved CSV, tooltip"},
		"compare runs":      {at("compare.en.html") + "?a=" + revisedRun + "&b=kv_20261021_093000_40_156", "text", ""},
		"compare cases":     {at("compare.en.html") + "?case=" + doubtedCase + "&case=" + correctedCase, "text", "text"},
		"KV path":           {at("../v1/kv-path.html"), "", "text"},
	} {
		t.Run(name, func(t *testing.T) {
			page := browser.For(t)
			page.Open(test.address)
			page.WaitFor(allDrawn)
			for kind, wanted := range map[string]string{"doubted": test.doubted, "corrected": test.corrected} {
				var places []string
				for _, found := range browsertest.Eval[[]struct {
					Place, Text string
					IsMarked    bool
				}](page, strings.TrimSuffix(strings.TrimSpace(string(finder)), ";")+"("+markedValues[kind]+")") {
					if places = append(places, found.Place); !found.IsMarked {
						t.Errorf("a %s value is bare in a %s: %s", kind, found.Place, found.Text)
					}
				}
				for place := range strings.SplitSeq(wanted, ", ") {
					if place != "" && !slices.Contains(places, place) {
						t.Errorf("no %s shows the %s value", place, kind)
					}
				}
			}
		})
	}
}

func testMarksInSpreadsheet(t *testing.T, site string) {
	for ref, column := range map[string]string{doubtedCase: "doubted", correctedCase: "corrected"} {
		listed := strings.Fields(spreadsheetRow(t, site, ref)[column])
		for _, id := range []string{"effective_gbps", "ttft_mean_s", "ttft_speedup"} {
			if !slices.Contains(listed, id) {
				t.Errorf("%s of %s is not among the %s: %q", id, ref, column, listed)
			}
		}
	}
}

// spreadsheetRow returns a case's line of catalog.csv by column.
func spreadsheetRow(t *testing.T, site, ref string) map[string]string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(site, "catalog.csv"))
	if err != nil {
		t.Fatal(err)
	}
	lines, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(string(data), "\uFEFF"))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	row := map[string]string{}
	for i, cell := range lines[slices.IndexFunc(lines, func(line []string) bool { return line[0]+"/"+line[1] == ref })] {
		row[lines[0][i]] = cell
	}
	return row
}
