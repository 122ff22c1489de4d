package host_test

import (
	"os"
	"testing"
	"time"

	rt "mkcatalog/generator/internal/testkit/releasetest"
)

func builtAt(v rt.Version, later time.Duration) rt.Version {
	v.Now = v.Now.Add(later)
	return v
}

// deliverAnew delivers v from a folder of its own, as an upload that does not keep the order of the builds.
func (s *server) deliverAnew(v rt.Version) {
	s.From = rt.TempDir(s.t) + "/public"
	s.deliver(v)
}

func TestAMistakeThatArrivesAfterItsCorrectionStaysOut(t *testing.T) {
	s, good, mistake := newServer(t), numbered(0), numbered(1)
	s.publish(good)
	s.deliverAnew(builtAt(good, 2*time.Minute))
	s.mustSwitch()
	s.deliverAnew(good) // The first upload again must not turn the time back.
	s.mustSwitch()
	s.deliverAnew(builtAt(mistake, time.Minute))
	s.wantRefusal("--allow-older", good)
}

func TestBuildsWithinASecondKeepTheirOrder(t *testing.T) {
	s := newServer(t)
	s.publish(builtAt(numbered(1), 900*time.Millisecond))
	s.deliverAnew(builtAt(numbered(0), 100*time.Millisecond))
	s.wantRefusal("09:30:00.100+08:00, earlier than the live one (2026-10-20T09:30:00.900+08:00)", numbered(1))
}

func TestBuildsWithOneFixedTimeKeepTheirOrder(t *testing.T) {
	s, upload := newServer(t), rt.TempDir(t)+"/public"
	s.deliver(numbered(0))
	rt.Must(t, os.Rename(s.From, upload))
	s.publish(numbered(1))
	s.From = upload
	s.wantRefusal("--allow-older", numbered(1))
}

func TestACleanRebuildArrives(t *testing.T) {
	for name, test := range map[string]struct {
		deleted []string
		rsync   []string
	}{
		"everything":                        {deleted: []string{"public", ".state", "v1"}},
		"the site, comparing whole seconds": {deleted: []string{"public", ".state"}, rsync: []string{"--modify-window=0"}},
	} {
		t.Run(name, func(t *testing.T) {
			s, lab := newServer(t), rt.TempDir(t)
			for n := range 3 {
				for _, folder := range test.deleted {
					rt.Must(t, os.RemoveAll(lab+"/"+folder))
				}
				builtAt(numbered(n), time.Duration(n+1)*time.Millisecond).MustBuild(t, rt.LayoutIn(lab))
				s.rsync(lab+"/public", test.rsync...)
				s.mustSwitch()
				s.wantLive(numbered(n))
			}
		})
	}
}
