package allowlist

import (
	"path"
	"strings"
	"testing"

	"mkcatalog/generator/internal/testkit/labtest"
)

var mistakes = map[string]string{
	"":                                  "a.yaml:1: the file is empty; list what may be published",
	"# nothing\n":                       "a.yaml:1: the file is empty; list what may be published",
	"deny: []\nfile: {}":                `a.yaml:2: unknown key "file" in the file; use one of files, deny, columns`,
	"files:\n  cases: []":               `a.yaml:2: unknown key "cases" in files; use one of case, run, workspace`,
	"files:\n  - a.csv":                 "a.yaml:2: files must hold `key: value` entries",
	"deny: raw":                         "a.yaml:1: deny must be a list",
	"deny:\n  - {a,b}":                  "a.yaml:2: an item of deny must be text",
	"deny:\n  - !a.csv x":               "a.yaml:2: an item of deny starts with !",
	"deny:\n  - /raw":                   `a.yaml:2: "/raw" in deny is absolute`,
	"columns: [a,\n  db_password]":      `a.yaml:2: "db_password" in columns names a credential`,
	"deny: [[a],\n  /raw]":              "put it in quotes\na.yaml:2: \"/raw\" in deny is absolute",
	"reviewed: [NOTES.md]":              "a.yaml:1: an item of reviewed is not a SHA256",
	"reviewed: [9f2c41d0]":              "a.yaml:1: an item of reviewed is not a SHA256",
	"columns: ['[a']":                   "is not a valid pattern",
	"files: {run: ['*.csv']}":           "matches no Markdown",
	"files: {workspace: [/a, ../b.md]}": "is absolute; write it relative to the case's, the run's or the workspace's folder\na.yaml:1: \"../b.md\"",
}

func TestMistakesAreExplained(t *testing.T) {
	for text, want := range mistakes {
		if _, err := Parse("a.yaml", []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestPatternsThatCanNeverMatch(t *testing.T) {
	for pattern, want := range map[string]string{
		"/a.csv": "absolute", "C:/a.csv": "absolute", "{a,/b}.csv": "absolute", "../a.csv": `".."`, "a/{b,..}/c.csv": `".."`,
		`charts\a.png`: "backslash", "./a.csv": `"."`, "a//b.csv": "empty", "charts/": "names a folder", "!a.csv": "negate",
		"{a.csv": "not a valid", strings.Repeat("{a,b}", 20): "too many", strings.Repeat("a", 600): "too long",
		"raw/*.csv": `deny has "raw"`, "**/RAW/**": `deny has "raw"`, ".[a-z]*.csv": `deny has ".*"`, "old_?.csv": `deny has "old_*"`,
		"*.json": "only JSON", "summary.{json,jsonl}": "only JSON", "*.html": "no type", "charts": "no type",

		"*": "", "**": "", "charts/**": "", "*.p*": "", "*.[cC]sv": "", "*.???": "", "*.PNG": "", "{raw,charts}/*.png": "", "*.{json,csv}": "",
		"*.csv": "", "**/*.md": "", "[!.]*": "", "summary.*": "",
	} {
		_, err := Parse("a.yaml", []byte("deny: [raw/, '.*', old_*, '?.csv', '*/*.md']\nfiles:\n  case:\n    - '"+pattern+"'"))
		if want == "" && err != nil || want != "" && (err == nil || !strings.HasPrefix(err.Error(), "a.yaml:4: ") || !strings.Contains(err.Error(), want)) {
			t.Errorf("%s: got %v, want %q", pattern, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for text := range mistakes {
		f.Add(text, "a.csv")
	}
	f.Add(`{files: {case: ["{a,b/**}/[c-e]*.png", "**/*.csv"]}, deny: [raw], columns: ["*_ns"]}`, "b/x/c.png")
	f.Fuzz(func(t *testing.T, text, name string) {
		list, err := Parse("a.yaml", []byte(text))
		if err != nil {
			if !strings.HasPrefix(err.Error(), "a.yaml:") {
				t.Errorf("no place in %q", err)
			}
			return
		}
		list.Column(name)
		if list.File(CaseFolder, name) != Allowed {
			return
		}
		for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
			if !list.MayHold(CaseFolder, dir) {
				t.Errorf("%q is allowed, but %q would not be walked", name, dir)
			}
		}
	})
}

func TestTheManualsExample(t *testing.T) {
	_, example, _ := strings.Cut(labtest.Source(t, "docs/allowlist.md"), "```yaml\n")
	example, _, _ = strings.Cut(example, "```")
	list := parse(t, example)
	wantFiles(t, list, CaseFolder, Allowed, "key_timestamps.csv", "charts/a.PNG")
	wantFiles(t, list, CaseFolder, Denied, "charts/Draft_1/a.png")
}
