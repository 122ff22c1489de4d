package site

import "testing"

func TestTextInBothLanguagesIsPartedAgain(t *testing.T) {
	words := locale{"of": both("{1}的{0}", "{0} of {1}"), "dark": both("深色", "Dark")}
	phrase, err := words.text("of", words["dark"], "q{0}")
	for language, want := range map[string]string{"zh": "<q{0}的深色深色>", "en": "<Dark of q{0}Dark>"} {
		if got := inOne(language, "<"+phrase+words["dark"]+">"); got != want || err != nil {
			t.Errorf("in %s: got %q and error %v, want %q", language, got, err, want)
		}
	}
}
