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

// syncAllIfInterrupted marks every folder for syncing if an interrupted build may have left changes unsynced.
func (p *plan) syncAllIfInterrupted(interrupted bool) {
	if interrupted || slices.ContainsFunc(p.kept, func(file string) bool { return !p.live.Files[file].Recalled }) {
		p.dirty["."] = true
		maps.Copy(p.dirty, p.folders)
	}
}

// clear deletes the unwanted files and folders. It goes before any rename, since a new path may
// differ from an old one only in letter case, or turn a file into a folder.
func (p *plan) clear() error {
	var unwanted []string
	wantedMode := durable.FolderModeIn(p.live.Root)
	for folder, mode := range p.live.Folders {
		if !p.folders[folder] {
			unwanted = append(unwanted, folder)
		} else if mode != wantedMode.Perm() {
			if err := p.fsys.Chmod(p.live.Path(folder), wantedMode); err != nil {
				return err
			}
		}
	}
	unwanted = slices.Concat(unwanted, p.stale, p.junk)
	slices.Sort(unwanted)
	for _, file := range slices.Backward(unwanted) {
		if err := p.remove(file); err != nil && !heldByNFS(p.live.Path(file)) {
			return err
		}
		delete(p.dirty, file)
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

func (p *plan) remove(file string) error {
	p.dirty[path.Dir(file)] = true
	return ignoreMissing(p.fsys.Remove(p.live.Path(file)))
}

// removeNow deletes a file durably.
func (p *plan) removeNow(file string) error {
	if err := p.remove(file); err != nil {
		return err
	}
	return p.sync()
}

func (p *plan) makeRoot() error {
	_, err := durable.MkdirAll(p.fsys, p.live.Root)
	if len(p.live.Files) == 0 {
		p.dirty[".."] = true // An interrupted build may have made the root.
	}
	return err
}

// makeFolders makes the folders that the live tree lacks.
func (p *plan) makeFolders() error {
	for _, folder := range p.missingFolders() {
		p.dirty[path.Dir(folder)] = true
		if err := p.fsys.Mkdir(p.live.Path(folder)); errors.Is(err, fs.ErrExist) {
			return fmt.Errorf("%w; if its name differs from an older folder's only in letter case, rename that one to match", err)
		} else if err != nil {
			return err
		}
	}
	return nil
}

// install renames staged files in, and makes all changes so far durable.
func (p *plan) install(files ...manifest.Entry) error {
	for _, f := range files {
		// All the way up, since an interrupted build may have made the folders and not synced them.
		for folder := f.Path; folder != "."; p.dirty[folder] = true {
			folder = path.Dir(folder)
		}
		if err := durable.Move(p.fsys, p.stagedPath(f), p.live.Path(f.Path)); err != nil {
			return err
		}
	}
	return p.sync()
}

func (p *plan) sync() error {
	var folders []string
	for folder := range p.dirty {
		folders = append(folders, p.live.Path(folder))
	}
	clear(p.dirty)
	return durable.SyncAll(p.fsys, folders)
}

func ignoreMissing(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}
