package release

import (
	"bytes"
	"fmt"
	"io/fs"
	"sync"
	"time"

	"mkcatalog/generator/internal/durable"
	"mkcatalog/generator/internal/release/manifest"
	"mkcatalog/generator/internal/release/survey"
)

// Tree is the site or the index: what is live, and what is staged to replace it.
// Its paths have slashes. Its methods are safe for concurrent use.
type Tree struct {
	live *survey.Survey
	// foreign holds the files that are not ours, and displaced all that adopting moves aside with them.
	foreign   []string
	displaced map[string]bool

	*staging
	mu sync.Mutex
	// staged holds the path of each file in the staging folder.
	staged map[manifest.Entry]string
}

func newTree(root string) (*Tree, error) {
	root, err := followLink(root)
	if err != nil {
		return nil, err
	}
	live, err := survey.Take(root)
	return &Tree{live: live, displaced: map[string]bool{}, staged: map[manifest.Entry]string{}}, err
}

// Holds reports whether the live tree has exactly this content, as a regular file with mode 0644.
// It reads the file only if that has been touched since the last build.
func (t *Tree) Holds(f manifest.Entry) bool {
	live := t.live.Files[f.Path]
	return live != nil && live.Stamp.Size == f.Bytes && !t.displaced[f.Path] && t.live.Holds(f.Path, f.SHA256)
}

// Read returns a file of the live tree. One that is to be moved aside does not exist.
func (t *Tree) Read(path string) ([]byte, error) {
	if t.displaced[path] {
		return nil, &fs.PathError{Op: "open", Path: t.live.Path(path), Err: fs.ErrNotExist}
	}
	return t.live.Read(path)
}

// Put stages data for path, unless the live tree holds it already.
func (t *Tree) Put(path string, data []byte) (manifest.Entry, error) {
	if err := checkPath(path); err != nil {
		return manifest.Entry{}, err
	}
	f := manifest.Describe(path, data)
	if t.Holds(f) {
		return f, nil
	}
	return f, t.stage(f, data)
}

func (t *Tree) stage(f manifest.Entry, data []byte) error {
	stagedPath, err := t.newPath()
	if err == nil {
		err = durable.Write(t.fsys, stagedPath, bytes.NewReader(data))
	}
	if err != nil {
		return t.cannotStage(f.Path, err)
	}
	t.keep(f, stagedPath)
	return nil
}

func (t *Tree) keep(f manifest.Entry, stagedPath string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.staged[f] = stagedPath
}

// stagedPath returns where f is staged, or "".
func (t *Tree) stagedPath(f manifest.Entry) string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.staged[f]
}

func (t *Tree) cannotStage(path string, err error) error {
	return fmt.Errorf("cannot prepare %s: %w", t.live.Path(path), err)
}

func checkPath(path string) error {
	if !manifest.ValidPath(path) {
		return fmt.Errorf("cannot publish %q: not a plain relative path", path)
	}
	return nil
}

// stamp returns a live file's stamp, which is zero if there is no such file.
func (t *Tree) stamp(path string) durable.Stamp {
	if f := t.live.Files[path]; f != nil {
		return f.Stamp
	}
	return durable.Stamp{}
}

// modSecond returns a live file's mtime in Unix seconds.
func (t *Tree) modSecond(path string) int64 { return t.stamp(path).ModNS / int64(time.Second) }
