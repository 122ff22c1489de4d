package build

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strconv"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/digest"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input"
	"mkcatalog/generator/internal/input/vocab"
)

// history reads back what was published of one case.
type history struct {
	ref                     string
	indexFolder, siteFolder string
	readIndex, readSite     func(path string) ([]byte, error)
	// latest is the zero Stored for a case that was never published.
	latest catalog.Stored
	// err is the first failure of the disk. It must stop the build: a record taken for absent would be overwritten.
	err error
}

// readHistory finds the latest record of a case.
func readHistory(from sink, runID, caseID string) *history {
	h := &history{
		ref: catalog.Ref(runID, caseID), indexFolder: indexFolder(runID, caseID), siteFolder: catalog.CasePath(runID, caseID),
		readIndex: from.readIndex, readSite: from.readSite,
	}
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
	if indexed := h.parse(h.read(h.readIndex, h.indexFolder+caseFile)); indexed.Number() > h.latest.Number() {
		h.latest = indexed
	}
	for {
		next := h.parse(h.read(h.readIndex, h.revisionPath(h.latest.Number()+1, ".json")))
		if next.Number() != h.latest.Number()+1 {
			return
		}
		h.latest = next
	}
}

// ancestors returns the superseded records, oldest first, as far back as each is the parent that its child names.
func (h *history) ancestors(current catalog.Stored) []catalog.Stored {
	var chain []catalog.Stored
	for child := current; child.Number() > 1; {
		parent := h.latest
		if parent.Number() != child.Number()-1 {
			parent = h.parse(h.read(h.readIndex, h.revisionPath(child.Number()-1, ".json")))
		}
		if parent.Number() != child.Number()-1 || !child.Case.Revision.ParentSHA256.Is(parent.SHA256()) {
			break
		}
		chain, child = append(chain, parent), parent
	}
	slices.Reverse(chain)
	return chain
}

// changedSources warns of raw results that were edited or deleted, which the lab's rules forbid.
func changedSources(published, record *catalog.Case, run *input.Run, listing *input.Listing) []finding.Finding {
	if published == nil {
		return nil
	}
	var findings []finding.Finding
	// A manifest may grow, so it has no hash. But only it says these things.
	if conditionsChanged(published.Conditions, record.Conditions) || !run.HasManifest && published.Network.Label.Valid && !record.Network.Label.Valid {
		findings = append(findings, finding.ManifestChanged.In(vocab.Manifest.Name))
	}
	for _, old := range published.Sources {
		i := slices.IndexFunc(record.Sources, func(f catalog.FileDigest) bool { return f.Name == old.Name })
		if i >= 0 && record.Sources[i] != old || i < 0 && !listing.MayHave(old.Name) {
			findings = append(findings, finding.SourceChanged.In(old.Name))
		}
	}
	return findings
}

// conditionsChanged ignores the hosts, which a case's own files may name, and factors that were added later.
func conditionsChanged(before, now catalog.Conditions) bool {
	for name, value := range before.Factors {
		if now.Factors[name] != value {
			return true
		}
	}
	software := func(c catalog.Conditions) [5]string {
		return [5]string{c.Model.Name.V, c.Model.Revision.V, c.Image.V, c.ScriptSHA256.V, c.Protocol.V}
	}
	return software(before) != [5]string{} && software(before) != software(now)
}
