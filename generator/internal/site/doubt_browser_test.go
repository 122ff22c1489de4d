package site_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"mkcatalog/generator/internal/testkit/browsertest"
)

const doubtedCase = revisedRun + "/c01_16384_c1_f100_a001"

// doubtedSite is the example with a summary that the same case's trace contradicts. No other case has these digits.
var doubtedSite = builtFrom(func(dir string) error {
	if err := copyExample(dir); err != nil {
		return err
	}
	const summary = `{"successful_requests": 1, "failed_requests": 0, "ttft_s": [1.04752],
		"effective_gbps": 87.65, "ttft_mean_s": 4321.5, "payload_bytes": 7770000000, "matched_tokens_min": 13579}`
	return os.WriteFile(filepath.Join(dir, "result", doubtedCase, "summary.json"), []byte(summary), 0o644)
})

// doubtedTexts lists each text that shows one of those values: with the reason of the mark beside it, or as unmarked.
// Warnings, and the inputs under a formula, quote values and need no mark.
const doubtedTexts = `(() => {
	const found = [];
	const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
	while (texts.nextNode()) {
		const { data, parentElement: parent } = texts.currentNode;
		if (!/87\.65|4,32[12]|7\.77|13,579|82\.9/.test(data) || parent.closest(".warn, td.wide, .chart")) continue;
		const mark = parent.closest("td, dd, p, li, h2, summary, .num, div").querySelector(".doubt");
		found.push(mark ? mark.title : "unmarked: " + parent.outerHTML.slice(0, 200));
	}
	return found;
})()`

func TestADoubtedValueIsMarkedWhereverItIsShownInBrowser(t *testing.T) {
	browser, site := browsertest.New(t), doubtedSite(t)
	for name, address := range map[string]string{
		"home":          fileURL(site, "index.en.html"),
		"run":           fileURL(site, "runs/"+revisedRun+"/index.en.html"),
		"case":          fileURL(site, "runs/"+doubtedCase+"/index.en.html"),
		"case-zh":       fileURL(site, "runs/"+doubtedCase+"/index.html"),
		"compare-runs":  fileURL(site, "compare.en.html") + "?a=" + revisedRun + "&b=kv_20261021_093000_40_156",
		"compare-cases": fileURL(site, "compare.en.html") + "?case=" + doubtedCase + "&case=" + revisedRun + "/" + revisedCase,
	} {
		t.Run(name, func(t *testing.T) {
			page, want := browser.For(t), "Doubted: "
			if name == "case-zh" {
				want = "存疑："
			}
			page.Open(address)
			page.WaitFor(allDrawn)
			texts := browsertest.Eval[[]string](page, doubtedTexts)
			if len(texts) == 0 {
				t.Error("the page shows no doubted value")
			}
			for _, text := range texts {
				if !strings.HasPrefix(text, want) || strings.Contains(text, "doubt.") {
					t.Error(text)
				}
			}
			if dir := os.Getenv("MKCATALOG_SCREENSHOTS"); dir != "" {
				page.Screenshot(filepath.Join(dir, "doubted-"+name+".png"))
			}
		})
	}
}
