package release

import (
	"context"
	"fmt"
	"path"
	"time"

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
	// The lab's own publisher knows nothing of our lock, and may have run since Begin.
	for _, name := range []string{manifest.MarkerName, manifest.CatalogName} {
		if path := d.site.live.Path(name); stampAt(path) != d.site.stamp(name) {
			return Outcome{}, fmt.Errorf("%s changed during the build, so nothing was published; build again", path)
		}
	}
	outcome := Outcome{Marker: c.marker}
	for _, p := range []*plan{c.site, c.index} {
		outcome.Written += len(p.writes)
		outcome.Removed += len(p.stale) + len(p.junk)
	}
	if c.siteChanges {
		outcome.Written++
	}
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

// updateIndex makes the superseded records durable before it writes anything else.
func (c *commit) updateIndex() error {
	p := c.index
	if !p.changes() && !c.siteChanges {
		return p.clear()
	}
	var superseded, others []manifest.Entry
	for _, f := range p.writes {
		// A case may itself be called "revisions".
		if path.Base(path.Dir(f.Path)) == "revisions" && path.Base(f.Path) != "case.json" {
			superseded = append(superseded, f)
		} else {
			others = append(others, f)
		}
	}
	p.syncAllIfInterrupted(false)
	return inOrder(
		p.makeRoot,
		p.clear,
		p.makeFolders,
		func() error { return p.install(superseded...) },
		func() error { return p.install(others...) },
		func() error {
			// The folder keeps the clock as its mtime, for a build after the site and the state are deleted.
			_ = p.fsys.SetModTime(p.live.Root, time.Unix(c.clock, 0)) // Only its owner may, and the build does not depend on it.
			return p.fsys.Sync(p.live.Root)
		},
	)
}

func (c *commit) updateSite() error {
	p := c.site
	if !c.siteChanges {
		return p.clear()
	}
	return inOrder(
		p.makeRoot,
		func() error { return p.removeNow(manifest.MarkerName) }, // Only the sync is left to do, unless it is no file.
		func() error { return p.install(c.journalFile) },
		p.clear,
		p.makeFolders,
		func() error {
			p.syncAllIfInterrupted(c.draft.journal != nil)
			return p.install(p.writes...)
		},
		func() error { return p.removeNow(journalName) },
		func() error { return p.install(c.markerFile) },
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
