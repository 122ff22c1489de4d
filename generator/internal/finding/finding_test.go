package finding

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestEveryCodeIsWordedInBothLanguages(t *testing.T) {
	placeholders := func(text string) []string {
		return slices.Compact(slices.Sorted(slices.Values(regexp.MustCompile(`\{\w+\}`).FindAllString(text, -1))))
	}
	all := maps.Clone(wordings)
	for rule, w := range ruleWordings {
		all[Code(rule)] = w
	}
	for code, w := range all {
		if w.en == "" || !regexp.MustCompile(`\p{Han}`).MatchString(w.zh) || !slices.Equal(placeholders(w.en), placeholders(w.zh)) {
			t.Errorf("%s: %q and %q do not match", code, w.en, w.zh)
		}
		if !w.notice && w.remedy == "" {
			t.Errorf("the warning %s has no remedy", code)
		}
	}
}

func TestOnlyASecretIsCalledOne(t *testing.T) {
	for rule, secret := range map[string]bool{"too-long": false, "svg-script": false, "not-text": false, "password": true} {
		f := FieldWithheld.In("manifest.json").With("field", "title").With("rule", rule)
		if said := f.Text("en") + f.Remedy(); strings.Contains(said, "secret") != secret {
			t.Errorf("%s: %s", rule, said)
		}
	}
}

func TestArgumentsAreNotExpandedAgain(t *testing.T) {
	if got := RepeatDangling.In("").With("case", "{other}").With("other", "b").Text("en"); !strings.HasPrefix(got, "{other} repeats b,") {
		t.Error(got)
	}
}

func TestExcerptScansBeforeItShortens(t *testing.T) {
	if got := Excerpt(strings.Repeat("x ", 100) + "pass" + "word=hunter2"); got != Hidden {
		t.Error(got)
	}
}
