package csvcell

import (
	"encoding/csv"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"
)

var cells = map[string]string{
	"": "", "get": "get", "带宽": "带宽", "a=b": "a=b", "a,b": `"a,b"`, `a"b`: `"a""b"`, "a\nb": "\"a\nb\"", "a;=1": `"a;=1"`,
	"-704": "-704", "-1.5e-3": "-1.5e-3", "+2": "+2", "-.5": "-.5", " -5 ": " -5 ", "-1E+18": "-1E+18",
	"=1+1": "'=1+1", "+a": "'+a", "-1+1": "'-1+1", "-1e": "'-1e", "-inf": "'-inf", "-": "'-", "-.": "'-.", "@SUM(A1)": "'@SUM(A1)",
	"  =1": "'  =1", "\u3000＝1": "'\u3000＝1", "\ufeff=1": "'\ufeff=1", "＋1": "'＋1", "－1": "'－1", "＠a": "'＠a",
	"\t1": "\"'\t1\"", "\r1": "\"'\r1\"", "\n=1": "\"'\n=1\"", `=A("b",1)`: `"'=A(""b"",1)"`,
	"a\xffb": "a�b", "\x00=1": "�=1", "\x1b[2J": "�[2J", "a\u0085b": "a�b", "a\u202eb": "a�b",
}

func TestAppend(t *testing.T) {
	buffer := make([]byte, 0, 64)
	for cell, want := range cells {
		data := []byte(cell)
		if got := string(Append([]byte("x,"), data)); got != "x,"+want {
			t.Errorf("%q: got %q, want %q", cell, got, "x,"+want)
		}
		if n := testing.AllocsPerRun(10, func() { Append(buffer, data) }); n > 0 {
			t.Errorf("%q: %v allocations", cell, n)
		}
	}
}

func FuzzAppend(f *testing.F) {
	for cell := range cells {
		f.Add([]byte(cell))
	}
	runs, number := regexp.MustCompile(`^\s*[-+=@]`), regexp.MustCompile(`^\s*[-+](\d+\.?\d*|\.\d+)([eE][-+]?\d+)? *$`)
	f.Fuzz(func(t *testing.T, cell []byte) {
		line := string(Append(nil, cell)) + ",end\n"
		rows, err := csv.NewReader(strings.NewReader(line)).ReadAll()
		if err != nil || len(rows) != 1 || len(rows[0]) != 2 || !utf8.ValidString(line) {
			t.Fatalf("%q reads as %q, %v", line, rows, err)
		}
		if got := rows[0][0]; runs.MatchString(got) && !number.MatchString(got) {
			t.Errorf("a spreadsheet would run %q", got)
		}
	})
}

func BenchmarkAppend(b *testing.B) {
	buffer, cell := make([]byte, 0, 64), []byte("1789955200624249377")
	b.SetBytes(int64(len(cell)))
	b.ReportAllocs()
	for b.Loop() {
		Append(buffer, cell)
	}
}
