package release

import (
	"fmt"
	"maps"
	"slices"

	"mkcatalog/generator/internal/durable"
	"mkcatalog/generator/internal/release/manifest"
)

// plan is what a commit does to one tree.
type plan struct {
	*Tree
	// writes are the staged files to rename in, sorted.
	writes []manifest.Entry
	// stale and junk are the files to delete. Deleting junk alone makes no new version.
	stale, junk []string
	// kept holds the live files that stay as they are.
	kept []string
	// wanted holds the files of the new version, and folders each folder that it needs.
	wanted, folders map[string]bool
	// dirty holds the folders that have changed since their last sync.
	dirty map[string]bool
}

func newPlan(t *Tree) *plan {
	return &plan{Tree: t, wanted: map[string]bool{}, folders: map[string]bool{}, dirty: map[string]bool{}}
}

// want adds files to the new version.
func (p *plan) want(files ...manifest.Entry) error {
	for _, f := range files {
		switch {
		case p.wanted[f.Path]:
			return fmt.Errorf("%s is listed twice", p.live.Path(f.Path))
		case p.Holds(f):
			p.kept = append(p.kept, f.Path)
		case p.stagedPath(f) != "":
			p.writes = append(p.writes, f)
		default:
			return fmt.Errorf("%s is listed, but is neither staged nor live", p.live.Path(f.Path))
		}
		p.wanted[f.Path] = true
		durable.AddFolders(p.folders, f.Path)
	}
	return nil
}

// finish decides on the live files that are not wanted. They are deleted, but for those that stay.
func (p *plan) finish(stays func(path string) bool) error {
	for file := range p.live.Files {
		switch {
		case p.wanted[file]:
		case p.displaced[file]:
			p.stale = append(p.stale, file)
		case stays(file):
			p.kept = append(p.kept, file)
			durable.AddFolders(p.folders, file)
		case isJunk(file):
			p.junk = append(p.junk, file)
		case file != manifest.MarkerName && file != journalName: // The commit replaces these two itself.
			p.stale = append(p.stale, file)
		}
	}
	for folder := range p.folders {
		if p.wanted[folder] {
			return fmt.Errorf("%s is listed both as a file and as a folder", p.live.Path(folder))
		}
	}
	slices.SortFunc(p.writes, manifest.ByPath)
	return nil
}

// changes reports whether the plan changes any file that matters.
func (p *plan) changes() bool { return len(p.writes)+len(p.stale) > 0 }

// missingFolders returns the folders that the live tree lacks, parents first.
func (p *plan) missingFolders() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(p.folders)), func(folder string) bool {
		_, live := p.live.Folders[folder]
		return live
	})
}
