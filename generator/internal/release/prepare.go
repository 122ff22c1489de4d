package release

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path"
	"slices"
	"time"

	"mkcatalog/generator/internal/durable"
	"mkcatalog/generator/internal/release/manifest"
)

// commit is a version that is ready to go live. Every byte of it is on the disk already,
// so a full disk stops a build before the old version is touched. mounted.go does the same for a site on another disk.
type commit struct {
	draft       *Draft
	site, index *plan
	marker      manifest.Marker
	published   []string
	// clock is the mtime of changed files, in Unix seconds.
	clock int64
	// fraction is added to it, for an rsync that compares times exactly. Two clean builds may share a clock.
	fraction time.Duration
	// siteChanges says that the site changes. Only then are the marker and the journal staged.
	siteChanges             bool
	markerFile, journalFile manifest.Entry
}

func (d *Draft) prepare(contents Contents) (*commit, error) {
	c := &commit{draft: d, clock: d.record.Content.Clock}
	c.site, c.index = newPlan(d.site), newPlan(d.index)
	sums, err := d.site.Put(manifest.SumsName, manifest.Sums(contents.Site))
	if err != nil {
		return nil, err
	}
	if err := errors.Join(c.site.want(contents.Site...), c.index.want(contents.Index...)); err != nil {
		return nil, err
	}
	err = errors.Join(
		c.site.want(sums),
		c.site.finish(func(string) bool { return false }),
		c.index.finish(func(file string) bool { return !durable.IsTemp(path.Base(file)) }),
	)
	if err != nil {
		return nil, err
	}
	if err := c.describe(contents, sums.SHA256); err != nil {
		return nil, err
	}
	// The live marker stays if it says all that the new one would, apart from the time.
	same, live := c.marker, d.site.live.Files
	same.GeneratedAt = d.marker.GeneratedAt
	markerStays := bytes.Equal(same.Encode(), d.markerData) && live[manifest.MarkerName].Mode == durable.FileMode && live[journalName] == nil
	c.siteChanges = c.site.changes() || !markerStays
	if !c.siteChanges {
		c.marker = d.marker
	}
	if !c.siteChanges && !c.index.changes() {
		return c, nil
	}
	now := time.Now()
	c.clock, c.fraction = d.nextClock(now), time.Duration(now.Nanosecond()).Truncate(time.Millisecond)
	return c, c.syncStaged()
}

// describe fills in the marker and the published cases.
func (c *commit) describe(contents Contents, version string) error {
	c.marker = manifest.Marker{
		SchemaVersion: manifest.SchemaVersion, GeneratedBy: manifest.GeneratedBy, Version: version,
		GeneratedAt: manifest.FormatTime(contents.Now), Files: len(contents.Site), Generator: contents.Generator,
	}
	var catalogFile manifest.Entry
	for _, f := range contents.Site {
		c.marker.Bytes += f.Bytes
		if f.Path == manifest.CatalogName {
			catalogFile = f
		}
	}
	if last := c.draft.record.Content; last.Marker.Version == version {
		c.marker.Runs, c.marker.Cases, c.published = last.Marker.Runs, last.Marker.Cases, last.Published
		return nil
	}
	if catalogFile.Path == "" {
		return fmt.Errorf("cannot publish %s: it is not among the site's files", manifest.CatalogName)
	}
	data, readErr := os.ReadFile(cmp.Or(c.site.stagedPath(catalogFile), c.site.live.Path(catalogFile.Path)))
	listed, err := manifest.ParseCatalog(data)
	if err := cmp.Or(readErr, err); err != nil {
		return fmt.Errorf("cannot publish %s: %w", manifest.CatalogName, err)
	} else if len(listed.Cases) == 0 {
		return errors.New("the catalog has no case, and an empty site is never published")
	}
	c.marker.Runs, c.marker.Cases, c.published = len(listed.RunIDs), len(listed.Cases), listed.Cases
	return nil
}

// syncStaged gives the staged files their mtimes and syncs them.
func (c *commit) syncStaged() error {
	site := c.site.writes
	if c.siteChanges {
		if err := c.stageMarkerAndJournal(); err != nil {
			return err
		}
		site = append(slices.Clip(site), c.markerFile, c.journalFile)
	}
	var stagedPaths []string
	for tree, files := range map[*Tree][]manifest.Entry{c.site.Tree: site, c.index.Tree: c.index.writes} {
		for _, f := range files {
			if err := c.draft.fsys.SetModTime(tree.stagedPath(f), c.modTime(tree, f.Path)); err != nil {
				return tree.cannotStage(f.Path, err)
			}
			stagedPaths = append(stagedPaths, tree.stagedPath(f))
		}
	}
	return durable.SyncAll(c.draft.fsys, stagedPaths)
}

// modTime returns the mtime for a changed file: the clock, unless the file had a later one.
func (c *commit) modTime(t *Tree, file string) time.Time {
	return time.Unix(max(c.clock, t.modSecond(file)+1), int64(c.fraction))
}

func (c *commit) stageMarkerAndJournal() error {
	j := journal{Published: c.draft.published, Clock: c.clock}
	for _, f := range c.site.writes {
		j.Paths = append(j.Paths, f.Path)
	}
	j.Paths = append(j.Paths, c.site.stale...)
	if earlier := c.draft.journal; earlier != nil {
		j.Paths = append(j.Paths, earlier.Paths...)
	}
	slices.Sort(j.Paths)
	j.Paths = slices.Compact(j.Paths)
	journalData, _ := json.Marshal(j) // It holds only strings and an integer.
	markerData := c.marker.Encode()
	c.markerFile, c.journalFile = manifest.Describe(manifest.MarkerName, markerData), manifest.Describe(journalName, journalData)
	return errors.Join(c.site.stage(c.markerFile, markerData), c.site.stage(c.journalFile, journalData))
}
