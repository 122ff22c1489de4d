package release

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"

	"mkcatalog/generator/internal/durable"
	"mkcatalog/generator/internal/release/manifest"
)

// edit is a plan being carried out. It remembers which folders have changed since their last sync.
type edit struct {
	*plan
	fsys  durable.FS
	dirty map[string]bool
}

func (p *plan) edit(fsys durable.FS) *edit { return &edit{p, fsys, map[string]bool{}} }

// syncAllIfInterrupted marks every folder for syncing if an interrupted build may have left changes unsynced.
func (e *edit) syncAllIfInterrupted(interrupted bool) {
	if interrupted || slices.ContainsFunc(e.kept, func(file string) bool { return !e.live.Files[file].Recalled }) {
		e.dirty["."] = true
		maps.Copy(e.dirty, e.folders)
	}
}

// clear deletes the unwanted files and folders. It goes before any rename, since a new path may
// differ from an old one only in letter case, or turn a file into a folder.
func (e *edit) clear() error {
	var unwanted []string
	wantedMode := durable.FolderModeIn(e.live.Root)
	for folder, mode := range e.live.Folders {
		if !e.folders[folder] {
			unwanted = append(unwanted, folder)
		} else if mode != wantedMode.Perm() {
			if err := e.fsys.Chmod(e.live.Path(folder), wantedMode); err != nil {
				return err
			}
		}
	}
	unwanted = slices.Concat(unwanted, e.stale, e.junk)
	slices.Sort(unwanted)
	for _, file := range slices.Backward(unwanted) {
		if err := e.remove(file); err != nil && !heldByNFS(e.live.Path(file)) {
			return err
		}
		delete(e.dirty, file)
	}
	return nil
}

// heldByNFS reports whether all that is left at a path is deleted files which someone still has open. A later build clears them.
func heldByNFS(root string) bool {
	leftovers, others := 0, 0
	err := filepath.WalkDir(root, func(_ string, entry fs.DirEntry, err error) error {
		if err == nil && durable.IsNFSLeftover(entry.Name()) {
			leftovers++
		} else if err == nil && !entry.IsDir() {
			others++
		}
		return err
	})
	return err == nil && leftovers > 0 && others == 0
}

func (e *edit) remove(file string) error {
	e.dirty[path.Dir(file)] = true
	return ignoreMissing(e.fsys.Remove(e.live.Path(file)))
}

// removeNow deletes a file durably.
func (e *edit) removeNow(file string) error {
	if err := e.remove(file); err != nil {
		return err
	}
	return e.sync()
}

func (e *edit) makeRoot() error {
	_, err := durable.MkdirAll(e.fsys, e.live.Root)
	if len(e.live.Files) == 0 {
		e.dirty[".."] = true // An interrupted build may have made the root.
	}
	return err
}

// makeFolders makes the folders that the live tree lacks.
func (e *edit) makeFolders() error {
	for _, folder := range e.missingFolders() {
		e.dirty[path.Dir(folder)] = true
		if err := e.fsys.Mkdir(e.live.Path(folder)); errors.Is(err, fs.ErrExist) {
			return fmt.Errorf("%w; if its name differs from an older folder's only in letter case, rename that one to match", err)
		} else if err != nil {
			return err
		}
	}
	return nil
}

// install renames staged files in, and makes all changes so far durable.
func (e *edit) install(files ...manifest.Entry) error {
	for _, f := range files {
		// All the way up, since an interrupted build may have made the folders and not synced them.
		for folder := f.Path; folder != "."; e.dirty[folder] = true {
			folder = path.Dir(folder)
		}
		if err := durable.Move(e.fsys, e.stagedPath(f), e.live.Path(f.Path)); err != nil {
			return err
		}
	}
	return e.sync()
}

func (e *edit) sync() error {
	var folders []string
	for folder := range e.dirty {
		folders = append(folders, e.live.Path(folder))
	}
	clear(e.dirty)
	return durable.SyncAll(e.fsys, folders)
}

func ignoreMissing(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}
