package pipeline

import (
	"bytes"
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
	return p.renderCase(c)
}

// renderCase stages a case's records, then its page, which lists them, and then the manifest of its folder.
func (p *publisher) renderCase(c *fullCase) (*Case, error) {
	code, err := p.codeSHA256()
	if err != nil {
		return nil, err
	}
	h := c.history
	earlier := h.ancestors(h.latest)
	if h.latest.Case != nil {
		earlier = append(earlier, h.latest)
	}
	redacted := p.settings.redactor.History(earlier, c.record, p.settings.allowlist, isInput)
	current := catalog.Revise(h.latest, c.record, p.settings.redactor.Text(p.settings.Reason), code, redacted.Hides)
	ancestors := h.ancestors(current)
	c.Entry, c.Revised = current.Case.Entry(), current.Number() > max(h.latest.Number(), 1)
	if len(ancestors) < current.Number()-1 {
		c.Findings = append(c.Findings, finding.HistoryIncomplete.In(""))
	}
	if err := p.stageForCase(c, recordFiles(c, current, ancestors, redacted)); err != nil {
		return nil, err
	}
	explanation := explain(c, p.settings.redactor)
	if err := p.stageExplanation(c, explanation); err != nil {
		return nil, err
	}

	page := p.casePage(c, current, ancestors, redacted)
	page.Explanation = explanation
	pages, err := p.site.Case(page)
	if err != nil {
		return nil, err
	}
	if err := p.stageForCase(c, newFiles{site: pages, index: supersededCharts(c, pages)}); err != nil {
		return nil, err
	}

	sums := site.Output{Path: h.siteFolder + sumsFile, Data: manifest.Sums(inFolder(c.files.Site, h.siteFolder))}
	if err := p.stageForCase(c, newFiles{site: []site.Output{sums}}); err != nil {
		return nil, err
	}
	return c.Case, h.err
}

func (p *publisher) stageForCase(c *fullCase, files newFiles) error {
	staged, err := p.stage(files)
	c.files.add(staged)
	return err
}

// recordFiles returns a case's data: its record, its timeline and the revisions that may be shown for the site,
// and all its revisions for the index.
func recordFiles(c *fullCase, current catalog.Stored, ancestors []catalog.Stored, redacted redact.History) newFiles {
	h := c.history
	files := newFiles{index: h.indexFiles(current), site: []site.Output{
		{Path: h.siteFolder + caseFile, Data: current.JSON},
		{Path: h.siteFolder + site.RevisionFile(current.Number()), Data: current.JSON},
		{Path: h.siteFolder + timelineFile, Data: c.timelineJSON},
	}}
	for _, record := range ancestors {
		if !redacted.Withholds(record) {
			files.site = append(files.site, site.Output{Path: h.siteFolder + site.RevisionFile(record.Number()), Data: record.JSON})
		}
	}
	return files
}

// isInput reports whether a finding may name a file although the allowlist does not.
func isInput(file string) bool {
	return input.IsRead(file) || slices.Contains([]string{vocab.Manifest.Name, vocab.SuiteResults.Name, config.FileName}, file)
}

// keepHistories stages for the index what only the site has of the cases that now leave it.
func (p *publisher) keepHistories(result *Result) (stagedFiles, error) {
	var files newFiles
	for _, ref := range result.leaving(p.found) {
		runID, caseID, _ := strings.Cut(ref, "/")
		h := readHistory(p.store(), runID, caseID)
		if h.latest.Case != nil {
			files.index = append(files.index, h.indexFiles(h.latest)...)
		}
		if h.err != nil {
			return stagedFiles{}, h.err
		}
	}
	return p.stage(files)
}

func (p *publisher) casePage(c *fullCase, current catalog.Stored, ancestors []catalog.Stored, redacted redact.History) site.CasePage {
	page := site.CasePage{
		RunTitle: redact.Copy(p.settings.redactor, c.run.Record.Title), RunCreated: c.run.Record.CreatedAt,
		Case: current.Case, Hides: redacted.Hides, Timeline: c.timeline,
	}
	for _, older := range ancestors {
		page.History = append(page.History, older.Case)
	}
	for _, f := range inFolder(c.files.Site, c.history.siteFolder) {
		page.Files = append(page.Files, catalog.FileDigest{Name: f.Path, Bytes: f.Bytes, SHA256: f.SHA256})
	}
	return page
}

// supersededCharts returns the old revision's charts, for the index, if the new revision's differ.
func supersededCharts(c *fullCase, pages []site.Output) []site.Output {
	if !c.Revised {
		return nil
	}
	h := c.history
	old := h.verifiedInSite(chartsFile)
	unchanged := slices.ContainsFunc(pages, func(f site.Output) bool { return f.Path == h.siteFolder+chartsFile && bytes.Equal(f.Data, old) })
	if old == nil || unchanged || !bytes.Equal(h.verifiedInSite(caseFile), h.latest.JSON) {
		return nil
	}
	return []site.Output{{Path: h.revisionPath(h.latest.Number(), "."+chartsFile), Data: old}}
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
