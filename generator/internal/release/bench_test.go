package release_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"mkcatalog/generator/internal/durable"
	"mkcatalog/generator/internal/release"
	"mkcatalog/generator/internal/release/manifest"
	rt "mkcatalog/generator/internal/testkit/releasetest"
)

func BenchmarkColdCommit(b *testing.B) {
	v := rt.Large(64, 180<<10)
	layout := rt.LayoutIn(b.TempDir() + "/experiments")
	for b.Loop() {
		b.StopTimer()
		rt.Must(b, os.RemoveAll(filepath.Dir(layout.Site)))
		b.StartTimer()
		_, err := v.Build(durable.OS, layout)
		rt.Must(b, err)
	}
}

func BenchmarkWarmCommit(b *testing.B) {
	v := rt.Large(640, 100)
	layout := rt.LayoutIn(b.TempDir() + "/experiments")
	_, err := v.Build(durable.OS, layout)
	rt.Must(b, err)
	described := func(files rt.Files) (list []manifest.Entry) {
		for path, content := range files {
			list = append(list, manifest.Describe(path, []byte(content)))
		}
		return list
	}
	held := release.Contents{Site: described(v.Site), Index: described(v.Index), Now: v.Now}
	for name, changed := range map[string]int{"nothing changed": 0, "one case changed": 12} {
		b.Run(name, func(b *testing.B) {
			for n := 0; b.Loop(); n++ {
				draft, err := release.Begin(b.Context(), durable.OS, layout, false)
				rt.Must(b, err)
				contents := held
				for i := range changed {
					f, err := draft.Site().Put(fmt.Sprintf("runs/r/new/%d", i), []byte(strings.Repeat("x", n)))
					rt.Must(b, err)
					contents.Site = append(contents.Site, f)
				}
				_, err = draft.Commit(b.Context(), contents)
				rt.Must(b, err)
				rt.Must(b, draft.Close())
			}
		})
	}
}
