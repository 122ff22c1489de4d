package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const repository = "../.."

// manualPages returns the text of the READMEs and of each page under docs/.
func manualPages(t *testing.T) map[string]string {
	readmes, _ := filepath.Glob(repository + "/README*.md")
	docs, _ := filepath.Glob(repository + "/docs/*.md")
	pages := map[string]string{}
	for _, path := range slices.Concat(readmes, docs) {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		pages[path] = string(text)
	}
	return pages
}

func codeBlocks(page, language string) []string {
	var blocks []string
	for _, m := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(page, -1) {
		blocks = append(blocks, m[1])
	}
	return blocks
}

func exampleWorkspace(t *testing.T) string {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(repository+"/testdata/example")); err != nil {
		t.Fatal(err)
	}
	return dir
}

// The host's commands need rsync and nginx, so they run in the tests of package host.
func TestTheManualsCommandsRun(t *testing.T) {
	root, _ := filepath.Abs(repository)
	// make and go would build the project again, so their arguments are only checked.
	const prelude = `make() { grep -q "^$1:" "$ROOT/Makefile"; }; go() { test -d "$ROOT/$2"; }; touch run.py` + "\n"
	for path, page := range manualPages(t) {
		script := strings.Join(codeBlocks(page, "sh"), "")
		if script == "" || filepath.Base(path) == "deployment.md" {
			continue
		}
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			shell := exec.CommandContext(t.Context(), "sh", "-exc", prelude+script)
			shell.Dir = exampleWorkspace(t)
			shell.Env = append(os.Environ(), "MKCATALOG_WORKSPACE="+shell.Dir, "ROOT="+root, "GORACE=atexit_sleep_ms=0")
			if out, err := shell.CombinedOutput(); err != nil {
				t.Errorf("%v\n%s", err, out)
			}
		})
	}
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	pages := manualPages(t)
	for path, page := range pages {
		page = regexp.MustCompile("(?s)```.*?```|`[^`\n]*`").ReplaceAllString(page, "") // code holds no link
		for _, link := range regexp.MustCompile(`\]\(([^)#:]*)(?:#([^)]+))?\)`).FindAllStringSubmatch(page, -1) {
			target := path
			if link[1] != "" {
				target = filepath.Join(filepath.Dir(path), link[1])
			}
			_, err := os.Stat(target)
			headings := regexp.MustCompile(`(?m)^#+ (.*)$`).FindAllStringSubmatch(pages[target], -1)
			if err != nil || link[2] != "" && !slices.ContainsFunc(headings, func(h []string) bool { return anchor(h[1]) == link[2] }) {
				t.Errorf("%s links to %s#%s, which is not there", path, link[1], link[2])
			}
		}
	}
}

func anchor(heading string) string {
	return strings.ReplaceAll(regexp.MustCompile(`[^\pL\pN _-]`).ReplaceAllString(strings.ToLower(heading), ""), " ", "-")
}
