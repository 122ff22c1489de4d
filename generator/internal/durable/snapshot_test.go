package durable_test

import (
	"os"
	"path/filepath"
	"testing"

	"mkcatalog/generator/internal/durable"
	"mkcatalog/generator/internal/testkit/durabletest"
	rt "mkcatalog/generator/internal/testkit/releasetest"
)

func TestADamagedSnapshotIsEmpty(t *testing.T) {
	path := filepath.Join(rt.TempDir(t), "snapshot")
	rt.Must(t, durable.SaveSnapshot(durabletest.Fast, path, "content"))
	if got := durable.LoadSnapshot[string](path); got.Content != "content" || got.SavedNS == 0 {
		t.Fatalf("loaded %+v", got)
	}
	data, err := os.ReadFile(path)
	rt.Must(t, err)
	for i := range data {
		flipped := append([]byte(nil), data...)
		flipped[i] ^= 1
		for _, damaged := range [][]byte{flipped, data[:i]} {
			rt.Must(t, os.WriteFile(path, damaged, 0o644))
			if got := durable.LoadSnapshot[string](path); got != (durable.Snapshot[string]{}) {
				t.Errorf("%q loaded as %+v", damaged, got)
			}
		}
	}
}
