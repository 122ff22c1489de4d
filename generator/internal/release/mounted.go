package release

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"syscall"

	"mkcatalog/generator/internal/durable"
	"mkcatalog/generator/internal/release/manifest"
)

// takeMarkerDown is the first change to a site that has a marker. It also makes sure that the rest will fit.
//
// Where the site shares a filesystem with the state folder, the staged files need no more room. Elsewhere they are
// first copied in under temporary names, and if that fails, the marker returns to a site that is as it was.
func (c *commit) takeMarkerDown() error {
	if !c.siteChanges || c.site.live.Files[manifest.MarkerName] == nil {
		return nil
	}
	fsys, root, marker := c.draft.fsys, c.site.live.Root, c.site.live.Path(manifest.MarkerName)
	aside, err := c.draft.staging.newPath()
	if err == nil {
		err = fsys.Rename(marker, aside)
	}
	mounted := errors.Is(err, syscall.EXDEV)
	if mounted {
		aside = durable.TempName(root)
		err = fsys.Rename(marker, aside)
	}
	if err != nil {
		return fmt.Errorf("cannot update the site, which is as it was: %w", err)
	} else if !mounted {
		return nil
	}

	// No marker stands while the copies are in the site.
	copies, err := c.copyStagedIntoSite()
	if err == nil {
		c.site.junk = append(c.site.junk, filepath.Base(aside))
		return nil
	}
	for _, path := range copies {
		err = errors.Join(err, ignoreMissing(fsys.Remove(path)))
	}
	restoreErr := inOrder(
		func() error { return fsys.Sync(root) },
		func() error { return fsys.Rename(aside, marker) },
		func() error { return fsys.Sync(root) },
	)
	if restoreErr != nil {
		return fmt.Errorf("cannot update the site; build again to finish it: %w", errors.Join(err, restoreErr))
	}
	return fmt.Errorf("cannot copy the new files to the site's filesystem, so the site is as it was; "+
		"it needs room for the changed files beside the old ones: %w", err)
}

// copyStagedIntoSite returns the paths that it may have made, also with an error.
func (c *commit) copyStagedIntoSite() (copies []string, err error) {
	fsys, root := c.draft.fsys, c.site.live.Root
	if err := fsys.Sync(root); err != nil {
		return nil, err
	}
	for _, f := range append(slices.Clip(c.site.writes), c.journalFile, c.markerFile) {
		path := durable.TempName(root)
		copies = append(copies, path)
		if err := durable.Copy(fsys, c.site.stagedPath(f), path); err != nil {
			return copies, err
		}
		c.site.keep(f, path)
	}
	// Each new folder needs a block. This file proves that there is room, and then frees it.
	const blockBytes = 4096
	spare := durable.TempName(root)
	room := make([]byte, blockBytes*(1+len(c.site.missingFolders())))
	if err := errors.Join(durable.Write(fsys, spare, bytes.NewReader(room)), ignoreMissing(fsys.Remove(spare))); err != nil {
		return append(copies, spare), err
	}
	return copies, durable.SyncAll(fsys, copies)
}
