package release_test

import (
	"path/filepath"
	"syscall"
	"testing"

	"mkcatalog/generator/internal/durable"
	rt "mkcatalog/generator/internal/testkit/releasetest"
)

// nfs refuses to delete a leftover, as NFS does while someone has the file open.
type nfs struct{ durable.FS }

func (n nfs) Remove(path string) error {
	if durable.IsNFSLeftover(filepath.Base(path)) {
		return syscall.EBUSY
	}
	return n.FS.Remove(path)
}

func TestAFileThatNFSHoldsOpenStopsNoBuild(t *testing.T) {
	layout, next := rt.NewLayout(t), rt.New("a")
	rt.New("a", "b").MustBuild(t, layout)
	rt.Write(t, layout.Site, rt.Files{"runs/r/b/.nfs0001": "open"})
	if _, err := next.Build(nfs{durable.OS}, layout); err != nil {
		t.Fatal(err)
	}
	if next.MustBuild(t, layout); !next.Is(t, layout.Site) {
		t.Error("the leftover stayed after it was closed")
	}
}
