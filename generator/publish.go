package generator

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/release"
	"mkcatalog/generator/internal/release/manifest"
	"mkcatalog/generator/internal/site"
	"mkcatalog/generator/internal/timeline"
)

// The files of a case's folder that this package writes or reads back.
const (
	caseFile     = "case.json"
	timelineFile = "timeline.json"
	chartsFile   = "charts.json"
	sumsFile     = manifest.SumsName
)

// publishCase stages a case's record, its page and its manifest, after the copies that are in c.Site already.
func (p *pipeline) publishCase(c *caseWork, h *history, record *catalog.Case, series *timeline.Timeline, seriesJSON []byte) error {
	code, err := p.codeSHA256()
	if err != nil {
		return err
	}
	current := catalog.Revise(h.latest, record, p.Reason, code)
	c.Case.Entry, c.revised = current.Case.Entry(), current.Number() > max(h.latest.Number(), 1)
	ancestors := h.ancestors(current)
	if len(ancestors) < current.Number()-1 {
		c.Case.Findings = append(c.Case.Findings, finding.HistoryIncomplete.In(""))
	}
	page := site.CasePage{RunTitle: c.run.Record.Title, Case: current.Case, Timeline: series}
	for _, older := range ancestors {
		page.History = append(page.History, withoutSecrets(older, p.config.Redact))
		err = errors.Join(err, p.putIndex(&c.product, h.revisionPath(older.Number(), ".json"), older.JSON))
	}
	if err := errors.Join(err, p.putIndex(&c.product, h.indexFolder+caseFile, current.JSON),
		p.putSite(&c.product, site.File{Path: h.siteFolder + caseFile, Data: current.JSON}, site.File{Path: h.siteFolder + timelineFile, Data: seriesJSON}),
	); err != nil {
		return err
	}
	for _, f := range inFolder(c.Site, h.siteFolder) {
		page.Files = append(page.Files, catalog.File{Name: f.Path, Bytes: f.Bytes, SHA256: f.SHA256})
	}
	rendered, err := p.site.Case(page)
	if err != nil {
		return err
	}
	if c.revised {
		err = p.keepOldCharts(c, h, rendered)
	}
	if err := errors.Join(err, p.putSite(&c.product, rendered...)); err != nil {
		return err
	}
	return p.putSite(&c.product, site.File{Path: h.siteFolder + sumsFile, Data: release.Sums(inFolder(c.Site, h.siteFolder))})
}

// keepOldCharts files the superseded revision's charts beside it, if the new ones differ.
func (p *pipeline) keepOldCharts(c *caseWork, h *history, rendered []site.File) error {
	old := h.verifiedInSite(chartsFile)
	unchanged := slices.ContainsFunc(rendered, func(f site.File) bool { return f.Path == h.siteFolder+chartsFile && bytes.Equal(f.Data, old) })
	if old == nil || unchanged || !bytes.Equal(h.verifiedInSite(caseFile), h.latest.JSON) {
		return nil
	}
	return p.putIndex(&c.product, h.revisionPath(h.latest.Number(), "."+chartsFile), old)
}

// inFolder returns files with their paths from a folder, sorted.
func inFolder(files []release.File, folder string) []release.File {
	relative := slices.Clone(files)
	for i := range relative {
		relative[i].Path = strings.TrimPrefix(relative[i].Path, folder)
	}
	slices.SortFunc(relative, func(a, b release.File) int { return strings.Compare(a.Path, b.Path) })
	return relative
}
