package release

import (
	"context"
	"errors"
	"path/filepath"
	"strconv"
	"sync"
	"sync/atomic"

	"mkcatalog/generator/internal/durable"
)

// Draft is the next version of the site and the index. Neither changes before [Draft.Commit].
type Draft struct {
	*diskState
	fsys      durable.FS
	state     string
	lock      *lock
	staging   *staging
	published []string
}

// Begin takes the lock, surveys both trees and clears what an interrupted build left in the state folder.
// It returns [ErrBusy] if another build is running. Where a tree holds another tool's work it returns a
// [*ForeignError], unless adopt is set: then Commit moves that work aside. The caller must Close the draft.
func Begin(ctx context.Context, fsys durable.FS, layout Layout, adopt bool) (*Draft, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	lock, err := acquire(fsys, layout)
	if err != nil {
		return nil, err
	}
	f, err := readState(layout)
	if err == nil && !adopt {
		err = f.foreignError()
	}
	if err == nil {
		err = durable.RemoveTemps(fsys, layout.State)
	}
	if err != nil {
		return nil, errors.Join(err, lock.release())
	}
	s := &staging{fsys: fsys, dir: durable.TempName(layout.State)}
	s.mkdir = sync.OnceValue(func() error { return fsys.Mkdir(s.dir) })
	f.site.staging, f.index.staging = s, s
	return &Draft{diskState: f, fsys: fsys, state: layout.State, lock: lock, staging: s, published: f.published()}, nil
}

// Published returns the cases of the last completed build, each as "<run_id>/<case_id>", sorted.
func (d *Draft) Published() []string { return d.published }

// Site returns the tree that is published.
func (d *Draft) Site() *Tree { return d.site }

// Index returns the tree of canonical records.
func (d *Draft) Index() *Tree { return d.index }

// Close drops whatever was staged and not committed, and unlocks. A second call does nothing.
func (d *Draft) Close() error {
	lock := d.lock
	if lock == nil {
		return nil
	}
	d.lock = nil
	return errors.Join(durable.RemoveAll(d.fsys, d.staging.dir), lock.release())
}

// staging is the folder where files wait for the commit. They are numbered, so it needs no subfolders.
type staging struct {
	fsys durable.FS
	dir  string
	// mkdir is put off, since a build with nothing to do needs no folder.
	mkdir func() error
	count atomic.Int64
}

// newPath returns an unused path.
func (s *staging) newPath() (string, error) {
	return filepath.Join(s.dir, strconv.FormatInt(s.count.Add(1), 10)), s.mkdir()
}
