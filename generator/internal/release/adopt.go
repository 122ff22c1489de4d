package release

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"mkcatalog/generator/internal/durable"
)

// saveForeignWork links or copies the displaced files into a folder beside their tree, and returns those folders.
// The commit then replaces or deletes the originals like any others. Unlike renaming the tree,
// this also works for a mount point, and leaves our revision history where it is.
func (d *Draft) saveForeignWork() (folders []string, err error) {
	for _, t := range []*Tree{d.site, d.index} {
		if len(t.displaced) == 0 {
			continue
		}
		folder, err := t.saveAside(d.fsys)
		if err != nil {
			return folders, fmt.Errorf("cannot move the other tool's files out of %s: %w", t.live.Root, err)
		}
		folders = append(folders, folder)
	}
	return folders, nil
}

// saveAside returns the first of <tree>.before-mkcatalog, <tree>.before-mkcatalog-2 and so on that is
// free, and fills it, or that holds the files already because an interrupted build filled it.
func (t *Tree) saveAside(fsys durable.FS) (string, error) {
	first := t.live.Root + ".before-mkcatalog"
	for n, folder := 2, first; ; n, folder = n+1, fmt.Sprintf("%s-%d", first, n) {
		if _, err := os.Lstat(folder); errors.Is(err, fs.ErrNotExist) {
			partial := first + ".partial"
			return folder, inOrder(
				func() error { return durable.RemoveAll(fsys, partial) },
				func() error { return t.copyDisplaced(fsys, partial) },
				func() error { return fsys.Rename(partial, folder) },
				func() error { return fsys.Sync(filepath.Dir(folder)) },
			)
		} else if err != nil {
			return "", err
		}
		if t.savedIn(folder) {
			return folder, fsys.Sync(filepath.Dir(folder))
		}
	}
}

// savedIn reports whether each of the other tool's files has a hard link in folder.
func (t *Tree) savedIn(folder string) bool {
	for file := range t.displaced {
		live, _ := os.Lstat(t.live.Path(file))
		if saved, _ := os.Lstat(filepath.Join(folder, file)); !os.SameFile(live, saved) {
			return false
		}
	}
	return true
}

// copyDisplaced makes a durable folder with the files that are displaced.
func (t *Tree) copyDisplaced(fsys durable.FS, dir string) error {
	unsynced, err := durable.MkdirFor(fsys, dir, slices.Collect(maps.Keys(t.displaced)))
	if err != nil {
		return err
	}
	for file := range t.displaced {
		from, to := t.live.Path(file), filepath.Join(dir, file)
		err := fsys.Link(from, to)
		switch target, notLink := os.Readlink(from); {
		case err == nil:
		case t.live.Files[file].Mode.IsRegular(): // Another filesystem, or one without hard links.
			err = durable.Copy(fsys, from, to)
			unsynced = append(unsynced, to)
		case notLink == nil:
			err = fsys.Symlink(target, to)
		}
		if err != nil {
			return err
		}
	}
	return durable.SyncAll(fsys, unsynced)
}
