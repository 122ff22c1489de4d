package input

import (
	"context"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"time"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/config"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/privacy/allowlist"
	"mkcatalog/generator/internal/text/jsondoc"
)

// Run is one folder under result/. Each folder in it is in Cases, Excluded or Skipped.
type Run struct {
	// Record lacks its cases and exclusions, which are known only once the cases are read.
	Record catalog.Run
	// Planned holds the ids in the manifest's plan.
	Planned     []string
	HasManifest bool
	// MadeByInit marks a run that `mkcatalog init` planned.
	MadeByInit bool
	// Unreadable is set if manifest.json or suite_results.json cannot be read. Findings say why.
	Unreadable bool

	// Cases are the listed ones that remain to be read, in the runner's order.
	Cases    []*Case
	Excluded []Exclusion
	Skipped  []Skip
	// NoteFiles are the run's own Markdown files.
	NoteFiles []Note
	Findings  []finding.Finding
	Readings  []*vocab.Reading

	src     *Source
	overlay config.Run
	zone    *time.Location
	role    foundRole
	// repeats is the run that the manifest says this one repeats as a whole.
	repeats string
	hosts   vocab.Hosts
	clocks  map[string]catalog.ClockOffset
	// sharedPlan holds what the manifest gives once for all cases.
	sharedPlan catalog.Plan
	// plan holds the plan's entries by case id, and by that id without its attempt.
	plan map[string]*jsondoc.Value
}

// Exclusion is a listed case that is not published, with more of the reason for the terminal.
type Exclusion struct {
	catalog.Exclusion
	Why string
}

func newRun(src *Source, id string) *Run {
	overlay := src.Config.Runs[id]
	return &Run{
		src: src, overlay: overlay, zone: src.Config.Zone,
		Record: catalog.Run{RunID: id, Status: catalog.InProgress, Pending: []string{}, Withdrawn: overlay.Withdrawn != nil},
	}
}

// scanRun returns nil for a folder that holds no run.
func scanRun(ctx context.Context, src *Source, id string) (*Run, error) {
	f := &folder{ctx: ctx, src: src, dir: path.Join(ResultDir, id), rules: src.Config.RulesFor(id, ""), modes: map[string]fs.FileMode{}}
	entries, err := fs.ReadDir(src.FS, f.dir)
	if err != nil {
		return nil, fmt.Errorf("listing a run: %w", err)
	}
	for _, entry := range entries {
		if !isLeftover(entry.Name()) {
			f.modes[entry.Name()] = entry.Type()
		}
	}
	observed := !f.has(vocab.SuiteResults.Name) && matchesAny(src.Config.Historical, id) &&
		slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return hasSchema(e.Name()) && f.has(e.Name()) })
	if !observed && !f.has(vocab.Manifest.Name) && !f.has(vocab.SuiteResults.Name) {
		return nil, nil
	}
	r := newRun(src, id)
	manifest, err := r.readManifest(f)
	if err != nil {
		return nil, err
	}
	listed, err := r.readSuite(f)
	switch {
	case err != nil:
		return nil, err
	case observed:
		r.Record.Status, listed = catalog.Historical, []caseEntry{{id: "observed"}}
	case f.has("suite_complete.json"):
		r.Record.Status = catalog.Complete
	}
	r.sortCases(f, listed)
	if r.Record.Withdrawn { // its notes leave the site too, and its faults no longer matter
		return r, nil
	}
	if err := r.checkManifest(f, manifest); err != nil {
		return nil, err
	}
	notes, err := f.notes(allowlist.RunFolder)
	r.NoteFiles, r.Findings, r.Readings = notes, f.findings, f.readings
	return r, err
}

// sortCases puts each listed case and each other folder where it belongs.
func (r *Run) sortCases(f *folder, listed []caseEntry) {
	folders := slices.DeleteFunc(slices.Sorted(maps.Keys(f.modes)), func(name string) bool { return f.modes[name].IsRegular() })
	if r.Record.Status == catalog.Historical {
		folders = nil // they are the observation's own
	} else if r.Unreadable && listed == nil {
		for _, name := range folders {
			listed = append(listed, caseEntry{id: name})
		}
	}
	ids := make([]string, len(listed))
	for i, l := range listed {
		ids[i] = l.id
	}
	rivals := collisions(ids, func(id string) bool { return slices.Contains(r.src.Published, catalog.Ref(r.Record.RunID, id)) })
	for _, l := range listed {
		if reason, why := r.exclusion(f, l, rivals[l.id]); reason != "" {
			r.exclude(l.id, reason, why)
		} else {
			r.Cases = append(r.Cases, r.newCase(l))
		}
	}
	r.findPending(ids)
	r.excludeWithdrawn(slices.Concat(folders, r.Record.Pending))
	withdrawn := func(id string) bool { return r.src.Config.IsWithdrawn(r.Record.RunID, id) }
	r.Record.Pending = slices.DeleteFunc(r.Record.Pending, withdrawn)
	for _, name := range folders {
		if !slices.Contains(ids, name) && !withdrawn(name) {
			r.Skipped = append(r.Skipped, Skip{Name: name, Why: "it is not listed in suite_results.json"})
		}
	}
}

func (r *Run) exclusion(f *folder, l caseEntry, collision string) (catalog.Reason, string) {
	switch {
	case r.src.Config.IsWithdrawn(r.Record.RunID, l.id):
		return catalog.Withdrawn, withdrawnWhy
	case r.Unreadable:
		return catalog.RunUnreadable, "the run's manifest.json or suite_results.json cannot be read"
	case l.rejected:
		return catalog.NotAccepted, "suite_results.json says that the runner did not accept it"
	case r.Record.Status == catalog.Historical:
		return "", ""
	case whyUnsafe(l.id) != "":
		return catalog.UnsafeID, whyUnsafe(l.id)
	case r.src.Reserved(l.id):
		return catalog.UnsafeID, "the site uses that name for a file of its own"
	case collision != "":
		return catalog.IDCollision, collision
	case !f.has(l.id) || f.modes[l.id].IsRegular():
		return catalog.FolderMissing, "it is listed in suite_results.json, but has no folder"
	case !f.modes[l.id].IsDir():
		return catalog.FolderMissing, notFollowed
	}
	return "", ""
}

const withdrawnWhy = "it is withdrawn in " + config.FileName

func (r *Run) exclude(id string, reason catalog.Reason, why string) {
	if whyUnsafe(id) != "" {
		id = finding.Excerpt(id)
	}
	r.Excluded = append(r.Excluded, Exclusion{catalog.Exclusion{CaseID: id, Reason: reason}, why})
}

// excludeWithdrawn lists the withdrawn cases that the runner does not, or no longer.
// An id that is neither among known nor was ever published is a typo, and is left for checkOverlays.
func (r *Run) excludeWithdrawn(known []string) {
	if r.overlay.Withdrawn == nil && len(r.overlay.Cases) == 0 {
		return
	}
	for _, ref := range r.src.Published {
		if runID, id := catalog.SplitRef(ref); runID == r.Record.RunID {
			known = append(known, id)
		}
	}
	if r.src.Indexed != nil {
		known = append(known, r.src.Indexed(r.Record.RunID)...)
	}
	for _, id := range known {
		if r.src.Config.IsWithdrawn(r.Record.RunID, id) && !r.excludes(id) {
			r.exclude(id, catalog.Withdrawn, withdrawnWhy)
		}
	}
}

func (r *Run) findPending(listed []string) {
	entries := map[string]bool{} // a manifest that grows may list a retry too
	attempted := map[string]bool{}
	for _, id := range listed {
		attempted[catalog.PlanKey(id)] = true
	}
	for _, id := range r.Planned {
		key := catalog.PlanKey(id)
		if !attempted[key] && !entries[key] {
			r.Record.Pending = append(r.Record.Pending, finding.Excerpt(id))
		}
		entries[key] = true
	}
	r.Record.Planned = null.Int{V: int64(len(entries)), Valid: len(entries) > 0}
}

func (r *Run) excludes(caseID string) bool {
	return slices.ContainsFunc(r.Excluded, func(e Exclusion) bool { return e.CaseID == caseID })
}

// mentions reports whether a case is listed, or may still come to be.
func (r *Run) mentions(caseID string) bool {
	return r.Unreadable || slices.Contains(r.Record.Pending, caseID) ||
		slices.ContainsFunc(r.Cases, func(c *Case) bool { return c.ID == caseID }) || r.excludes(caseID) ||
		r.Record.Status == catalog.InProgress && slices.ContainsFunc(r.Skipped, func(s Skip) bool { return s.Name == caseID })
}
