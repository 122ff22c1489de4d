package pipeline

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/digest"
	"mkcatalog/generator/internal/release"
)

// store reads the files that the last build left, by their slash paths.
type store struct {
	readSite, readIndex func(path string) ([]byte, error)
}

// storeOnDisk is for a command that takes no lock, and so has no draft to read from.
func storeOnDisk(layout release.Layout) store {
	in := func(dir string) func(string) ([]byte, error) {
		return func(path string) ([]byte, error) { return os.ReadFile(filepath.Join(dir, path)) }
	}
	return store{in(layout.Site), in(layout.Index)}
}

// history reads back what was published of one case.
type history struct {
	ref                     string
	indexFolder, siteFolder string
	store
	// latest is the zero Stored for a case that was never published.
	latest catalog.Stored
	// indexed is the index's own record. It is older than latest where the index was restored from a backup.
	indexed catalog.Stored
	// err is the first failure of the disk. It must stop the build: a record taken for absent would be overwritten.
	err error
}

// readHistory finds the latest record of a case.
func readHistory(from store, folder caseFolder) *history {
	runID, caseID := folder.run.Record.RunID, folder.source.ID
	h := &history{store: from, ref: catalog.Ref(runID, caseID), indexFolder: indexFolder(runID, caseID), siteFolder: catalog.CasePath(runID, caseID)}
	h.findLatest()
	return h
}

func indexFolder(runID, caseID string) string { return "runs/" + runID + "/cases/" + caseID + "/" }

func (h *history) revisionPath(number int, ending string) string {
	return h.indexFolder + "revisions/" + strconv.Itoa(number) + ending
}

// read returns nil for a file that is not there.
func (h *history) read(from func(string) ([]byte, error), path string) []byte {
	data, err := from(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) && h.err == nil {
		h.err = fmt.Errorf("reading what was published of %s: %w", h.ref, err)
	}
	return data
}

// verifiedInSite returns a file of the case's folder if it is as that folder's manifest lists it.
func (h *history) verifiedInSite(name string) []byte {
	data := h.read(h.readSite, h.siteFolder+name)
	if data == nil || !bytes.Contains(h.read(h.readSite, h.siteFolder+sumsFile), []byte(digest.Of(data)+"  "+name+"\n")) {
		return nil
	}
	return data
}

// parse returns the zero Stored for anything but a record of this case.
func (h *history) parse(data []byte) catalog.Stored {
	c := &catalog.Case{}
	if data == nil || json.Unmarshal(data, c) != nil || c.GeneratedBy != catalog.GeneratedBy ||
		catalog.Ref(c.RunID, c.CaseID) != h.ref || c.Revision.Number < 1 {
		return catalog.Stored{}
	}
	if c.SchemaVersion > catalog.SchemaVersion && h.err == nil {
		h.err = fmt.Errorf("%s was published by a newer mkcatalog, in format %d; upgrade this one", h.ref, c.SchemaVersion)
	}
	return catalog.Stored{Case: c, JSON: data}
}

// findLatest finds the newest record that is left of the case.
// The index has it, unless a file there was lost or edited: then the site or the revisions still do.
func (h *history) findLatest() {
	h.latest = h.parse(h.verifiedInSite(caseFile))
	h.indexed = h.parse(h.read(h.readIndex, h.indexFolder+caseFile))
	if h.indexed.Number() > h.latest.Number() {
		h.latest = h.indexed
	}
	for {
		next := h.parse(h.read(h.readIndex, h.revisionPath(h.latest.Number()+1, ".json")))
		if next.Number() != h.latest.Number()+1 {
			return
		}
		h.latest = next
	}
}

// revision returns the record with a number, or the zero Stored.
func (h *history) revision(number int) catalog.Stored {
	if h.latest.Number() == number {
		return h.latest
	}
	stored := h.parse(h.read(h.readIndex, h.revisionPath(number, ".json")))
	if stored.Number() == 0 && h.indexed.Number() == number {
		return h.indexed
	}
	return stored
}

// toKeep returns the records that the index must hold as revisions: the ancestors,
// and the index's own record where a gap in the history parts it from them.
func (h *history) toKeep(current catalog.Stored, ancestors []catalog.Stored) []catalog.Stored {
	if n := h.indexed.Number(); n > 0 && n < current.Number()-len(ancestors) {
		return append([]catalog.Stored{h.revision(n)}, ancestors...)
	}
	return ancestors
}

// ancestors returns the superseded records, oldest first, as far back as each is the parent that its child names.
func (h *history) ancestors(current catalog.Stored) []catalog.Stored {
	var chain []catalog.Stored
	for child := current; child.Number() > 1; {
		parent := h.revision(child.Number() - 1)
		if parent.Number() != child.Number()-1 || !child.Case.Revision.ParentSHA256.Is(parent.SHA256()) {
			break
		}
		chain, child = append(chain, parent), parent
	}
	slices.Reverse(chain)
	return chain
}
