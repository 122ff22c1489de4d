package redact_test

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/png"
	"slices"
	"strings"
	"testing"

	"mkcatalog/generator/internal/privacy/redact"
)

func TestText(t *testing.T) {
	r := redact.New([]string{"Acme & Sons", "ARM", "华东银行", "4711", "Acme"})
	for text, want := range map[string]string{
		"for Acme & Sons, twice: Acme & Sons": "for [withheld], twice: [withheld]",
		"acme &amp; sons":                     "[withheld]",
		`Acme \u0026 Sons`:                    "[withheld]",
		`Acme \& Sons`:                        "[withheld]",
		"/Acme%20%26+Sons/":                   "/[withheld]/",
		"Acme &\n*Sons*":                      "[withheld]*",
		"xx Acme & S…":                        "xx [withheld]",
		"arm.lan, ARMv8, warm, harmless":      "[withheld-2].lan, [withheld-2]v8, warm, harmless",
		"为华东\n银行 %E5%8D%8E东银行":                "为[withheld-3] [withheld-3]",
		"room 4711, 47-11":                    "room [withheld-4], 47-11",
		"00004711" + strings.Repeat("a", 56):  "00004711" + strings.Repeat("a", 56),
		"Acme Ltd, 100%, a & b; \\u":          "[withheld-5] Ltd, 100%, a & b; \\u",
	} {
		if got := r.Text(text); got != want || r.Holds(got) {
			t.Errorf("Text(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestCopyLeavesTheOriginal(t *testing.T) {
	type code string
	type record struct {
		Code  code
		Names map[string][]*string
	}
	original := record{"Acme", map[string][]*string{"Acme": {new("Acme")}}}
	marked := redact.Copy(redact.New([]string{"Acme"}), original)
	if marked.Code != "Acme" || *marked.Names["[withheld]"][0] != "[withheld]" || *original.Names["Acme"][0] != "Acme" {
		t.Errorf("got %v from %v", marked, original)
	}
}

func TestATableIsMarkedHoweverItIsCutIntoWrites(t *testing.T) {
	const table = "\ufeffrequest_id,bytes,note\n4711,4711,\"a\n\"\"Acme\"\", Inc\"\n1,147110,Acme\n"
	const want = "\ufeffrequest_id,bytes,note\n[withheld-2],4711,\"a\n\"\"[withheld]\"\", Inc\"\n1,147110,[withheld]\n"
	for size := 1; size <= len(table); size++ {
		var out bytes.Buffer
		w := redact.New([]string{"Acme", "4711"}).Writer("a.csv", &out)
		for part := range slices.Chunk([]byte(table), size) {
			if _, err := w.Write(part); err != nil {
				t.Fatal(err)
			}
		}
		if err := w.Close(); err != nil || out.String() != want {
			t.Fatalf("in parts of %d: %q, %v", size, out.String(), err)
		}
	}
}

func TestTheDoorRefusesWhatNoMarkReached(t *testing.T) {
	var picture bytes.Buffer
	if err := png.Encode(&picture, image.NewGray(image.Rect(0, 0, 1, 1))); err != nil {
		t.Fatal(err)
	}
	chunk := []byte("tEXtTitle\x00Globex")
	text := binary.BigEndian.AppendUint32(append(binary.BigEndian.AppendUint32(nil, uint32(len(chunk)-4)), chunk...), crc32.ChecksumIEEE(chunk))
	const afterHeader = 33
	r := redact.New([]string{"Globex", "class", "4711"})
	for name, data := range map[string]string{
		"a.html": `<a href="x">Glo</a>bex`, "a.js": `"\u0047lobex"`, "globex/a.txt": "",
		"a.png": string(slices.Insert(slices.Clone(picture.Bytes()), afterHeader, text...)),
	} {
		if err := r.Check(name, []byte(data)); err == nil {
			t.Errorf("%s passed", name)
		}
	}
	for name, data := range map[string]string{"a.html": `<p class="x">0.4711`, "a.png": picture.String()} {
		if err := r.Check(name, []byte(data)); err != nil {
			t.Error(err)
		}
	}
}
