package release

import (
	"context"
	"fmt"
	"path"
	"time"

	"mkcatalog/generator/internal/durable"
	"mkcatalog/generator/internal/release/manifest"
)

// Contents is a whole version. Each file must be staged or held; staged files that are not listed are dropped.
type Contents struct {
	// Site lists every file of the site but the marker and the top SHA256SUMS. Any other is deleted.
	Site []manifest.Entry
	// Index lists files of the index. The index only grows: what is not listed stays.
	Index     []manifest.Entry
	Generator manifest.Generator
	// Now is the marker's generated_at, in the zone to print.
	Now time.Time
}

// Outcome says what a commit did.
type Outcome struct {
	Marker manifest.Marker
	// Written and Removed count files in both trees. Both are 0 if there was nothing to do.
	Written, Removed int
	// MovedAside holds the folders that now hold another tool's work.
	MovedAside []string
}

// Commit makes contents the live version. It may be called once, when all writers have finished.
// With nothing to do it changes no file. From the moment it changes the index, it ignores ctx.
func (d *Draft) Commit(ctx context.Context, contents Contents) (Outcome, error) {
	c, err := d.prepare(contents)
	if err != nil {
		return Outcome{}, err
	}
	if err := ctx.Err(); err != nil {
		return Outcome{}, err
	}
	if err := c.checkNoOtherPublisher(); err != nil {
		return Outcome{}, err
	}
	outcome := c.outcome()
	outcome.MovedAside, err = d.saveForeignWork()
	if err != nil {
		return outcome, err
	}
	if err := c.updateIndex(); err != nil {
		return outcome, fmt.Errorf("cannot update the index; the site is as it was: %w", err)
	}
	if err := c.takeMarkerDown(); err != nil {
		return outcome, err
	}
	if err := c.updateSite(); err != nil {
		return outcome, fmt.Errorf("cannot update the site; build again to finish it: %w", err)
	}
	if err := c.saveRecord(); err != nil {
		return outcome, fmt.Errorf("the site is complete, but its record could not be saved: %w", err)
	}
	return outcome, nil
}

func (c *commit) outcome() Outcome {
	o := Outcome{Marker: c.marker}
	for _, p := range []*plan{c.site, c.index} {
		o.Written += len(p.writes)
		o.Removed += len(p.stale) + len(p.junk)
	}
	if c.siteChanges {
		o.Written++
	}
	return o
}

// checkNoOtherPublisher notices a publisher that ran since Begin: the lab's own knows nothing of our lock.
func (c *commit) checkNoOtherPublisher() error {
	for _, name := range []string{manifest.MarkerName, manifest.CatalogName} {
		var before durable.Stamp
		if f := c.site.live.Files[name]; f != nil {
			before = f.Stamp
		}
		if stampAt(c.site.live.Path(name)) != before {
			return fmt.Errorf("%s changed during the build, so nothing was published; build again", c.site.live.Path(name))
		}
	}
	return nil
}

// updateIndex makes the superseded records durable before it writes anything else.
func (c *commit) updateIndex() error {
	e := c.index.edit(c.draft.fsys)
	if !e.changes() && !c.siteChanges {
		return e.clear()
	}
	var superseded, others []manifest.Entry
	for _, f := range e.writes {
		// A case may itself be called "revisions".
		if path.Base(path.Dir(f.Path)) == "revisions" && path.Base(f.Path) != "case.json" {
			superseded = append(superseded, f)
		} else {
			others = append(others, f)
		}
	}
	e.syncAllIfInterrupted(false)
	return inOrder(
		e.makeRoot,
		e.clear,
		e.makeFolders,
		func() error { return e.install(superseded...) },
		func() error { return e.install(others...) },
		c.leaveClockInIndex,
	)
}

// leaveClockInIndex gives the index's folder the clock as its mtime, for a build after the site and the state are deleted.
func (c *commit) leaveClockInIndex() error {
	root := c.index.live.Root
	_ = c.draft.fsys.SetModTime(root, time.Unix(c.clock, 0)) // Only the folder's owner may, and the build does not depend on it.
	return c.draft.fsys.Sync(root)
}

func (c *commit) updateSite() error {
	e := c.site.edit(c.draft.fsys)
	if !c.siteChanges {
		return e.clear()
	}
	return inOrder(
		e.makeRoot,
		func() error { return e.removeNow(manifest.MarkerName) }, // Only the sync is left to do, unless it is no file.
		func() error { return e.install(c.journalFile) },
		e.clear,
		e.makeFolders,
		func() error {
			e.syncAllIfInterrupted(c.draft.journal != nil)
			return e.install(e.writes...)
		},
		func() error { return e.removeNow(journalName) },
		func() error { return e.install(c.markerFile) },
	)
}

func inOrder(steps ...func() error) error {
	for _, step := range steps {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}
