package survey_test

import (
	"os"
	"path/filepath"
	"testing"

	"mkcatalog/generator/internal/release/survey"
	"mkcatalog/generator/internal/testkit/durabletest"
	rt "mkcatalog/generator/internal/testkit/releasetest"
)

// The SHA-256 of "abc".
const abc = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"

func TestRecallTrustsOnlyASettledEqualStamp(t *testing.T) {
	dir := t.TempDir()
	rt.Write(t, dir, rt.Files{"a/b": "abc"})
	stamp := rt.Stamps(t, dir)["a/b"]
	touched := stamp
	touched.ChangeNS--
	tests := []struct {
		name    string
		entry   survey.Entry
		savedNS int64
		want    string
	}{
		{"unchanged", survey.Entry{Path: "a/b", SHA256: "recalled", Stamp: stamp}, stamp.ChangeNS + 2e9, "recalled"},
		{"same tick", survey.Entry{Path: "a/b", SHA256: "recalled", Stamp: stamp}, stamp.ChangeNS, abc},
		{"mtime put back", survey.Entry{Path: "a/b", SHA256: "recalled", Stamp: touched}, stamp.ChangeNS + 2e9, abc},
		{"never hashed", survey.Entry{Path: "a/b", Stamp: stamp}, stamp.ChangeNS + 2e9, abc},
	}
	for _, test := range tests {
		s, err := survey.Take(dir)
		rt.Must(t, err)
		s.Recall([]survey.Entry{test.entry, {Path: "gone"}}, test.savedNS)
		if got, err := s.Hash("a/b"); got != test.want || err != nil {
			t.Errorf("%s: hash = %q, %v", test.name, got, err)
		}
	}
}

func TestADamagedLedgerIsEmpty(t *testing.T) {
	path := filepath.Join(t.TempDir(), "ledger")
	rt.Must(t, survey.Save(durabletest.Fast, path, "content"))
	if got := survey.Load[string](path); got.Content != "content" || got.SavedNS == 0 {
		t.Fatalf("loaded %+v", got)
	}
	data, err := os.ReadFile(path)
	rt.Must(t, err)
	for i := range data {
		flipped := append([]byte(nil), data...)
		flipped[i] ^= 1
		for _, damaged := range [][]byte{flipped, data[:i]} {
			rt.Must(t, os.WriteFile(path, damaged, 0o644))
			if got := survey.Load[string](path); got != (survey.Ledger[string]{}) {
				t.Errorf("%q loaded as %+v", damaged, got)
			}
		}
	}
}
