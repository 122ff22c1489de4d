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
	// folders holds each folder that the new version needs.
	folders map[string]bool
}

// newPlan compares the wanted files with the live ones. Of those not wanted, it keeps the ones that stay.
func newPlan(t *Tree, wanted []File, stays func(path string) bool) (*plan, error) {
	p := &plan{Tree: t, kept: make([]string, 0, len(wanted)), folders: make(map[string]bool, len(t.live.Folders))}
	listed := make(map[string]bool, len(wanted))
	for _, f := range wanted {
		switch {
		case listed[f.Path]:
			return nil, fmt.Errorf("%s is listed twice", t.live.Path(f.Path))
		case t.Holds(f):
			p.kept = append(p.kept, f.Path)
		case t.staged[f] != "":
			p.writes = append(p.writes, f)
		default:
			return nil, fmt.Errorf("%s is listed, but is neither staged nor live", t.live.Path(f.Path))
		}
		listed[f.Path] = true
		survey.AddFolders(p.folders, f.Path)
	}
	for file := range t.live.Files {
		switch {
		case listed[file]:
		case t.leaving[file]:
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
		if listed[folder] {
			return nil, fmt.Errorf("%s is listed both as a file and as a folder", t.live.Path(folder))
		}
	}
	slices.SortFunc(p.writes, func(a, b File) int { return strings.Compare(a.Path, b.Path) })
	return p, nil
}

// changes reports whether the plan changes any file that matters.
func (p *plan) changes() bool { return len(p.writes)+len(p.stale) > 0 }
