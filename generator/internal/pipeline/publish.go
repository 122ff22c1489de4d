package pipeline

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"slices"
	"strings"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/config"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/privacy/redact"
	"mkcatalog/generator/internal/release"
	"mkcatalog/generator/internal/release/manifest"
	"mkcatalog/generator/internal/site"
)

// The files of a case's folder that this package writes or reads back.
const (
	caseFile     = "case.json"
	timelineFile = "timeline.json"
	analysisFile = "analysis.json"
	requestsFile = "requests.csv"
	chartsFile   = "charts.json"
	sumsFile     = manifest.SumsName
)

// publishCase reads a case, and stages its copies and all that is rendered from it.
func (p *publisher) publishCase(ctx context.Context, folder caseFolder) (*Case, error) {
	past := readHistory(p.store(), folder.run.Record.RunID, folder.source.ID)
	copies := map[string]*release.Writer{}
	defer func() {
		for _, w := range copies {
			w.Discard()
		}
	}()
	c, err := readCase(ctx, p.settings, folder, past, func(name string) (io.Writer, error) {
		if earlier := copies[name]; earlier != nil { // an odd encoding or clock takes a second pass
			earlier.Discard()
		}
		w, err := p.draft.Site().Create(past.siteFolder + name)
		if err == nil {
			copies[name] = w
		}
		return w, err
	})
	if err != nil {
		return nil, err
	} else if c.Excluded != "" {
		return c.Case, nil
	}
	for _, name := range c.contents.Copied {
		file, err := copies[name].Finish()
		if err != nil {
			return nil, err
		}
		c.files.Site = append(c.files.Site, file)
	}
	return c.Case, p.renderCase(c)
}

// renderCase stages a case's records, then its page, which lists them, and then the manifest of its folder.
func (p *publisher) renderCase(c *fullCase) error {
	code, err := p.codeSHA256()
	if err != nil {
		return err
	}
	h, redactor := c.history, p.settings.redactor
	earlier := h.ancestors(h.latest)
	if h.latest.Case != nil {
		earlier = append(earlier, h.latest)
	}
	redacted := redactor.History(earlier, c.record, p.settings.allowlist, isInput)
	current := catalog.Revise(h.latest, c.record, redactor.Text(p.settings.Reason), code, redacted.Hides)
	c.Entry, c.Revised = current.Case.Entry(), current.Number() > max(h.latest.Number(), 1)
	page := site.CasePage{
		RunTitle: redact.Copy(redactor, c.run.Record.Title), RunCreated: c.run.Record.CreatedAt,
		Case: current.Case, Hides: redacted.Hides, Timeline: c.timeline, Explanation: explain(c, redactor),
	}

	// The index gets all revisions, and the site those that may be shown.
	records := newFiles{index: h.indexFiles(current), site: []site.Output{
		{Path: h.siteFolder + caseFile, Data: current.JSON},
		{Path: h.siteFolder + site.RevisionFile(current.Number()), Data: current.JSON},
		{Path: h.siteFolder + timelineFile, Data: c.timelineJSON},
		{Path: h.siteFolder + analysisFile, Data: page.Explanation.JSON()},
	}}
	for _, older := range h.ancestors(current) {
		page.History = append(page.History, older.Case)
		if !redacted.Withholds(older) {
			records.site = append(records.site, site.Output{Path: h.siteFolder + site.RevisionFile(older.Number()), Data: older.JSON})
		}
	}
	if len(page.History) < current.Number()-1 {
		c.Findings = append(c.Findings, finding.HistoryIncomplete.In(""))
	}
	if err := cmp.Or(p.stage(&c.files, records), p.stageRequests(c, page.Explanation)); err != nil {
		return err
	}

	for _, f := range inFolder(c.files.Site, h.siteFolder) {
		page.Files = append(page.Files, catalog.FileDigest{Name: f.Path, Bytes: f.Bytes, SHA256: f.SHA256})
	}
	pages, err := forSite(p.site.Case(page))
	if err != nil {
		return err
	}
	// The index also keeps the old revision's charts, if the new revision's differ.
	if c.Revised && bytes.Equal(h.verifiedInSite(caseFile), h.latest.JSON) {
		old := h.verifiedInSite(chartsFile)
		unchanged := slices.ContainsFunc(pages.site, func(f site.Output) bool { return f.Path == h.siteFolder+chartsFile && bytes.Equal(f.Data, old) })
		if old != nil && !unchanged {
			pages.index = []site.Output{{Path: h.revisionPath(h.latest.Number(), "."+chartsFile), Data: old}}
		}
	}
	if err := p.stage(&c.files, pages); err != nil {
		return err
	}
	sums := site.Output{Path: h.siteFolder + sumsFile, Data: manifest.Sums(inFolder(c.files.Site, h.siteFolder))}
	return cmp.Or(p.stage(&c.files, newFiles{site: []site.Output{sums}}), h.err)
}

// isInput reports whether a finding may name a file although the allowlist does not.
func isInput(file string) bool {
	return input.IsRead(file) || slices.Contains([]string{vocab.Manifest.Name, vocab.SuiteResults.Name, config.FileName}, file)
}

// inFolder returns files with their paths from a folder, sorted.
func inFolder(files []manifest.Entry, folder string) []manifest.Entry {
	relative := slices.Clone(files)
	for i := range relative {
		relative[i].Path = strings.TrimPrefix(relative[i].Path, folder)
	}
	slices.SortFunc(relative, manifest.ByPath)
	return relative
}
