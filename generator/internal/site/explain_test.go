package site

import (
	"strings"
	"testing"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/lang"
)

func TestTheMeanTTFTIsSplitOnlyWhereThatIsTrue(t *testing.T) {
	for want, change := range map[string]func(*catalog.Case){
		"in a mean TTFT of 4.000 s Lookup 0.040 s 1% KV transfer 1.000 s 25% Queueing, prefill and whatever is not traced 2.960 s 74%": func(*catalog.Case) {},

		"No TTFT was recorded": func(c *catalog.Case) { delete(c.Metrics, catalog.TTFTMeanS) },
		"part of the trace is lost": func(c *catalog.Case) {
			delete(c.Metrics, catalog.TransferMeanS)
			c.Warnings = []finding.Finding{finding.TraceCut.In("kv_tasks.csv")}
		},
		"because part of the trace": func(c *catalog.Case) { // cut in the middle of a row
			delete(c.Metrics, catalog.TransferMeanS)
			c.Warnings = []finding.Finding{finding.RowsDamaged.In("kv_tasks.csv")}
		},
		"it is not known how long": func(c *catalog.Case) { delete(c.Metrics, catalog.TransferMeanS) },
		"a GET failed":             func(c *catalog.Case) { delete(c.Metrics, catalog.TransferSharePct) },
		"together take longer":     func(c *catalog.Case) { c.Metrics[catalog.LookupMeanS] = 3.5 },
		"of its parts is in doubt": func(c *catalog.Case) { c.Doubts = catalog.Doubts{catalog.TTFTMeanS: {finding.TTFTUnit}} },
	} {
		c := sampleCase("r", 16384, 1, 100, 9, 4)
		c.Metrics[catalog.LookupMeanS], c.Metrics[catalog.TransferMeanS], c.Metrics[catalog.TransferSharePct] = 0.04, 1, 25
		change(c)
		in := casePage(c)
		in.Explanation = analysis.Explain(analysis.Facts{Record: c})
		wantText(t, caseText(t, in, "explain"), want)
	}
}

func TestEachObservationIsWordedAndLinked(t *testing.T) {
	tr := typicalTrace
	tr.ids = []string{"a", "b"}
	first := func(measure string) map[string]string {
		return map[string]string{"measure": measure, "first_s": "0.6", "others_s": "0.2", "times": "3"}
	}
	worker := func(host string) map[string]string {
		return map[string]string{"host": host, "worker": "<b>3", "median_s": "1.33", "others_s": "1", "slower_pct": "33"}
	}
	in := tr.page(t)
	in.Explanation.Observations = []analysis.Observation{
		{Code: analysis.SlowWorker, Args: worker("156")},
		{Code: analysis.SlowWorker, Args: worker("")},
		{Code: analysis.WeakPort, Args: map[string]string{"host": "156", "npu": "2", "direction": "RX", "share_pct": "10"}},
		{Code: analysis.SlowFirstRequest, Args: first("transfer_s")},
		{Code: analysis.SlowFirstRequest, Args: first("ttft_s")},
		{Code: analysis.FailedGets, Args: map[string]string{"count": "1", "of": "8", "first": ""}},
		{Code: analysis.FailedGets, Args: map[string]string{"count": "1", "of": "8", "first": "t3"}},
		{Code: analysis.MostlyGets, Args: map[string]string{"share_pct": "90", "own_s": "1"}},
		{Code: analysis.MostlyGets, Args: map[string]string{"share_pct": "90", "own_s": "1", "others_s": "7"}},
		{Code: analysis.IdleLink, Args: map[string]string{"active_s": "2", "window_s": "10", "active_pct": "20"}},
	}
	for _, o := range in.Explanation.Observations {
		for _, atLeast := range [][]catalog.MetricID{nil, {catalog.OtherGetsMeanS}} {
			text, err := newObservationView(&catalog.Case{AtLeast: atLeast}, o, nil).Text()
			if both := text.In(lang.English) + text.In(lang.Chinese); err != nil || strings.ContainsAny(both, "{_") {
				t.Errorf("%s is worded %q (%v)", o.Code, both, err)
			}
		}
	}
	page := byPath(t)(newSite(t).Case(in))[traceFolder+"index.html"]
	wantText(t, page, "worker &lt;b&gt;3 on host 156 took 33% longer", "Port 2 of host 156 carried 10%")
	for _, anchor := range []string{"workers", "chart-ports", "chart-requests", "chart-tasks"} {
		wantText(t, page, `href="#`+anchor+`"`, `id="`+anchor+`"`)
	}
}

func TestWhatIsExpectedOrFlatIsFolded(t *testing.T) {
	wantText(t, caseText(t, casePage(sampleCase("r", 16384, 1, 100, 9, 1)), "match"), "As planned: 16,383 / 16,384 tokens")
	wantText(t, caseText(t, casePage(sampleCase("r", 16384, 1, 100, 9, 1)), "bytes"), "As expected: the sender's TX is 1.05×")

	odd := sampleCase("r", 16384, 1, 100, 9, 1)
	odd.Metrics[catalog.MatchedTokensMin], odd.Metrics[catalog.PayloadBytes] = 4096, 2e9
	if page := byPath(t)(newSite(t).Case(casePage(odd)))[traceFolder+"index.html"]; strings.Contains(page, `class="folded"`) {
		t.Error("a partial match, or counters below the payload, are folded away")
	}

	in := withEngines(typicalTrace).page(t)
	for _, s := range in.Timeline.Series {
		if s.Chart == "decode" {
			clear(s.Max)
		}
	}
	wantText(t, caseText(t, in, "timeline"), "Zero throughout, and not drawn: Decode, tokens/s")
}

func TestAWaterfallOfManyRequestsSaysWhatItLeavesOut(t *testing.T) {
	tr := trace{hosts: []string{"156"}, ports: 2, samples: 100, workers: 2, tasks: 8000, ids: randomNames(2000, 12, "abcdefghij")}
	wantText(t, caseText(t, tr.page(t), "timeline"), "of 2,000 have a row", "requests.csv has all")
}
