package host_test

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"mkcatalog/generator/internal/release/manifest"
	rt "mkcatalog/generator/internal/testkit/releasetest"
)

func TestSwitchSharesWithTheLiveReleaseOnly(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0o077))
	s := newServer(t)
	first := s.publish(rt.New("a"))
	next := rt.New("a", "组 #1 100%")
	second := s.deliver(next)
	rt.Write(t, s.From, rt.Files{"runs/.index.html.Xy12zA": "rsync is at work"})
	if got := s.mustSwitch(); !got.Changed || got.Live.Version != second || got.Replaced != first || got.Shared != 2 || got.Copied != 6 {
		t.Errorf("result = %+v", got)
	}
	s.wantLive(next)
	live, delivered, previous := rt.Stamps(t, s.current()), rt.Stamps(t, s.From), rt.Stamps(t, s.Root+"/releases/"+first)
	for path, stamp := range live {
		if stamp.Inode == delivered[path].Inode {
			t.Errorf("%s is shared with the delivery", path)
		}
		if shared := stamp.Inode == previous[path].Inode; shared != strings.HasPrefix(path, "runs/r/a/") {
			t.Errorf("%s: shared with the previous release = %v", path, shared)
		}
	}
	for path, mode := range rt.Modes(t, s.Root) {
		if !strings.HasPrefix(path, ".") && mode&os.ModeSymlink == 0 && mode != 0o644 && mode != os.ModeDir|0o755 {
			t.Errorf("%s has mode %v", path, mode)
		}
	}

	before := rt.Stamps(t, s.Root)
	if got := s.mustSwitch(); got.Changed || got.Live.Version != second || !maps.Equal(before, rt.Stamps(t, s.Root)) {
		t.Errorf("a second switch did something: %+v", got)
	}
}

func TestABadDeliveryIsRefused(t *testing.T) {
	const file = "runs/r/b/kv_tasks.csv"
	write := func(path, content string) func(string) error {
		return func(dir string) error { return os.WriteFile(filepath.Join(dir, path), []byte(content), 0o644) }
	}
	tests := map[string]func(dir string) error{
		"publish_ready.json: missing":    os.RemoveAll,
		"publish_ready.json: malformed":  write("publish_ready.json", "{"),
		"SHA256SUMS: changed":            write("SHA256SUMS", ""),
		file + ": changed":               write(file, "task\nB\n"),
		"runs/r/a/kv_tasks.csv: changed": write("runs/r/a/kv_tasks.csv", "task"),
		file + ": missing":               func(dir string) error { return os.RemoveAll(dir + "/runs/r/b") },
		file + ": linked": func(dir string) error {
			return errors.Join(os.Rename(dir+"/"+file, dir+"/../moved"), os.Symlink(dir+"/../moved", dir+"/"+file))
		},
		"cases is 3":  editMarker(func(m *manifest.Marker) { m.Cases = 3 }),
		"has no case": editMarker(func(m *manifest.Marker) { m.Cases = 0 }),
	}
	for words, damage := range tests {
		t.Run(words, func(t *testing.T) {
			s, live, next := newServer(t), rt.New("a"), rt.New("a", "b")
			s.publish(live)
			s.deliver(next)
			rt.Must(t, damage(s.From))
			s.Force, s.AllowOlder, s.AllowRemovals = true, true, true
			s.wantRefusal(words, live)

			s.publish(next)
			s.wantLive(next)
			if last := s.state().LastError; last != nil {
				t.Errorf("a success left the error %+v", last)
			}
		})
	}
}

func editMarker(edit func(*manifest.Marker)) func(dir string) error {
	return func(dir string) error {
		m, _ := manifest.Read(dir)
		edit(&m.Marker)
		return os.WriteFile(dir+"/publish_ready.json", m.Marker.Encode(), 0o644)
	}
}

func TestOlderVersionsAndRemovalsNeedConsent(t *testing.T) {
	s, live := newServer(t), rt.New("a", "b", "c")
	s.publish(live)
	next := rt.New("a", "-b")
	next.Now = live.Now.Add(-time.Second).UTC()
	s.deliver(next)
	s.Force = true
	s.wantRefusal("--allow-older", live)
	s.AllowOlder = true
	s.wantRefusal("--allow-removals if that is intended:\n  r/c", live)
	s.AllowRemovals = true
	s.mustSwitch()
	s.wantLive(next)
}

func TestAnExcludedCaseIsNoRemoval(t *testing.T) {
	s := newServer(t)
	s.publish(rt.New("a", "b"))
	s.publish(rt.New("a", "-b"))
	s.wantLive(rt.New("a", "-b"))
}

func TestDamageToTheLiveReleaseIsNotInherited(t *testing.T) {
	s := newServer(t)
	s.publish(rt.New("a"))
	path := s.current() + "/runs/r/a/kv_tasks.csv"
	info, err := os.Stat(path)
	rt.Must(t, errors.Join(err, os.WriteFile(path, []byte("task\nX\n"), 0o644), os.Chtimes(path, time.Time{}, info.ModTime())))
	rt.Write(t, s.current(), rt.Files{"catalog.json": "{", "publish_ready.json": "{"})
	rt.Must(t, os.Remove(s.Root+"/status.json")) // It would still know the live version's age.
	s.deliver(rt.New("a", "b"))
	if got := s.mustSwitch(); len(got.Warnings) != 2 {
		t.Errorf("warnings = %q, want one for the marker and one for the catalog", got.Warnings)
	}
	s.wantLive(rt.New("a", "b"))
	if _, err := s.rollback(); err == nil || !strings.Contains(err.Error(), "previous release is damaged") {
		t.Errorf("rollback: %v", err)
	}
	s.wantLive(rt.New("a", "b"))
}

func TestForceRepairsTheLiveRelease(t *testing.T) {
	s, v := newServer(t), rt.New("a", "b")
	s.publish(v)
	s.Force = true
	if got := s.mustSwitch(); got.Changed {
		t.Errorf("an intact release was changed: %+v", got)
	}
	rt.Write(t, s.current(), rt.Files{"index.html": "defaced", "extra": "x", "SHA256SUMS": ""})
	rt.Must(t, os.RemoveAll(s.current()+"/runs/r/b"))
	if got := s.mustSwitch(); !got.Changed || got.Replaced != "" {
		t.Errorf("result = %+v", got)
	}
	s.wantLive(v)
}

func TestKeep(t *testing.T) {
	for keep, want := range map[int]int{0: 2, 2: 2, 5: 5} {
		s := newServer(t)
		s.Keep = keep
		rt.Write(t, s.Root, rt.Files{"releases/notes/x": "not ours"})
		var versions []string
		for n := range 7 {
			versions = slices.Insert(versions, 0, s.publish(numbered(n)))
		}
		if got := s.state().Releases; !slices.Equal(got, versions[:want]) {
			t.Errorf("keep %d: status has %q, want %q", keep, got, versions[:want])
		}
		folders := slices.Sorted(slices.Values(append(versions[:want], "notes")))
		if got := rt.Names(t, s.Root+"/releases"); !slices.Equal(got, folders) {
			t.Errorf("keep %d: releases/ has %q, want %q", keep, got, folders)
		}
	}
}

func TestRollback(t *testing.T) {
	s := newServer(t)
	for n := range 3 {
		s.publish(numbered(n))
	}
	rt.Must(t, os.Remove(s.Root+"/status.json")) // The order of the releases does not depend on it.
	for _, n := range []int{1, 0} {
		_, err := s.rollback()
		rt.Must(t, err)
		s.wantRefusal("was rolled back", numbered(n))
	}
	if _, err := s.rollback(); err == nil || s.state().LastError.Command != "rollback" {
		t.Errorf("a rollback beyond the first release: %v, %+v", err, s.state())
	}

	s.Force = true
	s.mustSwitch()
	s.wantLive(numbered(2))
	if got := s.state().Rejected; len(got) != 1 {
		t.Errorf("rejected = %q, want only the second version", got)
	}
	_, err := s.rollback()
	rt.Must(t, err)
	s.wantLive(numbered(0))
}

// nginx makes its ETag of the mtime in seconds and the size, and all these pages have one size.
func TestEachContentHasItsOwnETag(t *testing.T) {
	s := newServer(t)
	s.Keep = 2
	seen := map[int64]string{}
	note := func() {
		second, content := rt.Stamps(t, s.current())["index.html"].ModNS/1e9, rt.Read(t, s.current())["index.html"]
		if other, ok := seen[second]; ok && other != content {
			t.Errorf("%q and %q have the same mtime", other, content)
		}
		seen[second] = content
	}
	for n := range 9 {
		s.publish(numbered(n))
		note()
		if n%3 == 2 {
			_, err := s.rollback()
			rt.Must(t, err)
			note()
		}
	}
}

func TestSwitchesAtOnceTakeTurns(t *testing.T) {
	s := newServer(t)
	s.deliver(rt.New("a"))
	var group sync.WaitGroup
	changed := make(chan bool, 4)
	for range cap(changed) {
		group.Go(func() {
			result, err := s.trySwitch()
			if err != nil {
				t.Error(err)
			} else if result.Changed {
				changed <- true
			}
		})
	}
	group.Wait()
	if len(changed) != 1 {
		t.Errorf("%d switches changed the site", len(changed))
	}
	s.wantLive(rt.New("a"))
}

func TestAFolderNamedCurrentIsLeftAlone(t *testing.T) {
	s := newServer(t)
	s.deliver(rt.New("a"))
	rt.Write(t, s.current(), rt.Files{"index.html": "mine"})
	if _, err := s.trySwitch(); err == nil || rt.Read(t, s.current())["index.html"] != "mine" {
		t.Errorf("error = %v, and current holds %q", err, rt.Read(t, s.current()))
	}
}
