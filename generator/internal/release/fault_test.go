package release_test

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"mkcatalog/generator/internal/durable"
	"mkcatalog/generator/internal/release"
	"mkcatalog/generator/internal/testkit/durabletest"
	rt "mkcatalog/generator/internal/testkit/releasetest"
)

const (
	caseRecord = "runs/r/cases/a/case.json"
	revision   = "runs/r/cases/a/revisions/1.json"
)

// scenario is a build that is made to fail at each of its operations in turn.
type scenario struct {
	old, next rt.Version
	// foreign says that the lab's publisher runs before the build.
	foreign bool
	// mounted makes both trees mount points.
	mounted bool
}

func scenarios() map[string]scenario {
	old := rt.New("a", "b")
	next := rt.New("a", "c").With("runs/r/a/case.json", rt.Signed("revised"))
	next.Index = next.Index.With(caseRecord, rt.Signed("revised"), revision, old.Index[caseRecord])
	adopting := rt.New("a")
	adopting.Adopt = true
	return map[string]scenario{
		"first":         {next: rt.New("a")},
		"update":        {old: old, next: next},
		"mounted":       {old: old, next: next, mounted: true},
		"adopt":         {next: adopting, foreign: true},
		"adopt mounted": {next: adopting, foreign: true, mounted: true},
	}
}

func TestEveryOperationMayFail(t *testing.T) {
	faults := map[string]func(durable.FS, int) *durabletest.Fault{"once": durabletest.FailNth, "killed": durabletest.FailFrom}
	for name, s := range scenarios() {
		for kind, newFault := range faults {
			if kind == "once" && name != "update" {
				continue // The two kinds differ only in the cleaning up, which is the same in all scenarios.
			}
			t.Run(name+"/"+kind, func(t *testing.T) {
				t.Parallel()
				dir, stride := rt.TempDir(t), 1
				if s.mounted {
					stride = rt.FaultStride() // Copying across mounts takes several times as many operations.
				}
				for n := 1; s.run(t, fmt.Sprintf("%s/%d", dir, n), n, newFault); n += stride {
					if t.Failed() {
						t.Fatalf("that was after failing operation %d", n)
					}
				}
			})
		}
	}
}

// run fails the nth operation and builds again. It reports whether there was an nth operation.
func (s scenario) run(t *testing.T, dir string, n int, newFault func(durable.FS, int) *durabletest.Fault) bool {
	layout := rt.LayoutIn(dir)
	if s.old.Site != nil {
		s.old.MustBuild(t, layout)
	}
	if s.foreign {
		runLabPublisher(t, layout)
	}
	var fsys durable.FS = durabletest.NewDisk(durabletest.Fast, s.syncOrder(t, layout))
	if s.mounted {
		fsys = durabletest.Mount(durabletest.Mount(fsys, layout.Site), layout.Index)
	}
	fault := newFault(fsys, n)
	_, err := s.next.Build(fault, layout)
	if err == nil && !s.next.Is(t, layout.Site) {
		t.Errorf("the build succeeded, but the site is not the new one")
	} else if err != nil && !strings.Contains(err.Error(), "no space left on device") {
		t.Errorf("the error hides its cause: %v", err)
	}
	s.checkInterrupted(t, layout)

	if n%2 == 0 { // The state folder is never needed.
		rt.Must(t, os.RemoveAll(layout.State))
		s.checkInterrupted(t, layout)
	}
	if _, err := s.next.Build(fsys, layout); err != nil {
		t.Errorf("the next build failed: %v", err)
		return true
	}
	s.checkFinished(t, layout)
	return fault.Fired()
}

func (s scenario) checkInterrupted(t *testing.T, layout release.Layout) {
	site, index := rt.Read(t, layout.Site), rt.Read(t, layout.Index)
	isNew := s.next.Is(t, layout.Site)
	if s.foreign {
		if site["publish_ready.json"] == labSite["publish_ready.json"] && !maps.Equal(site, labSite) {
			t.Errorf("the lab's marker stands over a changed site: %q", site)
		}
		return
	}
	if _, marked := site["publish_ready.json"]; marked && !isNew && !s.old.Is(t, layout.Site) {
		t.Errorf("the site has a marker, but is neither version: %q", site)
	}
	if first := s.old.Index[caseRecord]; first != "" && index[caseRecord] != first && index[revision] != first {
		t.Errorf("the first revision is lost: %q", index)
	}
	published, err := release.Inspect(layout)
	if err != nil {
		t.Errorf("the interrupted build is not known for ours: %v", err)
	}
	want := s.old.Cases
	if _, unfinished := site[".mkcatalog-journal"]; !unfinished && site["catalog.json"] == s.next.Site["catalog.json"] {
		want = s.next.Cases
	}
	if !slices.Equal(published, want) {
		t.Errorf("published = %q, want %q", published, want)
	}
}

func (s scenario) checkFinished(t *testing.T, layout release.Layout) {
	if !s.next.Is(t, layout.Site) {
		t.Errorf("the next build left %q", rt.Read(t, layout.Site))
	}
	index := maps.Clone(s.next.Index)
	if s.old.Site != nil {
		index["runs/r/cases/b/case.json"] = rt.Signed("b")
	}
	if got := rt.Read(t, layout.Index); !maps.Equal(got, index) {
		t.Errorf("the index is %q, want %q", got, index)
	}
	if got := rt.Names(t, layout.State); !slices.Equal(got, []string{"lock", "record"}) {
		t.Errorf("the state folder holds %q", got)
	}
	for _, name := range rt.Names(t, filepath.Dir(layout.Site)) {
		if strings.HasSuffix(name, ".partial") {
			t.Errorf("%s was left", name)
		}
	}
	if s.foreign {
		wantFiles(t, layout.Site+".before-mkcatalog", labSite)
		wantFiles(t, layout.Index+".before-mkcatalog", labIndex)
	}
}

// syncOrder checks that no operation could, in a power loss, overtake one that it depends on.
func (s scenario) syncOrder(t *testing.T, layout release.Layout) func(*durabletest.Disk, durabletest.Op) {
	marker := layout.Site + "/publish_ready.json"
	unmarked := false // The marker's absence is durable.
	return func(disk *durabletest.Disk, op durabletest.Op) {
		wantSynced := func(paths ...string) {
			for _, path := range paths {
				unsynced := disk.Unsynced(path)
				if op.From != "" { // A copy's temporary name need not be durable.
					unsynced = slices.DeleteFunc(unsynced, func(p string) bool { return p == filepath.Dir(op.From) })
				}
				if len(unsynced) > 0 {
					t.Errorf("%v comes before the sync of %q", op, unsynced)
				}
			}
		}
		inSite, inIndex := strings.HasPrefix(op.Path, layout.Site+"/"), strings.HasPrefix(op.Path, layout.Index+"/")
		if op.Name == "Sync" {
			if op.Path == layout.Site {
				_, err := os.Lstat(marker)
				unmarked = err != nil
			}
			return
		}
		if inSite || inIndex {
			wantSynced(layout.Site+".before-mkcatalog", layout.Index+".before-mkcatalog")
		}
		if op.Name == "Rename" {
			wantSynced(op.From)
		}
		switch {
		case op.Name == "Rename" && op.Path == marker:
			wantSynced(layout.Site, layout.Index)
		case inSite && op.Path != marker && op.From != marker && !unmarked:
			t.Errorf("%v comes before the marker is durably gone", op)
		case op.Name == "Rename" && op.Path == layout.Index+"/"+caseRecord && s.old.Site != nil:
			wantSynced(filepath.Dir(op.Path))
		}
	}
}

// Everything is on the disk before the old version is touched, so a disk that fills up cannot take it down.
func TestAFullDiskLeavesTheOldVersion(t *testing.T) {
	s := scenarios()["update"]
	layout := rt.NewLayout(t)
	s.old.MustBuild(t, layout)
	watch := durabletest.Intercept(durabletest.Fast, func(op durabletest.Op, do func() error) error {
		if _, err := os.Stat(layout.Site + "/publish_ready.json"); err != nil && (op.Name == "Create" || op.Name == "Write") {
			t.Errorf("%v needs space while the site has no marker", op)
		}
		return do()
	})
	_, err := s.next.Build(watch, layout)
	rt.Must(t, err)
}

func TestASiteOnAFullFilesystemOfItsOwnStaysWhole(t *testing.T) {
	s := scenarios()["update"]
	layout := rt.NewLayout(t)
	s.old.MustBuild(t, layout)
	for room := 0; ; room++ {
		writes := 0
		full := durabletest.Intercept(durabletest.Mount(durabletest.Fast, layout.Site), func(op durabletest.Op, do func() error) error {
			if op.Name == "Write" && strings.HasPrefix(op.Path, layout.Site+"/") {
				writes++
				if writes > room {
					return syscall.ENOSPC
				}
			}
			return do()
		})
		_, err := s.next.Build(full, layout)
		if err == nil && room > 0 {
			break
		}
		if !errors.Is(err, syscall.ENOSPC) || !s.old.Is(t, layout.Site) {
			t.Fatalf("with room for %d files: %v, and the site is %q", room, err, rt.Read(t, layout.Site))
		}
	}
	wantSite(t, layout, s.next)
}

// The build after an interrupted one may want other files than that one did.
func TestInterruptionsAddUp(t *testing.T) {
	layout := rt.NewLayout(t)
	stopLate := durabletest.Intercept(durabletest.Fast, func(op durabletest.Op, do func() error) error {
		if op.Name == "Remove" && strings.HasSuffix(op.Path, "journal") {
			return os.ErrPermission
		}
		return do()
	})
	rt.New("a").MustBuild(t, layout)
	for _, id := range []string{"b", "c"} {
		if _, err := rt.New(id).Build(stopLate, layout); err == nil {
			t.Fatal("the build was not interrupted")
		}
		rt.Must(t, os.RemoveAll(layout.State))
		rt.Must(t, os.Remove(layout.Site+"/SHA256SUMS"))
	}
	if published, err := release.Inspect(layout); err != nil || !slices.Equal(published, []string{"r/a"}) {
		t.Errorf("published = %q, %v", published, err)
	}
	last := rt.New("d")
	last.MustBuild(t, layout)
	wantSite(t, layout, last)
}
