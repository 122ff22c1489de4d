package cache

import (
	"os"
	"path/filepath"
	"testing"

	"mkcatalog/generator/internal/durable"
)

func always(string) bool { return true }

func TestKeepsOnlyWhatABuildUsed(t *testing.T) {
	path := filepath.Join(t.TempDir(), "cache")
	used, unused := KeyOf([]byte("ab"), []byte("c")), KeyOf([]byte("a"), []byte("bc"))
	first := Load[string](path)
	first.Put(used, "used")
	first.Put(unused, "unused")
	if err := first.Save(durable.OS, path); err != nil {
		t.Fatal(err)
	}
	second := Load[string](path)
	if got, _ := second.Get(used, always); got != "used" {
		t.Errorf("got %q", got)
	}
	if err := second.Save(durable.OS, path); err != nil {
		t.Fatal(err)
	}
	if got, ok := Load[string](path).Get(unused, always); ok {
		t.Errorf("%q was kept", got)
	}
}

func TestAnyDamageEmptiesIt(t *testing.T) {
	path := filepath.Join(t.TempDir(), "cache")
	var c Cache[string]
	c.Put(Key{}, "value")
	if err := c.Save(durable.OS, path); err != nil {
		t.Fatal(err)
	}
	data, _ := os.ReadFile(path)
	for i := range data {
		data[i] ^= 1
		if err := os.WriteFile(path, data, 0o644); err != nil {
			t.Fatal(err)
		}
		if got, ok := Load[string](path).Get(Key{}, always); ok {
			t.Errorf("with byte %d flipped, got %q", i, got)
		}
		data[i] ^= 1
	}
}
