package site

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/site/chart"
)

// mustLocales fails where a key lacks a language, or is defined twice.
func mustLocales(t *testing.T) map[string]locale {
	t.Helper()
	locales, err := loadLocales()
	if err != nil {
		t.Fatal(err)
	}
	return locales
}

func TestTranslationsAgree(t *testing.T) {
	locales := mustLocales(t)
	placeholder, word := regexp.MustCompile(`\{\d+\}`), regexp.MustCompile(`\b[a-z]{3,} [a-z]{3,}\b`)
	arguments := func(text string) []string {
		return slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(text, -1))))
	}
	isHan := func(r rune) bool { return unicode.Is(unicode.Han, r) }
	phrases := map[string]string{}
	for key, english := range locales["en"] {
		chinese := locales["zh"][key]
		if !slices.Equal(arguments(english), arguments(chinese)) {
			t.Errorf("%s takes different arguments in %q and %q", key, english, chinese)
		}
		if strings.ContainsFunc(english, isHan) || word.MatchString(chinese) && !strings.ContainsFunc(chinese, isHan) {
			t.Errorf("%s is not translated: %q, %q", key, english, chinese)
		}
		if strings.HasPrefix(key, "chart.") {
			if other, seen := phrases[english]; seen && other != chinese {
				t.Errorf("the charts' %q is both %q and %q", english, other, chinese)
			}
			phrases[english] = chinese
		}
	}
}

func TestEveryKeyInUseHasText(t *testing.T) {
	sources, err := embedded("templates/*.html", "assets/js/*.js")
	if err != nil {
		t.Fatal(err)
	}
	var keys []string
	for _, source := range sources {
		for _, use := range regexp.MustCompile(`\bt[ (]"([\w.]+)"`).FindAllSubmatch(source.Data, -1) {
			keys = append(keys, string(use[1]))
		}
	}
	add := func(group string, codes ...any) {
		for _, code := range codes {
			keys = append(keys, fmt.Sprint(group, ".", code))
		}
	}
	for _, m := range catalog.MetricTable {
		add("metric", m.ID)
	}
	for _, id := range catalog.CheckIDs {
		if add("check", id); id.Excludes() {
			add("reason", id)
		}
	}
	for _, reason := range catalog.Reasons {
		add("reason", reason)
	}
	add("verdict", catalog.Pass, catalog.Fail, catalog.Waived, catalog.NotRecorded, catalog.NotApplicable, catalog.NotUnderstood)
	add("status", catalog.Accepted, catalog.Historical, catalog.Complete, catalog.InProgress)
	add("role", catalog.Main, catalog.Control, catalog.Historical, repeat)
	add("provenance", catalog.Recorded, catalog.Derived, catalog.Corrected)
	english := mustLocales(t)["en"]
	for _, key := range keys {
		if english[key] == "" {
			t.Errorf("no text for %s", key)
		}
	}
}

// A colour that the style sheet lacks would stay light in the dark theme.
func TestChartColoursAreInTheStyleSheet(t *testing.T) {
	sheet, err := embedded("assets/css/palette.css")
	if err != nil {
		t.Fatal(err)
	}
	for _, color := range slices.Concat(chart.SeriesColors, chart.ShareColors, []string{
		chart.ColorGet, chart.ColorPut, chart.ColorLookup, chart.ColorSend, chart.ColorFail, chart.ColorOther,
		chart.ColorTx, chart.ColorRx, chart.ColorMuted, chart.ColorInk,
	}) {
		if n := strings.Count(string(sheet[0].Data), "--light, "+color); n != 1 {
			t.Errorf("%s is the value of %d light variables, want 1", color, n)
		}
	}
}
