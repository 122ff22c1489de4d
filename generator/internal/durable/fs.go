// Package durable is the one way by which mkcatalog changes files.
//
// Every change goes through an [FS], so that a test can fail any one of them (see package durabletest).
// Reads do not. [WriteFile] replaces one file atomically. A change to many files is built from the
// same steps: write aside, [SyncAll], [Move], and sync the folders.
package durable

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/sys/unix"
)

// The modes of what an [FS] creates, whatever the umask. For folders, see also [FolderModeIn].
const (
	FileMode   fs.FileMode = 0o644
	FolderMode fs.FileMode = 0o755
)

// FolderModeIn returns the mode for a folder in dir. Where a group shares dir, it shares the folders below too.
// Files need no such mode, since they are only ever replaced.
func FolderModeIn(dir string) fs.FileMode {
	const shared = fs.ModeSetgid | 0o020
	if info, err := os.Stat(dir); err == nil && info.Mode()&shared == shared {
		return FolderMode | shared
	}
	return FolderMode
}

// FS changes a filesystem. No change is durable before Sync: that of a file for its content,
// that of a folder for the names in it.
type FS interface {
	// Create makes a new file. It fails if the name is taken, so it never writes through a link.
	Create(path string) (io.WriteCloser, error)
	Mkdir(path string) error
	Rename(from, to string) error
	// Remove deletes a file, a link or an empty folder.
	Remove(path string) error
	// Link makes a hard link. It does not follow a symlink at from.
	Link(from, to string) error
	Symlink(target, path string) error
	Chmod(path string, mode fs.FileMode) error
	SetModTime(path string, t time.Time) error
	Sync(path string) error
}

// OS is the real filesystem.
var OS FS = osFS{}

type osFS struct{}

func (osFS) Create(path string) (io.WriteCloser, error) {
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, FileMode)
	if err != nil {
		return nil, err
	}
	if err := f.Chmod(FileMode); err != nil && !modeless(err) {
		return nil, errors.Join(err, f.Close())
	}
	return f, nil
}

func (o osFS) Mkdir(path string) error {
	mode := FolderModeIn(filepath.Dir(path))
	if err := os.Mkdir(path, mode.Perm()); err != nil {
		return err
	}
	// A needless chmod would clear the set-group-ID bit by which a folder hands down its group.
	if info, err := os.Lstat(path); err == nil && info.Mode().Perm() == mode.Perm() {
		return nil
	}
	return o.Chmod(path, mode)
}

func (osFS) Chmod(path string, mode fs.FileMode) error {
	if err := os.Chmod(path, mode); !modeless(err) {
		return err
	}
	return nil
}

// modeless reports whether a chmod failed because the mode is not ours to set, as on some shared mounts.
func modeless(err error) bool {
	return errors.Is(err, unix.EPERM) || errors.Is(err, errors.ErrUnsupported)
}

func (osFS) Link(from, to string) error {
	// os.Link follows a symlink on macOS.
	if err := unix.Linkat(unix.AT_FDCWD, from, unix.AT_FDCWD, to, 0); err != nil {
		return &os.LinkError{Op: "link", Old: from, New: to, Err: err}
	}
	return nil
}

func (osFS) Rename(from, to string) error              { return os.Rename(from, to) }
func (osFS) Remove(path string) error                  { return os.Remove(path) }
func (osFS) Symlink(target, path string) error         { return os.Symlink(target, path) }
func (osFS) SetModTime(path string, t time.Time) error { return os.Chtimes(path, time.Time{}, t) }

func (osFS) Sync(path string) error {
	f, err := os.Open(path)
	if err != nil {
		return err
	}
	err = f.Sync()
	if errors.Is(err, unix.EINVAL) || errors.Is(err, errors.ErrUnsupported) {
		err = nil // Some network filesystems have no sync for folders.
	}
	return errors.Join(err, f.Close())
}
