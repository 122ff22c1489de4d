package site

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/lang"
)

// mustWords fails where a key lacks a language, or is defined twice.
func mustWords(t *testing.T) lang.Words {
	t.Helper()
	words, err := lang.Site()
	if err != nil {
		t.Fatal(err)
	}
	return words
}

func TestTranslationsAgree(t *testing.T) {
	placeholder, word := regexp.MustCompile(`\{\d+\}`), regexp.MustCompile(`\b[a-z]{3,} [a-z]{3,}\b`)
	arguments := func(text string) []string {
		return slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(text, -1))))
	}
	isHan := func(r rune) bool { return unicode.Is(unicode.Han, r) }
	for key, text := range mustWords(t) {
		english, chinese := text.EN, text.ZH
		if !slices.Equal(arguments(english), arguments(chinese)) {
			t.Errorf("%s takes different arguments in %q and %q", key, english, chinese)
		}
		if strings.ContainsFunc(english, isHan) || word.MatchString(chinese) && !strings.ContainsFunc(chinese, isHan) {
			t.Errorf("%s is not translated: %q, %q", key, english, chinese)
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
	add("role", catalog.Main, catalog.Control, catalog.Historical, repeat, replaced)
	add("provenance", catalog.Recorded, catalog.Derived, catalog.Corrected)
	english := mustWords(t).In(lang.English)
	for _, key := range keys {
		if english[key] == "" {
			t.Errorf("no text for %s", key)
		}
	}
}
