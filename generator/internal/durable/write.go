package durable

import (
	"bytes"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"golang.org/x/sync/errgroup"
)

const tempPrefix = ".mkcatalog-tmp-"

// TempName returns an unused path in dir. What a killed process leaves there is cleared by [RemoveTemps].
func TempName(dir string) string { return filepath.Join(dir, tempPrefix+rand.Text()[:12]) }

// IsTemp reports whether a file name came from [TempName].
func IsTemp(name string) bool { return strings.HasPrefix(name, tempPrefix) }

// IsNFSLeftover reports whether a name is one that NFS gives to a deleted file, for as long as someone has it open.
func IsNFSLeftover(name string) bool { return strings.HasPrefix(name, ".nfs") }

// WriteFile creates or replaces the file at path, in a folder that exists.
// A reader, also after a power loss, finds either the old content or the new.
func WriteFile(fsys FS, path string, data []byte) error {
	return Replace(fsys, path, func(temp string) error {
		return Write(fsys, temp, bytes.NewReader(data))
	})
}

// Replace is [WriteFile] for a file that fill makes, at a temporary path beside the real one.
func Replace(fsys FS, path string, fill func(temp string) error) error {
	dir := filepath.Dir(path)
	temp := TempName(dir)
	err := fill(temp)
	if err == nil {
		err = fsys.Sync(temp)
	}
	if err == nil {
		err = fsys.Rename(temp, path)
	}
	if err != nil {
		_ = fsys.Remove(temp) // It may not exist, and the first error is the one to report.
		return err
	}
	return fsys.Sync(dir)
}

// Write creates a new file with the content of r. It does not sync.
func Write(fsys FS, path string, r io.Reader) error {
	f, err := fsys.Create(path)
	if err != nil {
		return err
	}
	_, err = io.Copy(f, r)
	return errors.Join(err, f.Close())
}

// Copy makes a new copy of a regular file, with its mode and mtime. It does not sync.
func Copy(fsys FS, from, to string) error {
	src, err := os.Open(from)
	if err != nil {
		return err
	}
	defer src.Close()
	info, err := src.Stat()
	if err != nil {
		return err
	}
	if err := Write(fsys, to, src); err != nil {
		return err
	}
	if info.Mode().Perm() != FileMode {
		if err := fsys.Chmod(to, info.Mode().Perm()); err != nil {
			return err
		}
	}
	return fsys.SetModTime(to, info.ModTime())
}

// Move renames a synced file. To another filesystem it makes a copy instead, which replaces to
// just as atomically, and leaves from where it is.
func Move(fsys FS, from, to string) error {
	if err := fsys.Rename(from, to); !errors.Is(err, syscall.EXDEV) {
		return err
	}
	return Replace(fsys, to, func(temp string) error { return Copy(fsys, from, temp) })
}

// MkdirAll durably makes a folder and its missing parents. It returns those it made, outermost first.
func MkdirAll(fsys FS, dir string) (made []string, err error) {
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	parent := filepath.Dir(dir)
	made, err = MkdirAll(fsys, parent)
	if err != nil {
		return made, err
	}
	if err := fsys.Mkdir(dir); errors.Is(err, fs.ErrExist) {
		_, err = os.Stat(dir) // Another process has just made it, or it is a link to nowhere.
		return made, err
	} else if err != nil {
		return made, err
	}
	return append(made, dir), fsys.Sync(parent)
}

// MkdirFor makes dir, and in it the folders that lead to these files. It returns them all, and does not sync.
func MkdirFor(fsys FS, dir string, files []string) (made []string, err error) {
	folders := map[string]bool{"": true}
	for _, file := range files {
		AddFolders(folders, file)
	}
	for _, folder := range slices.Sorted(maps.Keys(folders)) {
		made = append(made, filepath.Join(dir, folder))
		if err := fsys.Mkdir(filepath.Join(dir, folder)); err != nil {
			return nil, err
		}
	}
	return made, nil
}

// AddFolders adds the folders that lead to a file of a tree, apart from the root.
func AddFolders(folders map[string]bool, file string) {
	for folder := filepath.Dir(file); folder != "." && !folders[folder]; folder = filepath.Dir(folder) {
		folders[folder] = true
	}
}

// RemoveAll deletes path and all below it, without following links. A missing path is no error.
func RemoveAll(fsys FS, path string) error {
	info, err := os.Lstat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err == nil && info.IsDir() {
		err = removeIn(fsys, path, func(string) bool { return true })
	}
	if err != nil {
		return err
	}
	return fsys.Remove(path)
}

// RemoveTemps deletes what [TempName] named in dir. The caller holds the lock that covers dir.
func RemoveTemps(fsys FS, dir string) error { return removeIn(fsys, dir, IsTemp) }

func removeIn(fsys FS, dir string, unwanted func(name string) bool) error {
	entries, err := os.ReadDir(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	for _, entry := range entries {
		if err == nil && unwanted(entry.Name()) {
			err = RemoveAll(fsys, filepath.Join(dir, entry.Name()))
		}
	}
	return err
}

// SyncAll syncs files and folders, many at a time, so that they share the filesystem's journal commits.
func SyncAll(fsys FS, paths []string) error {
	const atOnce = 32
	var group errgroup.Group
	group.SetLimit(atOnce)
	for _, path := range paths {
		group.Go(func() error { return fsys.Sync(path) })
	}
	return group.Wait()
}
