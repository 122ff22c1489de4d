// Package input finds the runs and cases under result/ and reads their files into typed records.
// It never writes there, and follows no link.
//
// [Scan] reads only the small files of each run. A [Case] is then listed, which tells whether it has
// changed, and read, each on its own and in any order.
//
// Bad content gives findings. An error always means that the disk failed or the context ended.
package input

import (
	"context"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/config"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/privacy/allowlist"
)

// ResultDir is the folder that holds the runs.
const ResultDir = "result"

// Source is a workspace and the rules for reading it.
type Source struct {
	FS        fs.FS
	Config    *config.Config
	Allowlist *allowlist.List
	// Reserved reports whether the site needs a name in a run's or a case's folder for itself.
	Reserved func(name string) bool
	// Published holds the last build's cases, as "<run_id>/<case_id>". They keep their ids when another collides.
	Published []string
	// Indexed returns the ids of a run's cases that the index has a record of. It may be nil.
	Indexed func(runID string) []string
}

// Workspace is what a scan found. Every folder under result/ is in Runs or in Skipped.
type Workspace struct {
	// Runs are sorted by id.
	Runs    []*Run
	Skipped []Skip
	// Notes are the site-wide articles.
	Notes []Note
	// Findings concern the settings and the notes. Their files are relative to the workspace.
	Findings []finding.Finding
}

// Skip is a folder that is not looked at further.
type Skip struct {
	Name, Why string
	// Reason is set where the folder would have been published under a better name.
	Reason catalog.Reason
}

// Scan finds the runs, and the cases that their runners listed.
func Scan(ctx context.Context, src *Source, jobs int) (*Workspace, error) {
	entries, err := fs.ReadDir(src.FS, ResultDir)
	if err != nil {
		return nil, fmt.Errorf("listing the runs: %w", err)
	}
	w := &Workspace{}
	ids := w.usableRunIDs(src, entries)
	runs := make([]*Run, len(ids))
	group, groupCtx := errgroup.WithContext(ctx)
	group.SetLimit(jobs)
	for i, id := range ids {
		group.Go(func() (err error) {
			runs[i], err = scanRun(groupCtx, src, id)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	for i, run := range runs {
		if run == nil {
			w.Skipped = append(w.Skipped, Skip{Name: ids[i], Why: "it has neither manifest.json nor suite_results.json"})
		} else {
			w.Runs = append(w.Runs, run)
		}
	}
	w.inheritNetworks(src.Config)
	w.addVanishedRuns(src)
	w.checkOverlays(src.Config)
	notes := folder{ctx: ctx, src: src, dir: "."}
	w.Notes, err = notes.notes(allowlist.Workspace)
	w.Findings = append(w.Findings, notes.findings...)
	return w, err
}

func (w *Workspace) usableRunIDs(src *Source, entries []fs.DirEntry) []string {
	var ids []string
	for _, entry := range entries {
		switch name := entry.Name(); {
		case isLeftover(name), entry.Type().IsRegular():
		case !entry.IsDir():
			w.Skipped = append(w.Skipped, Skip{Name: name, Why: notFollowed})
		case strings.HasPrefix(name, "."):
			w.Skipped = append(w.Skipped, Skip{Name: name, Why: "it is hidden"})
		case whyUnsafe(name) != "":
			w.Skipped = append(w.Skipped, Skip{name, whyUnsafe(name), catalog.UnsafeID})
		default:
			ids = append(ids, name)
		}
	}
	rivals := collisions(ids, func(id string) bool {
		return slices.ContainsFunc(src.Published, func(ref string) bool { return strings.HasPrefix(ref, id+"/") })
	})
	return slices.DeleteFunc(ids, func(id string) bool {
		if rivals[id] != "" {
			w.Skipped = append(w.Skipped, Skip{id, rivals[id], catalog.IDCollision})
		}
		return rivals[id] != ""
	})
}

const notFollowed = "it is a link or a special file, and links are not followed"

// Run returns the run with this id, or nil.
func (w *Workspace) Run(id string) *Run {
	i, found := slices.BinarySearchFunc(w.Runs, id, func(r *Run, id string) int { return strings.Compare(r.Record.RunID, id) })
	if !found {
		return nil
	}
	return w.Runs[i]
}

func (w *Workspace) inheritNetworks(cfg *config.Config) {
	for _, run := range w.Runs {
		for from := w.Run(run.Record.NetworkFrom.V); from != nil; from = w.Run(cfg.Runs[from.Record.RunID].NetworkFrom) {
			run.Record.Network = from.Record.Network // the configuration has no circles
			if from.Record.Withdrawn {               // its own words are gone with it
				run.Record.Network = catalog.Network{Label: from.Record.Network.Label}
			}
		}
	}
}

// checkOverlays warns of entries under `runs:` that apply to nothing. A typo there would leave a wrong number published.
func (w *Workspace) checkOverlays(cfg *config.Config) {
	unused := func(setting ...string) {
		w.Findings = append(w.Findings, finding.SettingUnused.In(config.FileName).With("setting", strings.Join(setting, ": ")))
	}
	for _, id := range slices.Sorted(maps.Keys(cfg.Runs)) {
		overlay, run := cfg.Runs[id], w.Run(id)
		if overlay.NetworkFrom != "" && w.Run(overlay.NetworkFrom) == nil {
			unused("runs", id, "network_from", overlay.NetworkFrom)
		}
		if run == nil && len(overlay.Cases) == 0 {
			unused("runs", id)
		}
		for _, caseID := range slices.Sorted(maps.Keys(overlay.Cases)) {
			if run == nil || !run.mentions(caseID) {
				unused("runs", id, "cases", caseID)
			}
		}
	}
}

// addVanishedRuns keeps a run whose folder is gone in the catalog, with its withdrawn cases,
// since the web host refuses a version that loses a case without saying why.
func (w *Workspace) addVanishedRuns(src *Source) {
	for _, id := range slices.Sorted(maps.Keys(src.Config.Runs)) {
		skipped := slices.ContainsFunc(w.Skipped, func(s Skip) bool { return s.Name == id && s.Reason != "" })
		if w.Run(id) != nil || skipped || whyUnsafe(id) != "" {
			continue
		}
		run := newRun(src, id)
		run.excludeWithdrawn(nil)
		if len(run.Excluded) > 0 {
			run.Record.Status = catalog.Complete
			w.Runs = append(w.Runs, run)
			slices.SortFunc(w.Runs, func(a, b *Run) int { return strings.Compare(a.Record.RunID, b.Record.RunID) })
		}
	}
}
