// Package durabletest wraps a [durable.FS] to watch its operations, or to make them fail.
package durabletest

import (
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"time"

	"mkcatalog/generator/internal/durable"
)

// Op is one operation on a filesystem.
type Op struct {
	// Name is that of the method of [durable.FS], or Write or Close.
	Name string
	Path string
	// From is the old path of a Rename or a Link.
	From string
}

// Intercept returns an FS that hands each operation to around, which may run it by calling do.
// It is called from several goroutines at once.
func Intercept(fsys durable.FS, around func(op Op, do func() error) error) durable.FS {
	return intercepted{fsys, around}
}

// Fast is the real filesystem without the syncs, which matter only in a power loss.
var Fast = Intercept(durable.OS, func(op Op, do func() error) error {
	if op.Name == "Sync" {
		return nil
	}
	return do()
})

// Fault is an FS on which operations fail with "no space left on device".
type Fault struct {
	durable.FS
	n     int64
	count atomic.Int64
}

// FailNth fails the nth operation, counting from 1.
func FailNth(fsys durable.FS, n int) *Fault { return newFault(fsys, n, false) }

// FailFrom fails the nth operation and all later ones. As nothing can clean up,
// the files are left as they would be by kill -9. It does not count the operations at which a kill
// leaves the same as at the next: a Close, and any inside a temporary folder, which is deleted as a whole.
func FailFrom(fsys durable.FS, n int) *Fault { return newFault(fsys, n, true) }

func newFault(fsys durable.FS, n int, lasting bool) *Fault {
	f := &Fault{n: int64(n)}
	f.FS = Intercept(fsys, func(op Op, do func() error) error {
		var fails bool
		switch {
		case !lasting:
			fails = f.count.Add(1) == f.n
		case op.Name == "Close" || inTempFolder(op.Path):
			fails = f.Fired()
		default:
			fails = f.count.Add(1) >= f.n
		}
		if fails {
			return &fs.PathError{Op: strings.ToLower(op.Name), Path: op.Path, Err: syscall.ENOSPC}
		}
		return do()
	})
	return f
}

func inTempFolder(path string) bool {
	return slices.ContainsFunc(strings.Split(filepath.Dir(path), "/"), durable.IsTemp)
}

// Fired reports whether the nth operation was reached.
func (f *Fault) Fired() bool { return f.count.Load() >= f.n }

// Mount returns an FS on which dir is a mount point: nothing can be renamed or linked into or out of it.
func Mount(fsys durable.FS, dir string) durable.FS {
	inside := func(path string) bool { return strings.HasPrefix(path, dir+"/") }
	return Intercept(fsys, func(op Op, do func() error) error {
		if op.From != "" && inside(op.From) != inside(op.Path) {
			return &fs.PathError{Op: strings.ToLower(op.Name), Path: op.Path, Err: syscall.EXDEV}
		}
		return do()
	})
}

type intercepted struct {
	fsys   durable.FS
	around func(Op, func() error) error
}

func (i intercepted) Create(path string) (io.WriteCloser, error) {
	f := &interceptedFile{path: path, around: i.around}
	err := i.around(Op{Name: "Create", Path: path}, func() (err error) {
		f.file, err = i.fsys.Create(path)
		return err
	})
	if err != nil {
		return nil, err
	}
	return f, nil
}

func (i intercepted) Mkdir(path string) error {
	return i.around(Op{Name: "Mkdir", Path: path}, func() error { return i.fsys.Mkdir(path) })
}

func (i intercepted) Rename(from, to string) error {
	return i.around(Op{Name: "Rename", Path: to, From: from}, func() error { return i.fsys.Rename(from, to) })
}

func (i intercepted) Remove(path string) error {
	return i.around(Op{Name: "Remove", Path: path}, func() error { return i.fsys.Remove(path) })
}

func (i intercepted) Link(from, to string) error {
	return i.around(Op{Name: "Link", Path: to, From: from}, func() error { return i.fsys.Link(from, to) })
}

func (i intercepted) Symlink(target, path string) error {
	return i.around(Op{Name: "Symlink", Path: path}, func() error { return i.fsys.Symlink(target, path) })
}

func (i intercepted) Chmod(path string, mode fs.FileMode) error {
	return i.around(Op{Name: "Chmod", Path: path}, func() error { return i.fsys.Chmod(path, mode) })
}

func (i intercepted) SetModTime(path string, t time.Time) error {
	return i.around(Op{Name: "SetModTime", Path: path}, func() error { return i.fsys.SetModTime(path, t) })
}

func (i intercepted) Sync(path string) error {
	return i.around(Op{Name: "Sync", Path: path}, func() error { return i.fsys.Sync(path) })
}

type interceptedFile struct {
	file   io.WriteCloser
	path   string
	around func(Op, func() error) error
}

func (f *interceptedFile) Write(p []byte) (n int, err error) {
	err = f.around(Op{Name: "Write", Path: f.path}, func() (err error) {
		n, err = f.file.Write(p)
		return err
	})
	return n, err
}

// Close releases the descriptor even when it is made to fail, as the system call does.
func (f *interceptedFile) Close() error {
	err := f.file.Close()
	return f.around(Op{Name: "Close", Path: f.path}, func() error { return err })
}
