package table

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"testing/iotest"
)

func isKnown(name string) bool { return name == "aa" || name == "bb" || name == "cc" }

func readAll(r io.Reader) (rows [][]string, lines []int, err error) {
	t, err := NewCSV(r, isKnown)
	if err != nil {
		return nil, nil, err
	}
	for row := t.Next(); row != nil; row = t.Next() {
		var cells []string
		for _, cell := range row.Cells {
			cells = append(cells, string(cell))
		}
		rows, lines = append(rows, cells), append(lines, row.Line)
	}
	return rows, lines, t.Err
}

// What encoding/csv writes comes back cell for cell, across many refills of the buffer.
func TestRoundTrip(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pieces := []string{"x", "1792129400123456789", "密", ",", `"`, "\n", " ", ";", "", "plain-text-that-is-long"}
	for _, crlf := range []bool{false, true} {
		want := make([][]string, 20_000)
		for i := range want {
			want[i] = []string{fmt.Sprint(i), "", ""}
			for range random.IntN(4) {
				if piece := pieces[random.IntN(len(pieces))]; !crlf || piece != "\n" {
					want[i][1+random.IntN(2)] += piece
				}
			}
		}
		var text strings.Builder
		w := csv.NewWriter(&text)
		w.UseCRLF = crlf
		if err := w.WriteAll(append([][]string{{"aa", "bb", "cc"}}, want...)); err != nil {
			t.Fatal(err)
		}
		if got, _, err := readAll(iotest.HalfReader(strings.NewReader(text.String()))); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("with CRLF %v: %d rows differ from those written; error %v", crlf, len(got), err)
		}
	}
}

func TestLinesCountWhatAnEditorShows(t *testing.T) {
	_, lines, err := readAll(strings.NewReader("title\r\raa,bb\r1,\"two\r\nlines\"\n\n3,4"))
	if err != nil || !reflect.DeepEqual(lines, []int{4, 7}) {
		t.Errorf("lines %v, error %v", lines, err)
	}
}

func TestQuotesOpenOnlyAtTheStartOfACell(t *testing.T) {
	rows, _, err := readAll(strings.NewReader("aa,bb,cc\n" + `5" disk,  "a,""b""" c,""` + "\n"))
	if want := [][]string{{`5" disk`, `a,"b" c`, ""}}; err != nil || !reflect.DeepEqual(rows, want) {
		t.Errorf("rows %q, error %v", rows, err)
	}
}

func TestLimits(t *testing.T) {
	for text, want := range map[string]Error{
		"aa,bb\n1,2\n" + strings.Repeat("x", MaxRowBytes+1):      {3, RowTooLong},
		"aa,bb\n1,\"" + strings.Repeat("x\n", MaxRowBytes) + `"`: {2, RowTooLong},
		"aa,bb" + strings.Repeat(",x", MaxColumns) + "\n":        {1, TooManyColumns},
		"\n,,\n": {1, Empty},
	} {
		_, _, err := readAll(strings.NewReader(text))
		if got, ok := errors.AsType[*Error](err); !ok || *got != want {
			t.Errorf("got %v, want %v", err, &want)
		}
	}
}

func TestTheSourcesErrorIsPassedOn(t *testing.T) {
	broken := errors.New("disk")
	r := io.MultiReader(strings.NewReader("aa,bb\n"+strings.Repeat("1,"+strings.Repeat("2", 999)+"\n", 3000)), iotest.ErrReader(broken))
	if _, _, err := readAll(r); !errors.Is(err, broken) {
		t.Errorf("got %v", err)
	}
}

func TestRowsAllocateNothing(t *testing.T) {
	r, err := NewCSV(strings.NewReader("aa,bb\n"+strings.Repeat("1,2\n\"a\",b\n3\n4,5,\n", 5000)), isKnown)
	if err != nil {
		t.Fatal(err)
	}
	if allocs := testing.AllocsPerRun(4000, func() { _, _, _, _ = r.Next(), r.Next(), r.Next(), r.Next() }); allocs != 0 {
		t.Errorf("%v allocations for four rows", allocs)
	}
}

// An empty pair of quotes at the start of each line changes no cell.
func FuzzReader(f *testing.F) {
	f.Add("1,2,3\r\n,,\n4,5")
	f.Add("\"a\"\"\",\r\"b")
	f.Fuzz(func(t *testing.T, body string) {
		plain, _, err := readAll(strings.NewReader("aa,bb,cc\n" + body))
		if strings.Contains(body, `"`) || err != nil {
			return
		}
		quoted, _, _ := readAll(strings.NewReader("aa,bb,cc\n" + `""` + strings.ReplaceAll(body, "\n", "\n"+`""`)))
		if !reflect.DeepEqual(plain, quoted) {
			t.Errorf("%q, but with quotes %q", plain, quoted)
		}
	})
}

func TestNULBytesAreNamedWhereverTheyStand(t *testing.T) {
	nul := func(n int) string { return strings.Repeat("\x00", n) }
	for text, want := range map[string]Fault{
		"aa,bb\n1,2\n" + nul(4) + "3,4\n":     HoldsNUL,
		"aa,bb\n1,2\n3," + nul(9):             HoldsNUL,
		"aa,bb\n1,2\n" + nul(2*MaxRowBytes):   HoldsNUL,
		nul(100) + "1,2\n":                    HoldsNUL,
		"PK\x03\x04\x14\x00\x06\x00,aa,bb\n1": NotText,
	} {
		var got Fault
		rows, err := NewCSV(strings.NewReader(text), isKnown)
		if err == nil {
			for row := rows.Next(); row != nil; row = rows.Next() {
				got += row.Damage
			}
			err = rows.Err
		}
		if fault, ok := errors.AsType[*Error](err); ok {
			got += fault.Fault
		}
		if got != want {
			t.Errorf("%.30q: %q, want %q", text, got, want)
		}
	}
}

func TestCountRowsCountsRowsAndNotLines(t *testing.T) {
	const text = "a title\nkey,note\n\n1,\"two\nlines\"\r\r\n2,x\nkey,note\n3,y"
	for limit, want := range map[int]int{9: 3, 3: 3, 1: 2} {
		if got := CountRows(strings.NewReader(text), limit); got != want {
			t.Errorf("with a limit of %d, %d rows", limit, got)
		}
	}
}
