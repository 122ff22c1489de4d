package kvpath

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/privacy/secret"
	"mkcatalog/generator/internal/testkit/labtest"
)

func TestThePageIsSmallAndRepeatable(t *testing.T) {
	o := Options{Samples: threeSamples(true), InSite: true}
	page := render(t, o)
	if len(page) >= 300_000 {
		t.Errorf("the page has %d bytes", len(page))
	}
	if !bytes.Equal(page, render(t, o)) {
		t.Error("two renderings differ")
	}
	wantNone(t, string(page), "ZgotmplZ", "{source}", "`,", "http://", "https://")
}

// The page may be published, and then the scanner must not mistake its addresses or hashes for a secret.
func TestThePagePassesTheSecretScanner(t *testing.T) {
	if hit, found := secret.Scan(render(t, Options{Documented: true})); found {
		t.Errorf("found %+v", hit)
	}
}

func TestOnlyAPageInTheSiteLinksOutOfItself(t *testing.T) {
	samples := []Sample{measuredCase("第 1 轮/c#1", 80, 12288)}
	const folder = "runs/%E7%AC%AC%201%20%E8%BD%AE/c%231/"
	for inSite, want := range map[bool][]string{false: nil, true: {"index.html", "index.zh.html", folder + "index.html", folder + "index.zh.html"}} {
		var got []string
		for node := range renderTree(t, Options{Samples: samples, InSite: inSite, Language: "en"}).Descendants() {
			if href := (element{node}).attr("href"); href != "" && href[0] != '#' && !strings.HasPrefix(href, "data:") {
				got = append(got, href)
			}
		}
		if slices.Sort(got); !slices.Equal(got, want) {
			t.Errorf("InSite %v: links are %q, want %q", inSite, got, want)
		}
	}
}

func TestRenderRefusesAnUnknownLanguage(t *testing.T) {
	if _, err := Render(Options{Language: "fr"}); err == nil || !strings.Contains(err.Error(), "use zh or en") {
		t.Errorf("got %v", err)
	}
}

func TestTextStaysText(t *testing.T) {
	const markup = `</svg></title><b id='x'>"&amp;`
	quoted := `"` + strings.ReplaceAll(markup, `"`, `\"`) + `"`
	source := strings.NewReplacer("Leaf 1", quoted, "LLDP", quoted, "G1/0/1", quoted, "The KV path within a rack", quoted,
		"gateway", "\"`"+quoted[1:len(quoted)-1]+"`\"", "HTTP", quoted).Replace(readFile(t, smallTopology))
	sample := altered(measuredCase("r/c", 80, 12288), func(s *Sample) {
		s.RunID, s.CaseID, s.Entry.Path, s.Network.Label, s.Hosts = markup, markup, markup, null.Of(markup), catalog.Hosts{}
	})
	page := renderTree(t, Options{Topology: parse(t, source), Samples: []Sample{sample}, InSite: true, Language: "en"})
	if n := len(page.all("id", "x")); n > 0 {
		t.Errorf("text became %d elements", n)
	}
	wantAll(t, page.first(t, "id", "device-leaf").says("en"), markup+" Addresses 192.0.2.1/24 "+markup)
	wantAll(t, page.first(t, "id", "samples").says("en"), markup+" "+markup, "Network "+markup+" (declared)")
}

func TestFiguresOfAWorkspace(t *testing.T) {
	samples := threeSamples(false)
	samples[0].Entry.Metrics[catalog.MatchedTokensMin] = 8192
	samples[0].MACBytes = map[string]catalog.MACBytes{"40": {Tx: null.Of[int64](1001), Rx: null.Of[int64](5)}, "156": {Tx: null.Of[int64](6)}}
	cards := renderTree(t, Options{Samples: samples}).first(t, "id", "samples").all("class", "sample")
	wantAll(t, cards[0].says("en"), "Tokens reused 8,192 – 12,288", "sent by 40 1,001 B", "received by 156 — ", "Mean TTFT 0.4124 s", "100G (declared)")
	wantAll(t, cards[1].says("en"), "KV payload 0 B", "Effective bandwidth — ", "Keys left — ")
	wantAll(t, cards[2].says("en"), "Tokens reused 16,383 Actual hit 99.99 %")
}

func TestMarksFollowAValueWhereverItStands(t *testing.T) {
	samples := threeSamples(false)
	samples[0].Entry.Corrected = []catalog.MetricID{catalog.PayloadBytes, catalog.MatchedTokensMax}
	samples[0].Entry.Doubts = catalog.Doubts{catalog.TTFTMeanS: {"ttft_unit"}, catalog.PayloadBytes: {"not_over_link"}}
	page := renderTree(t, Options{Samples: samples})
	for _, place := range []element{page.first(t, "class", "stories"), page.first(t, "id", "samples")} {
		wantAll(t, place.says("en"), "Tokens reused 12,288 *", "KV payload 12,288,000 B ? *", "Mean TTFT 0.4124 s ?", "16,383 Actual hit")
	}
	wantAll(t, page.first(t, "class", "wide").says("en"), "12,288,000 B · doubted · corrected")
	wantAll(t, page.first(t, "id", "samples").says("zh"), "* 校正值：", "? 存疑：")
	wantAll(t, strings.Join(strings.Fields(string((&card{Sample: &samples[0]}).json())), ""), `"corrected":["payload_bytes",`, `"ttft_mean_s":["ttft_unit"]`)
	wantNone(t, renderTree(t, Options{Samples: threeSamples(false)}).says("en"), "corrected", "doubted")
}

func TestNumber(t *testing.T) {
	for v, want := range map[float64]string{
		0: "0", 999: "999", 1000: "1,000", -100000: "-100,000", 62914560000: "62,914,560,000", 9.41237: "9.412",
		0.000012346: "0.00001235", 100 * 1023999.0 / 1024000: "99.9999",
	} {
		if got := number(null.Of(v)); got != want {
			t.Errorf("number(%v) = %q, want %q", v, got, want)
		}
	}
}

func TestWrapFitsAndLosesNothingSilently(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := rapid.StringOf(rapid.RuneFrom([]rune("iW0 /缓存，"))).Draw(t, "text")
		width, maxLines := rapid.IntRange(40, 200).Draw(t, "width"), rapid.IntRange(1, 3).Draw(t, "lines")
		lines := nameFont.wrap(s, width, maxLines)
		if len(lines) > maxLines || slices.ContainsFunc(lines, func(line string) bool { return nameFont.width(line) > width*100 }) {
			t.Fatalf("%q does not fit", lines)
		}
		whole := strings.ReplaceAll(s, " ", "")
		kept, cut := strings.CutSuffix(strings.ReplaceAll(strings.Join(lines, ""), " ", ""), "…")
		if !strings.HasPrefix(whole, kept) || cut == (kept == whole) {
			t.Fatalf("%q became %q", s, lines)
		}
	})
}

func TestALongPortKeepsItsNumbers(t *testing.T) {
	// Eight characters of 12 px monospace are 59 px wide.
	if got := (block{width: 59}).port("HundredGigE1/0/49")[0].Text; got != "…E1/0/49" {
		t.Errorf("got %q", got)
	}
}

func TestNoLabelOfTheDefaultIsCutShort(t *testing.T) {
	samples := threeSamples(true)
	samples[2].Entry.Metrics[catalog.PayloadBytes] = 8_043_102_208_000
	for _, drawing := range renderTree(t, Options{Samples: samples}).all("class", "scene") {
		wantNone(t, drawing.says("zh")+drawing.says("en"), "…")
	}
}

func BenchmarkRender(b *testing.B) {
	o := Options{Samples: threeSamples(false)}
	for b.Loop() {
		render(b, o)
	}
}

func BenchmarkParseTopology(b *testing.B) {
	source := labtest.Source(b, defaultTopologyFile)
	for b.Loop() {
		parse(b, source)
	}
}
