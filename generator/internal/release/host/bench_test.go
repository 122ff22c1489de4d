package host_test

import (
	"strconv"
	"testing"

	"mkcatalog/generator/internal/durable"
	"mkcatalog/generator/internal/release/host"
	rt "mkcatalog/generator/internal/testkit/releasetest"
)

func BenchmarkSwitchAfterOneChange(b *testing.B) {
	v, lab := rt.Large(640, 100), rt.NewLayout(b)
	opts := host.Options{From: lab.Site, Root: b.TempDir(), Keep: 2}
	v.MustBuild(b, lab)
	_, err := host.Switch(b.Context(), durable.OS, opts)
	rt.Must(b, err)
	for n := 0; b.Loop(); n++ {
		b.StopTimer()
		v.With("index.html", strconv.Itoa(n)).MustBuild(b, lab)
		b.StartTimer()
		_, err := host.Switch(b.Context(), durable.OS, opts)
		rt.Must(b, err)
	}
}
