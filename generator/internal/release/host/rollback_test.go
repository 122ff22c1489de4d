package host_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"mkcatalog/generator/internal/durable"
	"mkcatalog/generator/internal/release/host"
	"mkcatalog/generator/internal/testkit/durabletest"
	rt "mkcatalog/generator/internal/testkit/releasetest"
)

func (s *server) rollbackWith(to string, hold bool) (host.Result, error) {
	return host.Rollback(s.t.Context(), durabletest.Fast, host.RollbackOptions{Root: s.Root, To: to, Hold: hold})
}

func TestRollbackToAKeptRelease(t *testing.T) {
	s := newServer(t)
	first, second, third := s.publish(numbered(0)), s.publish(numbered(1)), s.publish(numbered(2))
	_, err := s.rollbackWith(strings.ToUpper(first[:8]), false)
	rt.Must(t, err)
	s.wantRefusal("was rolled back", numbered(0))
	if state := s.state(); !slices.Equal(state.Rejected, []string{third, second}) || state.Previous != "" {
		t.Errorf("state = %+v", state)
	}

	_, err = s.rollbackWith(third, false)
	rt.Must(t, err)
	s.wantLive(numbered(2))
	if slices.Contains(s.state().Rejected, third) {
		t.Error("the live version is rejected")
	}
}

func TestRollbackNeedsAPrefixOfOneRelease(t *testing.T) {
	s := newServer(t)
	version := s.publish(numbered(0))
	rt.Must(t, os.Mkdir(s.Root+"/releases/"+version[:4]+strings.Repeat("0", 60), 0o755))
	rt.Must(t, os.Remove(s.Root+"/status.json"))
	for prefix, words := range map[string]string{version[:4]: "several releases", "../x": "keeps no release"} {
		if _, err := s.rollbackWith(prefix, true); err == nil || !strings.Contains(err.Error(), words) || !s.state().HeldSince.IsZero() {
			t.Errorf("%s: %v, %+v", prefix, err, s.state())
		}
	}
}

func TestAHoldLastsUntilAForcedSwitchSucceeds(t *testing.T) {
	s := newServer(t)
	s.publish(numbered(0))
	s.publish(numbered(1))
	_, err := s.rollbackWith("", true)
	rt.Must(t, err)
	for _, n := range []int{0, 2} {
		s.deliver(numbered(n))
		s.wantRefusal("switch --force ends the hold", numbered(0))
	}

	s.Force = true
	rt.Write(t, s.From, rt.Files{"index.html": "X"})
	s.wantRefusal("index.html: changed", numbered(0))
	if s.state().HeldSince.IsZero() {
		t.Error("a switch that failed ended the hold")
	}
	s.publish(numbered(2))
	s.Force = false
	s.publish(numbered(3))
	s.wantLive(numbered(3))
}

func TestARollbackServesWithdrawnCasesOnlyOnRequest(t *testing.T) {
	s := newServer(t)
	s.publish(rt.New("a", "b"))
	s.publish(rt.New("a", "b", "c"))
	s.publish(rt.New("a", "-b", "-c"))
	for _, want := range []string{":\n  r/b, which was withdrawn\n  r/c, which was withdrawn", ":\n  r/b, which was withdrawn"} {
		live := s.state().Live.Version
		if _, err := s.rollback(); err == nil || !strings.Contains(err.Error(), want) || s.state().Live.Version != live {
			t.Errorf("err = %v; want a refusal with %q", err, want)
		}
		result, err := host.Rollback(t.Context(), durable.OS, host.RollbackOptions{Root: s.Root, AllowRepublish: true})
		if err != nil || len(result.Warnings) != 1 || !strings.HasSuffix(result.Warnings[0], want) {
			t.Errorf("warnings = %q, %v; want %q", result.Warnings, err, want)
		}
	}
}
