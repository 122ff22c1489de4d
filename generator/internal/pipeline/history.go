package pipeline

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/digest"
	"mkcatalog/generator/internal/release"
	"mkcatalog/generator/internal/site"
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

// readHistory finds the newest record that is left of a case.
// The index has it, unless a file there was lost or edited: then the site or the revisions still do.
func readHistory(from store, runID, caseID string) *history {
	h := &history{store: from, ref: catalog.Ref(runID, caseID), indexFolder: indexFolder(runID, caseID), siteFolder: catalog.CasePath(runID, caseID)}
	h.latest = h.parse(h.verifiedInSite(caseFile))
	h.indexed = h.parse(h.read(h.readIndex, h.indexFolder+caseFile))
	if h.indexed.Number() > h.latest.Number() {
		h.latest = h.indexed
	}
	for {
		next := h.parse(h.read(h.readIndex, h.revisionPath(h.latest.Number()+1, ".json")))
		if next.Number() != h.latest.Number()+1 {
			return h
		}
		h.latest = next
	}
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

// copiesOf returns the records with a number that the index or the site has. They differ only after an edit, or where
// a restore made the history fork.
func (h *history) copiesOf(number int) []catalog.Stored {
	return slices.DeleteFunc([]catalog.Stored{
		h.latest, h.parse(h.read(h.readIndex, h.revisionPath(number, ".json"))), h.indexed, h.parse(h.verifiedInSite(site.RevisionFile(number))),
	}, func(record catalog.Stored) bool { return record.Number() != number })
}

// ancestors returns the superseded records, oldest first, as far back as each is the parent that its child names.
func (h *history) ancestors(current catalog.Stored) []catalog.Stored {
	var chain []catalog.Stored
	for child := current; child.Number() > 1; {
		copies := h.copiesOf(child.Number() - 1)
		i := slices.IndexFunc(copies, func(parent catalog.Stored) bool { return child.Case.Revision.ParentSHA256.Is(parent.SHA256()) })
		if i < 0 {
			break
		}
		chain, child = append(chain, copies[i]), copies[i]
	}
	slices.Reverse(chain)
	return chain
}

// indexFiles returns the files by which the index holds current, and every other record that is left of the case.
// So what the site loses next is never the last copy.
func (h *history) indexFiles(current catalog.Stored) []site.Output {
	files := []site.Output{{Path: h.indexFolder + caseFile, Data: current.JSON}}
	chain := append(h.ancestors(current), current)
	for number := 1; number <= current.Number(); number++ {
		copies := h.copiesOf(number)
		if i := len(chain) - 1 - (current.Number() - number); i >= 0 {
			copies = slices.Insert(copies, 0, chain[i])
		}
		for i, record := range copies {
			same := func(other catalog.Stored) bool { return bytes.Equal(other.JSON, record.JSON) }
			switch {
			case same(current) || slices.ContainsFunc(copies[:i], same):
			case i == 0:
				files = append(files, site.Output{Path: h.revisionPath(number, ".json"), Data: record.JSON})
			case !reflect.DeepEqual(record.Case.Revision, copies[0].Case.Revision): // or else it is no fork, but an edit
				files = append(files, site.Output{Path: h.revisionPath(number, "."+record.SHA256()[:12]+".json"), Data: record.JSON})
			}
		}
	}
	return files
}
