package kvpath

import (
	"bytes"
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/null"
)

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil { // -rapid.seed overrides it
		panic(err)
	}
	m.Run()
}

// smallTopology is the manual's example.
const smallTopology = "../../../../docs/examples/topology.yaml"

var (
	stageIDs  = []string{"warmup", "lookup", "get", "writeback", "cleanup"}
	sampleIDs = []string{"partial", "zero", "full"}
)

// measuredCase returns an accepted main case of 16,384 tokens between 40 and 156.
func measuredCase(ref string, nominalPct, matchedTokens float64) Sample {
	runID, caseID, _ := strings.Cut(ref, "/")
	return Sample{
		RunID: runID, CaseID: caseID,
		Hosts:   catalog.Hosts{Warmup: null.Of("40"), Benchmark: null.Of("156")},
		Network: catalog.Network{Label: null.Of("100G")},
		Entry: catalog.Entry{
			CaseID: caseID, Status: catalog.Accepted, Role: catalog.Main, Path: catalog.CasePath(runID, caseID),
			Plan: catalog.Plan{InputTokens: null.Of[int64](16384), Concurrency: null.Of[int64](1)},
			Metrics: catalog.Metrics{
				catalog.NominalHitPct: nominalPct, catalog.MatchedTokensMin: matchedTokens, catalog.MatchedTokensMax: matchedTokens,
				catalog.ActualHitPctMin: matchedTokens / 163.84, catalog.ActualHitPctMax: matchedTokens / 163.84,
				catalog.GetCount: min(matchedTokens, 8), catalog.PayloadBytes: matchedTokens * 1000, catalog.TTFTMeanS: 0.41237,
			},
		},
	}
}

func threeSamples(synthetic bool) []Sample {
	samples := []Sample{measuredCase("r/f80", 80, 12288), measuredCase("r/f0", 0, 0), measuredCase("r/f100", 100, 16383)}
	for i := range samples {
		samples[i].Synthetic = synthetic
	}
	return samples
}

func readFile(tb testing.TB, path string) string {
	tb.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

func parse(tb testing.TB, source string) *Topology {
	tb.Helper()
	topology, err := ParseTopology("t.yaml", []byte(source))
	if err != nil {
		tb.Fatal(err)
	}
	return topology
}

func render(tb testing.TB, o Options) []byte {
	tb.Helper()
	page, err := Render(o)
	if err != nil {
		tb.Fatal(err)
	}
	return page
}

// element is a node of a rendered page.
type element struct{ *html.Node }

func renderTree(tb testing.TB, o Options) element {
	tb.Helper()
	root, err := html.Parse(bytes.NewReader(render(tb, o)))
	if err != nil {
		tb.Fatal(err)
	}
	return element{root}
}

func (e element) attr(name string) string {
	for _, a := range e.Attr {
		if a.Key == name {
			return a.Val
		}
	}
	return ""
}

func (e element) lists(name, word string) bool {
	return slices.Contains(strings.Fields(e.attr(name)), word)
}

// all returns the descendants whose attribute lists a word.
func (e element) all(name, word string) []element {
	var found []element
	for node := range e.Descendants() {
		if (element{node}).lists(name, word) {
			found = append(found, element{node})
		}
	}
	return found
}

func (e element) first(tb testing.TB, name, word string) element {
	tb.Helper()
	found := e.all(name, word)
	if len(found) == 0 {
		tb.Fatalf("nothing has %s=%q", name, word)
	}
	return found[0]
}

// says returns the text that a reader of a language sees, with single spaces between its pieces.
func (e element) says(lang string) string {
	switch other := e.attr("lang"); {
	case e.Type == html.TextNode:
		return strings.TrimSpace(e.Data)
	case e.Data == "script" || e.Data == "style" || e.Data != "html" && other != "" && other != lang:
		return ""
	}
	var pieces []string
	for node := range e.ChildNodes() {
		if piece := (element{node}).says(lang); piece != "" {
			pieces = append(pieces, piece)
		}
	}
	return strings.Join(pieces, " ")
}

// shows reports whether an element is drawn in a state.
func (e element) shows(stage, sample string) bool {
	for n := e.Node; n != nil; n = n.Parent {
		if at := (element{n}); at.attr("data-stage") != "" && !at.lists("data-stage", stage) ||
			at.attr("data-sample") != "" && !at.lists("data-sample", sample) {
			return false
		}
	}
	return true
}

func wantAll(tb testing.TB, got string, wanted ...string) {
	tb.Helper()
	for _, want := range wanted {
		if !strings.Contains(got, want) {
			tb.Errorf("missing %q in: %.600s", want, got)
		}
	}
}

func wantNone(tb testing.TB, got string, unwanted ...string) {
	tb.Helper()
	for _, word := range unwanted {
		if i := strings.Index(got, word); i >= 0 {
			tb.Errorf("found %q in: %.200s", word, got[max(i-60, 0):])
		}
	}
}
