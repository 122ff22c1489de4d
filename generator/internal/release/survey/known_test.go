package survey_test

import (
	"testing"

	"mkcatalog/generator/internal/release/survey"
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
		entry   survey.KnownHash
		savedNS int64
		want    string
	}{
		{"unchanged", survey.KnownHash{Path: "a/b", SHA256: "recalled", Stamp: stamp}, stamp.ChangeNS + 2e9, "recalled"},
		{"same tick", survey.KnownHash{Path: "a/b", SHA256: "recalled", Stamp: stamp}, stamp.ChangeNS, abc},
		{"mtime put back", survey.KnownHash{Path: "a/b", SHA256: "recalled", Stamp: touched}, stamp.ChangeNS + 2e9, abc},
		{"never hashed", survey.KnownHash{Path: "a/b", Stamp: stamp}, stamp.ChangeNS + 2e9, abc},
	}
	for _, test := range tests {
		s, err := survey.Take(dir)
		rt.Must(t, err)
		s.Recall([]survey.KnownHash{test.entry, {Path: "gone"}}, test.savedNS)
		if got, err := s.Hash("a/b"); got != test.want || err != nil {
			t.Errorf("%s: hash = %q, %v", test.name, got, err)
		}
	}
}
