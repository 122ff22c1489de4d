package secret

import (
	"io/fs"
	"os"
	"strings"
	"testing"

	"mkcatalog/generator/internal/testkit/labtest"
)

func TestSecretsAreFoundOnTheirLine(t *testing.T) {
	for rule, texts := range secrets {
		for _, text := range texts {
			if hit, _ := ScanString(joined(text)); hit != (Hit{rule, 1}) {
				t.Errorf("%q: got %v, want %s", text, hit, rule)
			} else if hit, _ := Scan([]byte("说明\r\na\\nb\r见 " + joined(text) + "\n完")); hit != (Hit{rule, 3}) {
				t.Errorf("%q within a document: got %v, want %s on line 3", text, hit, rule)
			}
		}
	}
}

func TestHarmlessTextPasses(t *testing.T) {
	for _, text := range harmless {
		if hit, found := ScanString(text); found {
			t.Errorf("%q: got %v", text, hit)
		}
	}
}

func TestTheEarliestSecretIsReported(t *testing.T) {
	password, dump := joined("pass¦word=abc\n"), "PATH=a HOME=b USER=c\n"
	for text, want := range map[string]Hit{password + dump: {rulePassword, 1}, dump + password: {ruleEnvironment, 1}} {
		if hit, _ := ScanString(text); hit != want {
			t.Errorf("%q: got %v, want %v", text, hit, want)
		}
	}
}

func TestTheExampleIsClean(t *testing.T) { wantClean(t, os.DirFS(labtest.ExampleDir)) }

func TestTheLabsDocumentsAreClean(t *testing.T) { wantClean(t, os.DirFS(labtest.DocumentsDir(t))) }

func wantClean(t *testing.T, files fs.FS) {
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(files, name)
		if hit, found := Scan(data); found {
			t.Errorf("%s: %v", name, hit)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func FuzzScan(f *testing.F) {
	for _, texts := range secrets {
		for _, text := range texts {
			f.Add(joined(text))
		}
	}
	for _, text := range harmless {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		lines := 1 + strings.Count(text, "\n") + strings.Count(text, "\r")
		if hit, found := ScanString(text); found && (hit.Rule == "" || hit.Line < 1 || hit.Line > lines) {
			t.Errorf("%v in %d lines", hit, lines)
		}
		if _, found := ScanString(text + joined("\n\n pass¦word=abc")); !found {
			t.Error("the text hid a secret that follows it")
		}
	})
}

func BenchmarkScan(b *testing.B) {
	run := func(name, text string) {
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			b.ReportAllocs()
			for b.Loop() {
				ScanString(text)
			}
		})
	}
	run("word", "benchmark")
	run("id", "task-000123")
	run("cache-key", cacheKey)
	run("chinese", strings.Repeat("首 token 延迟：120ms，命中 4096 tokens。\n", 100))
	// The rate must not fall as hostile text grows.
	for name, unit := range map[string]string{"names": "password ", "commands": "curl login ", "urls": "://a:", "variables": "A_B=", "pairs": "-ak"} {
		run("hostile-"+name+"-16KiB", strings.Repeat(unit, 16<<10/len(unit)))
		run("hostile-"+name+"-256KiB", strings.Repeat(unit, 256<<10/len(unit)))
	}
}
