package release

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"mkcatalog/generator/internal/durable"
	"mkcatalog/generator/internal/release/manifest"
	"mkcatalog/generator/internal/release/survey"
)

const (
	recordName  = "record"
	journalName = ".mkcatalog-journal"
)

// record is what the last completed build left. It lives in the state folder.
type record struct {
	Site, Index []survey.KnownHash
	Marker      manifest.Marker
	Published   []string
	// Clock is the mtime that the last changed files were given, in Unix seconds.
	Clock int64
}

// journal is in the site for as long as a commit is changing it.
type journal struct {
	// Paths are files of ours that SHA256SUMS may not list.
	Paths []string `json:"paths"`
	// Published is what the last completed build published.
	Published []string `json:"published"`
	Clock     int64    `json:"clock"`
}

// diskState is everything on the disk when a build begins.
type diskState struct {
	site, index *Tree
	record      durable.Snapshot[record]
	// journal is nil unless a commit was interrupted.
	journal *journal
	// marker is zero unless the site has a marker of ours.
	marker     manifest.Marker
	markerData []byte
}

// Inspect returns what [Draft.Published] would, or the [*ForeignError] of [Begin].
// It writes nothing and takes no lock.
func Inspect(layout Layout) (published []string, err error) {
	f, err := readState(layout)
	if err != nil {
		return nil, err
	}
	return f.published(), f.foreignError()
}

// readState surveys both trees and works out whose each file is.
func readState(layout Layout) (*diskState, error) {
	f := &diskState{}
	var group errgroup.Group
	group.Go(func() (err error) { f.site, err = newTree(layout.Site); return err })
	group.Go(func() (err error) { f.index, err = newTree(layout.Index); return err })
	f.record = durable.LoadSnapshot[record](filepath.Join(layout.State, recordName))
	if err := group.Wait(); err != nil {
		return nil, err
	}
	f.site.live.Recall(f.record.Content.Site, f.record.SavedNS)
	f.index.live.Recall(f.record.Content.Index, f.record.SavedNS)

	if data, err := f.site.live.Read(journalName); err == nil && json.Unmarshal(data, &f.journal) != nil {
		f.journal = nil
	}
	if data, err := f.site.live.Read(manifest.MarkerName); err == nil && signature.Match(data) {
		f.marker, _ = manifest.ParseMarker(data) // A damaged one is repaired like any file.
		f.markerData = data
	}
	return f, errors.Join(f.findForeignInSite(), f.findForeignInIndex())
}

func (f *diskState) foreignError() error {
	var e ForeignError
	for _, tree := range []*Tree{f.site, f.index} {
		for _, path := range slices.Sorted(slices.Values(tree.foreign)) {
			e.Paths = append(e.Paths, tree.live.Path(path))
		}
	}
	if e.Paths == nil {
		return nil
	}
	return &e
}

// published returns the cases of the last completed build. The record knows them,
// unless it was deleted, or that build was stopped between writing the marker and the record.
func (f *diskState) published() []string {
	if f.journal != nil {
		return f.journal.Published
	}
	recorded := f.record.Content
	if f.site.modSecond(manifest.CatalogName) <= recorded.Clock {
		return recorded.Published
	}
	data, err := f.site.live.Read(manifest.CatalogName)
	if err != nil || !signature.Match(data) {
		return recorded.Published
	}
	edited := manifest.Describe("", data).SHA256 != f.ownSums()[manifest.CatalogName]
	catalog, err := manifest.ParseCatalog(data)
	if err != nil || edited && recorded.Published != nil {
		return recorded.Published
	}
	return catalog.Cases
}

// nextClock returns the mtime for changed files: a whole second later than any that an earlier build gave.
// rsync and nginx take a file with the same size and second for unchanged, even if it was deleted in between.
func (f *diskState) nextClock(now time.Time) int64 {
	last := max(f.record.Content.Clock, f.site.modSecond(manifest.MarkerName), f.site.modSecond(manifest.SumsName))
	if info, err := os.Stat(f.index.live.Root); err == nil && last == 0 {
		last = info.ModTime().Unix() // The site and the state were deleted: see updateIndex.
	}
	if f.journal != nil {
		last = max(last, f.journal.Clock)
	}
	return max(now.Unix(), last+1)
}
