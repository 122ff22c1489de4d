// Package survey learns what a tree of files holds while reading as little of it as it can.
//
// [Take] lists the tree with one stat for each file. [Survey.Recall] fills in the hashes of the files
// that have not changed since a [Ledger] was saved, and [Survey.Hash] reads the others on demand.
package survey

import (
	"io/fs"
	"path/filepath"
	"runtime"
	"strings"
	"sync"

	"mkcatalog/generator/internal/durable"
)

// Survey is a tree as it was at one moment. Its paths have slashes and are relative to Root.
type Survey struct {
	Root string
	// Files holds all but folders, so links and special files too.
	Files map[string]*File
	// Folders holds the permissions of each folder below Root.
	Folders map[string]fs.FileMode
}

// File is anything in a tree that is not a folder.
type File struct {
	Stamp durable.Stamp
	// Mode has the permissions, and ModeSymlink or ModeIrregular for what is not a regular file.
	Mode fs.FileMode
	// Recalled says that the file is exactly as a ledger has it.
	Recalled bool

	mu     sync.Mutex
	sha256 string
}

// Take lists the tree at root, following no link below it. A missing root is an empty tree.
func Take(root string) (*Survey, error) {
	w := walker{survey: &Survey{Root: root, Files: map[string]*File{}, Folders: map[string]fs.FileMode{}}}
	w.group.SetLimit(2 * runtime.GOMAXPROCS(0)) // A network mount keeps some of them waiting.
	w.group.Go(func() error { return w.walk("", make([]byte, direntBuffer)) })
	return w.survey, w.group.Wait()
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

// AddFolders adds the folders that lead to a file, apart from the root.
func AddFolders(folders map[string]bool, file string) {
	for {
		end := strings.LastIndexByte(file, '/')
		if end < 0 || folders[file[:end]] {
			return
		}
		file = file[:end]
		folders[file] = true
	}
}
