package allowlist

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"mkcatalog/generator/internal/testkit/labtest"
)

// planted is a synthetic secret. Here and below, a ¦ splits a secret so that other scanners pass the file.
const planted = "pass" + "word=hunter2"

func joined(text string) []byte { return []byte(strings.ReplaceAll(text, "¦", "")) }

func readFile(tb testing.TB, name string) []byte {
	tb.Helper()
	data, err := os.ReadFile(filepath.Clean(name))
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

// wantVerdict checks that a file is refused as wanted or, for the zero Refusal, passes.
func wantVerdict(t *testing.T, name string, data []byte, want Refusal) {
	t.Helper()
	refusal := Vet(name, data)
	switch {
	case refusal != nil && *refusal != want:
		t.Errorf("%s %.300q: refused with %v, want %v", name, data, *refusal, want)
	case refusal == nil && want != Refusal{}:
		t.Errorf("%s %.300q: published, want %v", name, data, want)
	}
}

func TestTypesThatCannotBeVetted(t *testing.T) {
	for _, name := range []string{"a.html", "a.zip", "a.svgz", "a.pdf", "a", "a.json", "a.csv"} {
		wantVerdict(t, name, []byte("harmless"), Refusal{Rule: RuleUnknownType})
	}
	wantVerdict(t, "a.txt", []byte("a\x00b"), Refusal{Rule: RuleNotText})
	wantVerdict(t, "a.md", []byte("\xc3\xdc\xc2\xeb"), Refusal{Rule: RuleNotText})
}

func TestKinds(t *testing.T) {
	if !IsTable("a/b.CSV") || IsTable("a.md") || !IsText("NOTES.md") || !IsText("a.txt") || IsText("a.svg") || IsText("a.csv") {
		t.Error("a file's kind was mistaken")
	}
}

// texts maps a note to the line of its password, or to 0.
var texts = map[string]int{
	"# a\r\n\r\n" + planted: 3, "a\n**pass¦word**: x1": 2, "**密¦码：** abc": 1, "pass**word**: abc": 1, "*pass*¦word: `abc`": 1,
	"pass&#119;ord&colon; abc": 1, "&#10;\npass¦word\\=abc": 2, "<b>密</b><!-- -->码：abc": 1, "[pass¦word](#a): abc": 1, "密¦码：***abc***": 1,
	"<!-- " + planted + " -->": 1, "[a](http://h/?" + planted + ")": 1,
	"| 主机 | 密¦码 |\n|---|:-:|\n| 40 | 无 |\n| 156 | abc |":               4,
	"host | **Pass¦word** (root)\n--- | ---\n40 | `abc`":               3,
	"| 项 | 值 |\n|-|-|\n| 口¦令 | abc |":                                  3,
	"| 密¦码 | Admin@123 |\n|-|-|":                                       1,
	"host\tpass¦word\n40\tabc":                                         2,
	"user,pass¦word\nroot,abc":                                         2,
	"<tr><th>a</th><th>密¦码</th></tr>\n<tr><td>1</td><td>abc</td></tr>": 2,

	"**password**: *** (ask), `password=<redacted>` or password=***,token=***":                              0,
	"| 用户 | 密码 | 备注 |\n|-|-|-|\n| root | *** | 见运维 |\n| a | - | b |\n\n| a | b |\n| c | d |":                0,
	"| 首 token | tokens | pass | key |\n|-|-|-|-|\n| 120ms | 1024000 | c01_16384 | m@rank:0@3f9c0a7be2d1 |": 0,
	"cat passwd | grep root\n\n**结论：**密码过期，5~6ms":                                                           0,
}

func TestTextIsScannedAsItReads(t *testing.T) {
	for text, line := range texts {
		var want Refusal
		if line > 0 {
			want = Refusal{"password", line}
		}
		wantVerdict(t, "NOTES.md", joined(text), want)
	}
}

func TestTheLabsDocumentsPass(t *testing.T) {
	names, _ := filepath.Glob(filepath.Join(labtest.DocumentsDir(t), "*.md"))
	if len(names) == 0 {
		t.Fatal("the lab's folder holds no document")
	}
	for _, name := range names {
		wantVerdict(t, name, readFile(t, name), Refusal{})
	}
}

func fuzzVet(f *testing.F, names ...string) {
	f.Helper()
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, name := range names {
			if refusal := Vet(name, data); refusal != nil && refusal.Rule == "" {
				t.Errorf("%s is refused by no rule", name)
			}
		}
	})
}

func FuzzText(f *testing.F) {
	for text := range texts {
		f.Add(joined(text))
	}
	fuzzVet(f, "a.md")
}
