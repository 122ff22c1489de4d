package host_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"mkcatalog/generator/internal/durable"
	"mkcatalog/generator/internal/release/host"
	"mkcatalog/generator/internal/testkit/durabletest"
	rt "mkcatalog/generator/internal/testkit/releasetest"
)

// forEachFault calls try with a filesystem that fails at the 1st operation, the 2nd and so on, until none is left.
// The filesystem also checks that current never points to what a power loss could undo.
func forEachFault(t *testing.T, try func(s *server, fsys durable.FS, killed bool)) {
	faults := map[string]func(durable.FS, int) *durabletest.Fault{"once": durabletest.FailNth, "killed": durabletest.FailFrom}
	for kind, newFault := range faults {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			for n, fired := 1, true; fired; n++ {
				s := newServer(t)
				fault := newFault(durabletest.NewDisk(durabletest.Fast, func(disk *durabletest.Disk, op durabletest.Op) {
					if unsynced := disk.Unsynced(s.Root + "/releases"); op.Path == s.current() && len(unsynced) > 0 {
						t.Errorf("%v comes before the sync of %q", op, unsynced)
					}
				}), n)
				try(s, fault, kind == "killed")
				fired = fault.Fired()
				if t.Failed() {
					t.Fatalf("that was after failing operation %d", n)
				}
			}
		})
	}
}

func (s *server) wantTidy(releases ...string) {
	s.t.Helper()
	for _, name := range rt.Names(s.t, s.Root) {
		if durable.IsTemp(name) {
			s.t.Errorf("%s was left", name)
		}
	}
	if state := s.state(); !slices.Equal(state.Releases, releases) || state.LastError != nil {
		s.t.Errorf("state = %+v, want the releases %q", state, releases)
	}
	if got := rt.Names(s.t, s.Root+"/releases"); len(got) != len(releases) {
		s.t.Errorf("releases/ holds %q, want %q", got, releases)
	}
}

func TestEveryOperationOfASwitchMayFail(t *testing.T) {
	forEachFault(t, func(s *server, fsys durable.FS, killed bool) {
		t := s.t
		s.Keep = 2
		s.publish(numbered(0))
		old := s.publish(numbered(1))
		next := s.deliver(numbered(2))
		if _, err := host.Switch(t.Context(), fsys, s.Options); err == nil {
			s.wantLive(numbered(2))
		} else {
			s.wantLive(numbered(1))
			if last := s.state().LastError; !killed && (last == nil || !strings.Contains(last.Message, "no space left")) {
				t.Errorf("the switch failed with %v, and recorded %+v", err, last)
			}
		}
		s.mustSwitch()
		s.wantLive(numbered(2))
		s.wantTidy(next, old)
	})
}

func TestEveryOperationOfAFirstSwitchMayFail(t *testing.T) {
	forEachFault(t, func(s *server, fsys durable.FS, _ bool) {
		version := s.deliver(numbered(0))
		if _, err := host.Switch(s.t.Context(), fsys, s.Options); err == nil {
			s.wantLive(numbered(0))
		} else if files := rt.Read(s.t, s.current()); len(files) > 0 {
			s.t.Errorf("the switch failed, but %q is live", files)
		}
		s.mustSwitch()
		s.wantLive(numbered(0))
		s.wantTidy(version)
	})
}

func TestEveryOperationOfARollbackMayFail(t *testing.T) {
	forEachFault(t, func(s *server, fsys durable.FS, _ bool) {
		good, bad := s.publish(numbered(0)), s.publish(numbered(1))
		if _, err := host.Rollback(s.t.Context(), fsys, host.RollbackOptions{Root: s.Root}); err != nil {
			s.wantLive(numbered(1))
			s.mustSwitch()
			s.wantTidy(bad, good)
			_, err = s.rollback()
			rt.Must(s.t, err)
		}
		s.wantRefusal("was rolled back", numbered(0))
	})
}

func TestKillAtRandomMoments(t *testing.T) {
	const versions = 3
	options := func(dir string, n int) host.Options {
		return host.Options{From: fmt.Sprintf("%s/%d/public", dir, n%versions), Root: dir + "/www", Keep: 2, AllowOlder: true}
	}
	rt.BeVictim(func(dir string, n int) error {
		_, err := host.Switch(t.Context(), durable.OS, options(dir, n))
		return err
	})
	dir := rt.TempDir(t)
	var names []string
	for n := range versions {
		names = append(names, (&server{t, options(dir, n)}).publish(numbered(n)))
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 15 {
		rt.KillAfter(t, time.Duration(random.Int64N(int64(10*time.Millisecond))), dir)
		s := &server{t, options(dir, 0)}
		live := slices.Index(names, s.state().Live.Version)
		s.wantLive(numbered(live))
		for _, kept := range rt.Names(t, s.Root+"/releases") {
			if !numbered(slices.Index(names, kept)).Is(t, s.Root+"/releases/"+kept) {
				t.Fatalf("the release %s is not whole", kept)
			}
		}
		s.Options = options(dir, live+1)
		s.mustSwitch()
		s.wantTidy(names[(live+1)%versions], names[live])
	}
}
