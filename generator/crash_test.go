package generator

import (
	"errors"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"mkcatalog/generator/internal/durable"
	"mkcatalog/generator/internal/testkit/durabletest"
	rt "mkcatalog/generator/internal/testkit/releasetest"
)

func TestEveryOperationOfARevisionMayFail(t *testing.T) {
	t.Parallel()
	reference := newCrashLab(t)
	old := reference.mustBuild(t).Version
	before := rt.Read(t, reference.output())
	rt.Must(t, reference.correct(1))
	next := reference.mustBuild(t).Version
	index := rt.Read(t, reference.index())
	if first := before["v1/"+crashHistory+"case.json"]; first == "" || index[crashHistory+"revisions/1.json"] != first {
		t.Fatalf("the correction made no revision: %q", slices.Sorted(maps.Keys(index)))
	}

	lab := newCrashLab(t)
	rt.Must(t, lab.correct(1))
	for n, fired := 1, true; fired; n += rt.FaultStride() {
		rt.Must(t, os.RemoveAll(lab.output()))
		rt.Write(t, lab.output(), before)
		fault := durabletest.FailFrom(durabletest.Fast, n)
		_, err := lab.build(fault)
		if got := lab.version(t); got != next && (err == nil || got != old && got != "") {
			t.Errorf("the build returned %v, and left version %q", err, got)
		}
		lab.mustBuild(t)
		if lab.version(t) != next || !maps.Equal(rt.Read(t, lab.index()), index) {
			t.Errorf("the next build differs from one that was never interrupted")
		}
		lab.wantNoLitter(t)
		if fired = fault.Fired(); t.Failed() {
			t.Fatalf("that was after failing from operation %d on", n)
		}
	}
}

// Here the disk recovers at once, so a build that ignored an error would go on to publish.
func TestEveryOperationOfAFirstBuildMayFail(t *testing.T) {
	t.Parallel()
	lab := newCrashLab(t)
	want := lab.mustBuild(t).Version
	cache := rt.Read(t, lab.output())[".mkcatalog/cache"] // It saves hashing this program each time.
	for n, fired := 1, true; fired; n += rt.FaultStride() {
		rt.Must(t, os.RemoveAll(lab.output()))
		rt.Write(t, lab.output(), rt.Files{".mkcatalog/cache": cache})
		fault := durabletest.FailNth(durabletest.Fast, n)
		_, err := lab.build(fault)
		if got := lab.version(t); got != want && (err == nil || got != "") {
			t.Fatalf("operation %d: the build returned %v, and left version %q", n, err, got)
		}
		if fired = fault.Fired(); len(rt.Stamps(t, lab.index())) == 0 {
			continue // The next build would be a first one again.
		}
		if lab.mustBuild(t); lab.version(t) != want {
			t.Fatalf("operation %d: the next build differs from one that was never interrupted", n)
		}
		lab.wantNoLitter(t)
	}
}

func TestAFullDiskUnderTheSiteIsNotBlamedOnTheWorkspace(t *testing.T) {
	t.Parallel()
	lab, out := newCrashLab(t), rt.TempDir(t)
	full := durabletest.Intercept(durabletest.Fast, func(op durabletest.Op, do func() error) error {
		if op.Name == "Create" && durable.IsTemp(filepath.Base(filepath.Dir(op.Path))) {
			return &fs.PathError{Op: "create", Path: op.Path, Err: syscall.ENOSPC}
		}
		return do()
	})
	_, err := Build(t.Context(), Options{Workspace: string(lab), Out: out + "/public", Index: out + "/v1", fs: full})
	if want := "the mount of " + out; err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want an error with %q", err, want)
	}
}

func TestKilledBuildsKeepTheHistoryWhole(t *testing.T) {
	rt.BeVictim(func(dir string, n int) error {
		if err := crashLab(dir).correct(1 + n%2); err != nil {
			return err
		}
		_, err := crashLab(dir).build(durable.OS)
		return err
	})
	t.Parallel()
	lab := newCrashLab(t)
	lab.mustBuild(t)
	rt.Must(t, lab.correct(9))
	start := time.Now()
	lab.mustBuild(t)
	span := 3 * time.Since(start) // The kills fall within the first few builds, however fast the machine is.
	random := rand.New(rand.NewPCG(1, 2))
	seen := map[int]string{}
	for round := range 6 {
		rt.KillAfter(t, time.Duration(random.Int64N(int64(span))), string(lab))
		lab.version(t)
		lab.checkHistory(t, seen)
		rt.Must(t, lab.correct(10+round))
		if lab.mustBuild(t); lab.version(t) == "" {
			t.Fatal("the next build left no marker")
		}
		lab.checkHistory(t, seen)
		lab.wantNoLitter(t)
	}
}

func TestBuildsAtOnceTakeTurns(t *testing.T) {
	t.Parallel()
	lab := newCrashLab(t)
	reports, errs := make([]Report, 3), make([]error, 3)
	var builds sync.WaitGroup
	for i := range reports {
		builds.Go(func() { reports[i], errs[i] = lab.build(durabletest.Fast) })
	}
	builds.Wait()
	rt.Must(t, errors.Join(errs...))
	if wrote := slices.DeleteFunc(reports, func(r Report) bool { return r.FilesWritten == 0 }); len(wrote) != 1 || wrote[0].Version != lab.version(t) {
		t.Errorf("%d builds wrote files, want just the first", len(wrote))
	}
	lab.wantNoLitter(t)
}

func TestAnotherToolBetweenTwoBuilds(t *testing.T) {
	t.Parallel()
	lab := newCrashLab(t)
	lab.mustBuild(t)
	rt.Must(t, lab.correct(1))
	version := lab.mustBuild(t).Version
	index := rt.Read(t, lab.index())

	theirs := rt.Files{
		"public/catalog.json":                  `{"runs": []}`,
		"public/publish_ready.json":            `{"ready": true}`,
		"public/runs/" + crashRun + "/new.csv": "theirs",
		"v1/" + crashHistory + "case.json":     `{"case_id": "theirs"}`,
	}
	rt.Write(t, lab.output(), theirs)
	before := rt.Stamps(t, lab.output())
	if _, err := lab.build(durabletest.Fast); err == nil || !strings.Contains(err.Error(), "--adopt") || !strings.Contains(err.Error(), "out:") {
		t.Errorf("error = %v, want the two ways on", err)
	}
	if !maps.Equal(before, rt.Stamps(t, lab.output())) {
		t.Error("the refused build changed a file")
	}

	_, err := Build(t.Context(), Options{Workspace: string(lab), Adopt: true, fs: durabletest.Fast})
	rt.Must(t, err)
	after := rt.Read(t, lab.output())
	for path, content := range theirs {
		if aside := strings.Replace(path, "/", ".before-mkcatalog/", 1); after[aside] != content {
			t.Errorf("%s holds %q, want %q", aside, after[aside], content)
		}
	}
	if lab.version(t) != version || !maps.Equal(rt.Read(t, lab.index()), index) {
		t.Error("adopting changed our site or our history")
	}
}
