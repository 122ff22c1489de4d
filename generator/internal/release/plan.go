package release

import (
	"fmt"
	"slices"
	"strings"

	"mkcatalog/generator/internal/release/manifest"
	"mkcatalog/generator/internal/release/survey"
)

// plan is what a commit does to one tree.
type plan struct {
	*Tree
	// writes are the staged files to rename in, sorted.
	writes []File
	// stale and litter are the files to delete. Deleting litter alone makes no new version.
	stale, litter []string
	// kept holds the live files that stay as they are.
	kept []string
	// wanted holds the files of the new version, and folders each folder that it needs.
	wanted, folders map[string]bool
}

func newPlan(t *Tree) *plan {
	return &plan{
		Tree: t, kept: make([]string, 0, len(t.live.Files)),
		wanted: make(map[string]bool, len(t.live.Files)), folders: make(map[string]bool, len(t.live.Folders)),
	}
}

// want adds files to the new version.
func (p *plan) want(files ...File) error {
	for _, f := range files {
		switch {
		case p.wanted[f.Path]:
			return fmt.Errorf("%s is listed twice", p.live.Path(f.Path))
		case p.Holds(f):
			p.kept = append(p.kept, f.Path)
		case p.place(f) != "":
			p.writes = append(p.writes, f)
		default:
			return fmt.Errorf("%s is listed, but is neither staged nor live", p.live.Path(f.Path))
		}
		p.wanted[f.Path] = true
		survey.AddFolders(p.folders, f.Path)
	}
	return nil
}

// finish decides on the live files that are not wanted. They are deleted, but for those that stay.
func (p *plan) finish(stays func(path string) bool) error {
	for file := range p.live.Files {
		switch {
		case p.wanted[file]:
		case p.leaving[file]:
			p.stale = append(p.stale, file)
		case stays(file):
			p.kept = append(p.kept, file)
			survey.AddFolders(p.folders, file)
		case isLitter(file):
			p.litter = append(p.litter, file)
		case file != manifest.MarkerName && file != journalName: // The commit sees to these two itself.
			p.stale = append(p.stale, file)
		}
	}
	for folder := range p.folders {
		if p.wanted[folder] {
			return fmt.Errorf("%s is listed both as a file and as a folder", p.live.Path(folder))
		}
	}
	slices.SortFunc(p.writes, func(a, b File) int { return strings.Compare(a.Path, b.Path) })
	return nil
}

// changes reports whether the plan changes any file that matters.
func (p *plan) changes() bool { return len(p.writes)+len(p.stale) > 0 }
