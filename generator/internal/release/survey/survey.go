// Package survey learns what a tree of files holds while reading as little of it as it can.
//
// [Take] lists the tree with one stat for each file. [Survey.Recall] fills in the hashes of the files
// that have not changed since their hashes were saved, and [Survey.Hash] reads the others on demand.
package survey

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"mkcatalog/generator/internal/durable"
)

// Survey is a tree as it was at one moment. Its paths have slashes and are relative to Root.
type Survey struct {
	Root string
	// Files holds all but folders, so links and special files too.
	Files map[string]*FileInfo
	// Folders holds the permissions of each folder below Root.
	Folders map[string]fs.FileMode
}

// FileInfo is anything in a tree that is not a folder.
type FileInfo struct {
	Stamp durable.Stamp
	// Mode has the type and the permissions.
	Mode fs.FileMode
	// Recalled says that the file is exactly as it was when its hash was saved.
	Recalled bool

	mu     sync.Mutex
	sha256 string
}

// Take lists the tree at root, following no link below it. A missing root is an empty tree.
func Take(root string) (*Survey, error) {
	s := &Survey{Root: root, Files: map[string]*FileInfo{}, Folders: map[string]fs.FileMode{}}
	return s, s.list("")
}

// list adds the folder whose entries' paths start with prefix, and all below it.
func (s *Survey) list(prefix string) error {
	entries, err := os.ReadDir(s.Path(prefix))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	for _, entry := range entries {
		path := prefix + entry.Name()
		info, err := entry.Info()
		switch {
		case errors.Is(err, fs.ErrNotExist): // It was deleted meanwhile, as rsync's temporary files are.
		case err != nil:
			return err
		case info.IsDir():
			s.Folders[path] = info.Mode().Perm()
			if err := s.list(path + "/"); err != nil {
				return err
			}
		default:
			s.Files[path] = &FileInfo{Stamp: durable.StampOf(info), Mode: info.Mode() & (fs.ModeType | fs.ModePerm)}
		}
	}
	return nil
}

// Path returns the place of a file on the disk.
func (s *Survey) Path(path string) string { return filepath.Join(s.Root, path) }

// Read returns the content of a regular file, and fs.ErrNotExist if the survey found no such file.
func (s *Survey) Read(path string) ([]byte, error) {
	if f := s.Files[path]; f == nil || !f.Mode.IsRegular() {
		return nil, &fs.PathError{Op: "open", Path: s.Path(path), Err: fs.ErrNotExist}
	}
	return ReadFile(s.Path(path))
}
