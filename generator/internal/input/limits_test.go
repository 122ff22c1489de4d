package input_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
)

func allocatedBy(work func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func TestWhatIsNotNeededInASummaryIsNotDecoded(t *testing.T) {
	gaps := "[" + strings.Repeat("0.03,", 999) + "0.03]"
	text := `{"itls": [` + strings.Repeat(gaps+",", 999) + gaps + `], "generated_texts": ["` + strings.Repeat("word ", 1<<20) + `"], "ttfts": [1, 3]}`
	var a assessed
	allocated := allocatedBy(func() { a = read(t, summary(text)) })
	a.wantMetrics(metrics{catalog.TTFTMeanS: 2})
	if allocated > 5*uint64(len(text)) { // the test's own copy, the file's, the decoded one, and one more under the race detector
		t.Errorf("%d bytes of JSON took %d", len(text), allocated)
	}
}

func TestAnExactNameIsFoundAfterVeryManyOthers(t *testing.T) {
	var text strings.Builder
	for i := range 12_000 {
		fmt.Fprintf(&text, `"k%d": 1, `, i)
	}
	read(t, summary("{"+text.String()+`"ttft_mean_s": 2}`)).wantMetrics(metrics{catalog.TTFTMeanS: 2})
}

func TestDeepJSONNamesItsLimit(t *testing.T) {
	a := read(t, files{"cleanup.json": `{"a": ` + strings.Repeat("[", 101) + strings.Repeat("]", 101) + "}"})
	if f := a.wantWarnings(finding.NestedTooDeep); f.Args["limit"] != "100" {
		t.Errorf("the finding is %+v", f)
	}
}
