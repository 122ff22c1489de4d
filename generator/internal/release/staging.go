package release

import (
	"path/filepath"
	"strconv"
	"sync"
	"sync/atomic"

	"mkcatalog/generator/internal/durable"
)

// staging is the folder where files wait for the commit. They are numbered, so it needs no subfolders.
type staging struct {
	fsys durable.FS
	dir  string
	// mkdir is put off, since a build with nothing to do needs no folder.
	mkdir func() error
	count atomic.Int64
}

func newStaging(fsys durable.FS, state string) *staging {
	dir := durable.TempName(state)
	return &staging{fsys: fsys, dir: dir, mkdir: sync.OnceValue(func() error { return fsys.Mkdir(dir) })}
}

// newPath returns an unused path.
func (s *staging) newPath() (string, error) {
	return filepath.Join(s.dir, strconv.FormatInt(s.count.Add(1), 10)), s.mkdir()
}

// remove deletes the folder and all that was not moved out of it.
func (s *staging) remove() error {
	return durable.RemoveAll(s.fsys, s.dir)
}
