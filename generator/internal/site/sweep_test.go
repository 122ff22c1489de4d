package site

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"math/rand/v2"
	"net/url"
	"testing"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
)

func embedOf(t *testing.T, c *catalog.Catalog, query string) (sweepEmbed, error) {
	t.Helper()
	values, err := url.ParseQuery(query)
	if err != nil {
		t.Fatal(err)
	}
	return embedSweep(analysis.Conclude(c), values)
}

func TestAnEmbeddedSweepHoldsOnlyWhatItShows(t *testing.T) {
	embed, err := embedOf(t, rttCatalog(), "x=factors.rtt_ms&y=ttft_speedup&size=16384")
	if err != nil {
		t.Fatal(err)
	}
	wantText(t, embed.Data, `"refs":["rtt10/16384_c1_f100","rtt20/16384_c1_f100","rtt40/16384_c1_f100"]`, `"at":26,`, `{"value":2}`)
	refuseText(t, embed.Data, "32768", "_f0", "ttft_mean_s", "image-a", "model-a")
}

func TestAQueryThatNamesNoViewIsRefused(t *testing.T) {
	for query, want := range map[string]string{
		"x=link_gbps": "catalog: factors.rtt_ms, input_tokens", "y=speed": "y is not a metric", "y=break_even_gbps": "y is not a metric",
		"size=1": "no line", "colour=red": "no line", "y=ttft_speedup&x=input_tokens&prefix=0": "no line",
	} {
		_, err := embedOf(t, rttCatalog(), query)
		wantText(t, fmt.Sprint(err), want)
	}
}

func TestASweepOpensOnItsMostTellingView(t *testing.T) {
	noBaselines := sampleRun("r", "100G", sampleCase("", 16384, 1, 100, 8, 1), sampleCase("", 16384, 8, 100, 9, 2))
	for want, c := range map[string]*catalog.Catalog{
		"x=factors.rtt_ms&y=ttft_speedup":             rttCatalog(),
		"concurrency=1&x=input_tokens&y=ttft_speedup": fullCatalog(1),
		"x=concurrency&y=effective_gbps":              {Runs: []catalog.Run{noBaselines}},
	} {
		if embed, err := embedOf(t, c, ""); string(embed.Query) != want {
			t.Errorf("opens on %q, want %q: %v", embed.Query, want, err)
		}
	}
}

// Each run is a version of its own, so no case shares a point with another.
func TestSweepsOfAHundredRunsStaySmall(t *testing.T) {
	if testing.Short() {
		t.Skip("renders 6,400 cases")
	}
	c, rng := fullCatalog(100), rand.New(rand.NewPCG(3, 0))
	for i, run := range c.Runs {
		c.Runs[i].Conditions.Factors = catalog.Factors{"rtt_ms": fmt.Sprint(i % 20 / 2), "mooncake": fmt.Sprint("v", i/20)}
		for _, e := range run.Cases {
			for _, m := range catalog.MetricTable {
				if m.Unit == catalog.Seconds || m.Unit == catalog.Gbps {
					e.Metrics[m.ID] = 1 + rng.Float64()
				}
			}
		}
	}
	all, s, unpack := analysis.Conclude(c), newSite(t), byPath(t)
	for name, files := range map[string]map[string]string{"sweep": unpack(s.sweepPage(all)), "payoff": unpack(s.payoffPage(all))} {
		var packed bytes.Buffer
		w := gzip.NewWriter(&packed)
		fmt.Fprint(w, files[name+".html"], files[name+".js"])
		if err := w.Close(); err != nil || packed.Len() > 600_000 {
			t.Errorf("%s takes %d bytes: %v", name, packed.Len(), err)
		}
	}
}
