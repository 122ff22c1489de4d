package release

import (
	"errors"
	"path/filepath"
	"strconv"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"mkcatalog/generator/internal/durable"
)

// staging is the folder where files wait for the commit. They are numbered, so it needs no subfolders.
type staging struct {
	fsys durable.FS
	dir  string
	// mkdir is put off, since a build with nothing to do needs no folder.
	mkdir        func() error
	count, bytes atomic.Int64
	earlySyncs   errgroup.Group
}

func newStaging(fsys durable.FS, state string) *staging {
	dir := durable.TempName(state)
	return &staging{fsys: fsys, dir: dir, mkdir: sync.OnceValue(func() error { return fsys.Mkdir(dir) })}
}

// newPath returns an unused path.
func (s *staging) newPath() (string, error) {
	return filepath.Join(s.dir, strconv.FormatInt(s.count.Add(1), 10)), s.mkdir()
}

// earlySyncBytes is how much is staged between two early syncs. Each can idle a processor for some milliseconds.
const earlySyncBytes = 32 << 20

// wrote notes a finished file, and now and then syncs one in the background. That empties the disk's own cache
// of the files before it too, so the commit's syncs have little left to wait for.
func (s *staging) wrote(place string, size int64) {
	if total := s.bytes.Add(size); total/earlySyncBytes > (total-size)/earlySyncBytes {
		s.earlySyncs.Go(func() error { return s.fsys.Sync(place) })
	}
}

// sync makes staged files durable. An early sync's failure counts, since the system reports a lost write only once.
func (s *staging) sync(places []string) error {
	return errors.Join(durable.SyncAll(s.fsys, places), s.earlySyncs.Wait())
}

// remove deletes the folder and all that was not moved out of it.
func (s *staging) remove() error {
	_ = s.earlySyncs.Wait() // sync has reported a failure, or else the files are unwanted
	return durable.RemoveAll(s.fsys, s.dir)
}
