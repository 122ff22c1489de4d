package pipeline

import (
	"context"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/release/manifest"
	"mkcatalog/generator/internal/site"
)

// pageGroup is a set of files that belong to no case, and are made and cached together.
type pageGroup struct {
	name string
	// inputs is all that the files depend on, apart from the settings.
	inputs any
	render func() (newFiles, error)
}

// render stages all that belongs to no single case.
func (p *publisher) render(ctx context.Context, result *Result) (stagedFiles, error) {
	groups := append(notesGroups(p.site, result.notes),
		catalogGroup(p.site, result), kvPathGroup(p.settings, result.samples), withdrawnGroup(p.site, p.settings, p.found),
		pageGroup{"assets", nil, func() (newFiles, error) { return forSite(p.site.Assets()) }})
	for i := range result.Catalog.Runs {
		groups = append(groups, runGroup(p.site, result, &result.Catalog.Runs[i]))
	}
	entries := make([]cacheEntry, len(groups))
	err := inParallel(ctx, p.settings.Jobs, len(groups), func(_ context.Context, i int) (err error) {
		entries[i], err = p.cached.getOrMake(groups[i].name, keyData(groups[i].inputs), func() (entry cacheEntry, err error) {
			files, err := groups[i].render()
			if err == nil {
				err = p.stage(&entry.Files, files)
			}
			return entry, err
		})
		return err
	})
	var shared stagedFiles
	for _, entry := range entries {
		shared.add(entry.Files)
	}
	return shared, err
}

func forSite(files []site.Output, err error) (newFiles, error) { return newFiles{site: files}, err }

func catalogGroup(pages *site.Site, result *Result) pageGroup {
	c := result.Catalog
	return pageGroup{"catalog", []any{c, result.notes.Intro}, func() (newFiles, error) {
		files, err := pages.Overview(result.conclusions, result.notes.Intro)
		return newFiles{site: append(files, site.Output{Path: manifest.CatalogName, Data: catalog.Encode(c)})}, err
	}}
}

func runGroup(pages *site.Site, result *Result, run *catalog.Run) pageGroup {
	page, partners := site.NewRunPage(result.conclusions, run), site.Partners(result.conclusions.Run(run.RunID))
	page.Note = result.notes.OfRun[run.RunID]
	return pageGroup{"run", []any{page, partners}, func() (newFiles, error) {
		files, err := pages.Run(page)
		record := catalog.Manifest{SchemaVersion: catalog.SchemaVersion, GeneratedBy: catalog.GeneratedBy, Run: *run}
		inIndex := site.Output{Path: catalog.RunPath(run.RunID) + "manifest.json", Data: catalog.Encode(record)}
		return newFiles{site: append(files, partners), index: []site.Output{inIndex}}, err
	}}
}
