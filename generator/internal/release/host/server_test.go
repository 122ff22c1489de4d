package host_test

import (
	"context"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"mkcatalog/generator/internal/release/host"
	"mkcatalog/generator/internal/testkit/durabletest"
	rt "mkcatalog/generator/internal/testkit/releasetest"
)

// server is a root, and the folder where sites are delivered to it.
type server struct {
	t *testing.T
	host.Options
}

func newServer(t *testing.T) *server {
	dir := rt.TempDir(t)
	return &server{t, host.Options{From: dir + "/public", Root: dir + "/www", Keep: 5}}
}

// deliver builds v in From and returns its version.
func (s *server) deliver(v rt.Version) string {
	s.t.Helper()
	return v.MustBuild(s.t, rt.LayoutIn(filepath.Dir(s.From))).Marker.Version
}

func (s *server) trySwitch() (host.Result, error) {
	return host.Switch(context.Background(), durabletest.Fast, s.Options)
}

func (s *server) mustSwitch() host.Result {
	s.t.Helper()
	result, err := s.trySwitch()
	rt.Must(s.t, err)
	return result
}

func (s *server) publish(v rt.Version) string {
	s.t.Helper()
	version := s.deliver(v)
	s.mustSwitch()
	return version
}

func (s *server) rollback() (host.Result, error) {
	return host.Rollback(context.Background(), durabletest.Fast, host.RollbackOptions{Root: s.Root})
}

func (s *server) current() string { return s.Root + "/current" }

func (s *server) state() host.State {
	s.t.Helper()
	state, err := host.Status(s.Root)
	rt.Must(s.t, err)
	return state
}

func (s *server) wantLive(v rt.Version) {
	s.t.Helper()
	if !v.Is(s.t, s.current()) {
		s.t.Fatalf("the live site is\n%q\nwant it to verify as\n%q", rt.Read(s.t, s.current()), v.Site)
	}
}

// wantRefusal checks that a switch fails with these words, records them, and leaves live as it is.
func (s *server) wantRefusal(words string, live rt.Version) {
	s.t.Helper()
	before := rt.Names(s.t, s.Root+"/releases")
	if _, err := s.trySwitch(); err == nil || !strings.Contains(err.Error(), words) {
		s.t.Fatalf("error = %v, want %q", err, words)
	}
	if last := s.state().LastError; last == nil || !strings.Contains(last.Message, words) {
		s.t.Errorf("recorded %+v, want %q", last, words)
	}
	if after := rt.Names(s.t, s.Root+"/releases"); !slices.Equal(before, after) {
		s.t.Errorf("the releases went from %q to %q", before, after)
	}
	s.wantLive(live)
}

func numbered(n int) rt.Version { return rt.New("a").With("index.html", string(rune('a'+n))) }
