package site

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/null"
)

func newSite(tb testing.TB) *Site {
	tb.Helper()
	s, err := New(Options{Language: "en", Synthetic: true})
	if err != nil {
		tb.Fatal(err)
	}
	return s
}

func sampleConditions() catalog.Conditions {
	return catalog.Conditions{
		Hosts: catalog.Hosts{Client: null.Of("248"), Warmup: null.Of("40"), Benchmark: null.Of("156"), Master: null.Of("40")},
		Model: catalog.Model{Name: null.Of("model-a"), Revision: null.Of("r1")},
		Image: null.Of("image-a"), Protocol: null.Of("ascend"),
	}
}

// sampleCase moves 1 GB at the given rate. At 0% it moves nothing.
func sampleCase(runID string, size, concurrency int64, share, gbps, ttft float64) *catalog.Case {
	matched := float64(catalog.ExpectedMatch(size, share, catalog.DefaultBlockTokens))
	c := &catalog.Case{
		RunID: runID, CaseID: fmt.Sprintf("%d_c%d_f%g", size, concurrency, share), Status: catalog.Accepted, Role: catalog.Main,
		Network: catalog.Network{Label: null.Of("100G")}, Conditions: sampleConditions(), BlockTokens: catalog.DefaultBlockTokens,
		Plan: catalog.Plan{InputTokens: null.Of(size), Concurrency: null.Of(concurrency), Requests: null.Of(concurrency)},
		Metrics: catalog.Metrics{
			catalog.NominalHitPct: share, catalog.MatchedTokensMin: matched, catalog.MatchedTokensMax: matched,
			catalog.PayloadBytes: 0, catalog.TTFTMeanS: ttft,
		},
		Checks:   map[catalog.CheckID]catalog.Verdict{catalog.CheckWarmup: catalog.Pass},
		MACBytes: map[string]catalog.MACBytes{"40": {Tx: null.Of[int64](1_050_000_000)}, "156": {Rx: null.Of[int64](1_040_000_000)}},
		Revision: catalog.Revision{Number: 1, CodeSHA256: strings.Repeat("c0de", 16)},
	}
	if share > 0 {
		c.Metrics[catalog.PayloadBytes] = 1e9
		c.Metrics[catalog.GetWindowS], c.Metrics[catalog.EffectiveGbps] = 8/gbps, gbps
		c.Metrics[catalog.GetActiveUnionS], c.Metrics[catalog.GetActiveGbps] = 8/gbps, gbps
	}
	return c
}

// byPath unpacks what a method of Site returned.
func byPath(tb testing.TB) func([]Output, error) map[string]string {
	return func(files []Output, err error) map[string]string {
		tb.Helper()
		if err != nil {
			tb.Fatal(err)
		}
		contents := map[string]string{}
		for _, f := range files {
			contents[f.Path] = string(f.Data)
		}
		return contents
	}
}

// textOf returns the words of a page's element, or of the whole page for no id, with one space between nodes.
func textOf(tb testing.TB, page, id string) string {
	tb.Helper()
	root, err := html.Parse(strings.NewReader(page))
	if err != nil {
		tb.Fatal(err)
	}
	if id != "" {
		root = elementByID(root, id)
	}
	if root == nil {
		tb.Fatalf("the page has no #%s", id)
	}
	var words []string
	for n := range root.Descendants() {
		if n.Type == html.TextNode {
			words = append(words, strings.Fields(n.Data)...)
		}
	}
	return strings.Join(words, " ")
}

func elementByID(root *html.Node, id string) *html.Node {
	for n := range root.Descendants() {
		for _, a := range n.Attr {
			if a.Key == "id" && a.Val == id {
				return n
			}
		}
	}
	return nil
}

func wantText(tb testing.TB, got string, wanted ...string) {
	tb.Helper()
	for _, want := range wanted {
		if !strings.Contains(got, want) {
			tb.Errorf("missing %q in:\n%s", want, got)
		}
	}
}

func sampleRun(runID, network string, cases ...*catalog.Case) catalog.Run {
	run := catalog.Run{
		RunID: runID, Status: catalog.Complete, Network: catalog.Network{Label: null.Of(network)}, Conditions: sampleConditions(),
	}
	for _, c := range cases {
		c.RunID = runID
		run.Cases = append(run.Cases, c.Entry())
	}
	return run
}

// fullCatalog has rounds of 64 cases, on 100G and 10G by turns.
func fullCatalog(rounds int) *catalog.Catalog {
	c := &catalog.Catalog{}
	for round := range rounds {
		link := []float64{100, 10}[round%2]
		var cases []*catalog.Case
		for i, size := range []int64{16384, 65536, 262144, 1024000} {
			for j, concurrency := range []int64{1, 8, 32, 128} {
				for _, share := range []float64{0, 50, 80, 100} {
					ttft := float64(size*concurrency) / 1e4 * (1 - share/130)
					cases = append(cases, sampleCase("", size, concurrency, share, link*float64(9+i+2*j)/19, ttft))
				}
			}
		}
		c.Runs = append(c.Runs, sampleRun(fmt.Sprintf("kv_202610%02d_%06d_40_156", 28-round%28, round), fmt.Sprint(link, "G"), cases...))
	}
	return c
}
