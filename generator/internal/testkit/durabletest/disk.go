package durabletest

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"mkcatalog/generator/internal/durable"
)

// Disk models what a power loss could undo: a file's content until the file is synced,
// and a change of names until their folder is.
type Disk struct {
	durable.FS
	mu       sync.Mutex
	unsynced map[string]bool
}

// NewDisk returns a model that calls before ahead of each operation.
func NewDisk(fsys durable.FS, before func(*Disk, Op)) *Disk {
	d := &Disk{unsynced: map[string]bool{}}
	d.FS = Intercept(fsys, func(op Op, do func() error) error {
		before(d, op)
		err := do()
		if err == nil {
			d.note(op)
		}
		return err
	})
	return d
}

// Unsynced returns the files and folders at or below path that have changes at risk.
func (d *Disk) Unsynced(path string) []string {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.below(path)
}

func (d *Disk) below(path string) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(d.unsynced)), func(p string) bool {
		return !strings.HasPrefix(p+"/", path+"/")
	})
}

func (d *Disk) note(op Op) {
	d.mu.Lock()
	defer d.mu.Unlock()
	switch op.Name {
	case "Sync":
		delete(d.unsynced, op.Path)
	case "Write", "SetModTime":
		d.unsynced[op.Path] = true
	case "Remove":
		delete(d.unsynced, op.Path)
		d.unsynced[filepath.Dir(op.Path)] = true
	case "Rename":
		for _, path := range d.below(op.From) {
			delete(d.unsynced, path)
			d.unsynced[op.Path+strings.TrimPrefix(path, op.From)] = true
		}
		fallthrough
	case "Create", "Mkdir", "Link", "Symlink":
		d.unsynced[filepath.Dir(op.Path)] = true
	}
}
