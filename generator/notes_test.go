package generator_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"mkcatalog/generator"
	"mkcatalog/generator/internal/testkit/labtest"
)

// noteLab is one run of the example. In its notes, RUN, HIT and MISS stand for the run, and for cases with TTFTs of 1.04752 and 1.86524 s.
type noteLab struct {
	*labtest.Lab
	t *testing.T
}

var noteIDs = strings.NewReplacer("RUN", "kv_20261020_093000_40_156", "HIT", "c01_16384_c1_f100_a001", "MISS", "c03_16384_c1_f0_a001")

func newNoteLab(t *testing.T, files map[string]string) noteLab {
	lab := noteLab{labtest.Example(t, noteIDs.Replace("RUN")), t}
	for name, text := range files {
		lab.Write(noteIDs.Replace(name), noteIDs.Replace(text))
	}
	return lab
}

func drawing(words string) string {
	return `<svg xmlns="http://www.w3.org/2000/svg" width="30" height="20"><text>` + words + `</text></svg>`
}

// build returns the warnings about notes, as "place code", after it has seen that check gives the same.
func (l noteLab) build() []string {
	l.t.Helper()
	ofNotes := func(findings []generator.Finding) (warnings []string) {
		for _, f := range findings {
			for _, place := range f.Places {
				if f.Level == "warning" && (strings.HasPrefix(f.Code, "note_") || f.Code == "intro_missing") {
					warnings = append(warnings, place+" "+f.Code)
				}
			}
		}
		slices.Sort(warnings)
		return warnings
	}
	checked, checkErr := generator.Check(l.t.Context(), generator.Options{Workspace: l.Dir}, "")
	built, err := generator.Build(l.t.Context(), generator.Options{Workspace: l.Dir})
	if err != nil || checkErr != nil || !slices.Equal(ofNotes(checked.Findings), ofNotes(built.Findings)) {
		l.t.Fatalf("check gave %q and %v, and build %q and %v", ofNotes(checked.Findings), checkErr, ofNotes(built.Findings), err)
	}
	return ofNotes(built.Findings)
}

func (l noteLab) want(page string, parts ...string) {
	l.t.Helper()
	text := l.Read("experiments/public/" + noteIDs.Replace(page))
	for _, part := range parts {
		if !strings.Contains(text, noteIDs.Replace(part)) {
			l.t.Errorf("%s lacks %s:\n%.3000s", page, part, text[strings.Index(text, `class="prose"`)+1:])
		}
	}
}

func TestANoteLinksInTheReadersLanguage(t *testing.T) {
	links := map[string]string{
		"RUN": "runs/RUN/index.en.html", "RUN/HIT#timeline": "runs/RUN/HIT/index.en.html#timeline",
		"../result/RUN/MISS/": "runs/RUN/MISS/index.en.html", "result/RUN/NOTES.md": "runs/RUN/index.en.html#notes",
		"../runs/RUN/HIT/index.html?t=1,2": "runs/RUN/HIT/index.en.html?t=1,2", "RUN/HIT/kv_tasks.csv": "runs/RUN/HIT/kv_tasks.csv",
		"b.zh.md": "notes/b/index.en.html", "b.md#part": "notes/b/index.en.html#part",
		"index.html?q=a:b&size=16384#cases": "index.en.html?q=a:b&amp;size=16384#cases", "/method.zh.html": "method.en.html",
	}
	note := ""
	for written := range links {
		note += fmt.Sprintf("[%s](%[1]s)\n", written)
	}
	lab := newNoteLab(t, map[string]string{
		"notes/a.md": note, "notes/b.zh.md": "---\ntitle: 中文\n---\n", "notes/b.en.md": "# English\n## Part",
		"result/RUN/NOTES.md": "[own](HIT) [b](../../notes/b.md)", "mkcatalog.yaml": "intro: notes/b.md",
	})
	if warnings := lab.build(); warnings != nil {
		t.Error(warnings)
	}
	for _, address := range links {
		lab.want("notes/a/index.en.html", `href="../../`+address+`"`)
	}
	lab.want("notes/a/index.html", `href="../../runs/RUN/index.html"`)
	lab.want("runs/RUN/index.en.html", `href="../../runs/RUN/HIT/index.en.html">own`, `href="../../notes/b/index.en.html">b`)
	lab.want("notes/b/index.html", "<title>中文 ·", ">中文</h1>")
	lab.want("index.en.html", ">English</h2>")
}

func TestLiveNumbersFollowCorrectionsAndWithdrawals(t *testing.T) {
	const numbers = "{{RUN/MISS ttft_mean_s}} and {{RUN/HIT ttft_speedup}}"
	lab := newNoteLab(t, map[string]string{"notes/a.md": numbers, "result/RUN/NOTES.md": numbers})
	rule := func(ruling string) {
		lab.Write("mkcatalog.yaml", noteIDs.Replace("intro: notes/a.md\nruns: {RUN: {cases: {MISS: {"+ruling+"}}}}"))
	}
	onEveryPage := func(parts ...string) {
		t.Helper()
		for _, page := range []string{"notes/a/index.en.html", "index.en.html", "runs/RUN/index.en.html"} {
			lab.want(page, parts...)
		}
	}
	rule("")
	lab.build()
	onEveryPage(`runs/RUN/MISS/index.en.html">1.865 s</a></span>`, ">1.78×</a></span>")

	rule("correct: {ttft_mean_s: 1.5, reason: mistyped}")
	lab.build()
	onEveryPage(`>1.500 s<abbr class="corrected"`, `>1.43×<abbr class="corrected"`)

	rule("withdrawn: broken")
	for range 2 { // The second build comes from the cache.
		if warnings := lab.build(); len(warnings) != 4 || warnings[3] != noteIDs.Replace("result/RUN/NOTES.md:1 note_number") {
			t.Errorf("got %q", warnings)
		}
	}
	onEveryPage(`<mark class="gap">withdrawn</mark> and <mark class="gap">value unavailable</mark>`)
}

func TestOnlyShownAndAdmittedPicturesLeave(t *testing.T) {
	refused := []string{
		"secret.svg", "link.svg", "linked/p.svg", "../private/p.svg", "../../p.svg", "/etc/p.svg", "raw/p.svg", "gone.svg", "b.md",
		"RUN/HIT/raw/p.svg", "../result/RUN/p.svg", "RUN/MISS/charts/p.svg", "https://example.org/p.svg", "//example.org/p.svg",
	}
	note, want := "![a](img/rack.svg) ![b](RUN/HIT/charts/c.svg)\n", []string{"notes/drafts/c.md:1 note_unlisted", "mkcatalog.yaml intro_missing"}
	for i, name := range refused {
		note, want = note+"![]("+name+")\n", append(want, fmt.Sprintf("notes/a.md:%d note_picture", i+2))
	}
	files := map[string]string{
		"notes/a.md": note, "notes/img/rack.svg": drawing("shown"), "result/RUN/HIT/charts/c.svg": drawing("chart"),
		"notes/secret.svg": drawing("PRIVATE pass" + "word=hunter2x9"), "notes/drafts/c.md": "![](../p.svg)", "notes/raw/d.md": "denied",
		"mkcatalog.yaml": "intro: notes/drafts/c.md\nruns: {RUN: {cases: {MISS: {withdrawn: broken}}}}",
	}
	for _, folder := range []string{"notes", "private", "notes/raw", "result/RUN", "result/RUN/HIT/raw", "result/RUN/MISS/charts"} {
		files[folder+"/p.svg"] = drawing("PRIVATE")
	}
	lab := newNoteLab(t, files)
	for link, target := range map[string]string{"notes/link.svg": "private/p.svg", "notes/linked": "private"} {
		if err := os.Symlink(lab.Path(target), lab.Path(link)); err != nil {
			t.Fatal(err)
		}
	}
	slices.Sort(want)
	if got := lab.build(); !slices.Equal(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
	site := lab.Files("experiments/public")
	for name, text := range site {
		if strings.Contains(text, "PRIVATE") {
			t.Errorf("%s holds a private picture", name)
		}
	}
	var shown []string
	for _, img := range regexp.MustCompile(`<img src="([^"]+)" alt="\w`).FindAllStringSubmatch(site["notes/a/index.html"], -1) {
		shown = append(shown, site[filepath.Join("notes/a", img[1])])
	}
	if gaps := strings.Count(site["notes/a/index.html"], `class="gap"`); gaps != len(refused) || !slices.Equal(shown, []string{drawing("shown"), drawing("chart")}) {
		t.Errorf("the note has %d gaps, and shows %q", gaps, shown)
	}

	lab.Write("notes/a.md", "no picture")
	lab.build()
	if lab.Has("experiments/public/notes/pictures") {
		t.Error("a picture outlived its note")
	}
}
