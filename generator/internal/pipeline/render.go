package pipeline

import (
	"context"
	"strings"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/input"
	"mkcatalog/generator/internal/release"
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
	withdrawn, err := withdrawnAfterPublishing(p.settings)
	if err != nil {
		return stagedFiles{}, err
	}
	groups := []pageGroup{
		catalogGroup(p.site, result.Catalog), kvPathGroup(p.settings, result.samples),
		articlesGroup(p.site, p.found.Notes), assetsGroup(p.site), withdrawnGroup(p.site, withdrawn),
		lastBuildGroup(result.last.next(p.settings, result)),
	}
	for i, run := range result.Catalog.Runs {
		groups = append(groups, runGroup(p.site, result.Catalog, &result.Catalog.Runs[i], p.found.Run(run.RunID).Notes))
	}
	entries := make([]cacheEntry, len(groups))
	err = inParallel(ctx, p.settings.Jobs, len(groups), func(_ context.Context, i int) (err error) {
		entries[i], err = p.stageGroup(groups[i])
		return err
	})
	var shared stagedFiles
	for _, entry := range entries {
		shared.add(entry.Files)
	}
	return shared, err
}

func (p *publisher) stageGroup(group pageGroup) (cacheEntry, error) {
	return p.cached.getOrMake(group.name, keyData(group.inputs), func() (cacheEntry, error) {
		files, err := group.render()
		if err != nil {
			return cacheEntry{}, err
		}
		staged, err := p.stage(files)
		return cacheEntry{Files: staged}, err
	})
}

func catalogGroup(pages *site.Site, c *catalog.Catalog) pageGroup {
	return pageGroup{"catalog", c, func() (newFiles, error) {
		files, err := pages.Catalog(c)
		return newFiles{site: append(files, site.Output{Path: manifest.CatalogName, Data: catalog.Encode(c)})}, err
	}}
}

func lastBuildGroup(remembered lastBuild) pageGroup {
	return pageGroup{"last build", remembered, func() (newFiles, error) {
		return newFiles{index: []site.Output{{Path: release.LastBuildName, Data: catalog.Encode(remembered)}}}, nil
	}}
}

func assetsGroup(pages *site.Site) pageGroup {
	return pageGroup{"assets", nil, func() (newFiles, error) {
		files, err := pages.Assets()
		return newFiles{site: files}, err
	}}
}

func articlesGroup(pages *site.Site, sources []input.Note) pageGroup {
	var notes []site.Note
	for _, note := range sources {
		notes = append(notes, site.Note{Name: strings.TrimPrefix(note.Name, "notes/"), Markdown: note.Markdown})
	}
	return pageGroup{"articles", notes, func() (newFiles, error) {
		files, err := pages.Articles(notes)
		return newFiles{site: files}, err
	}}
}

func runGroup(pages *site.Site, c *catalog.Catalog, run *catalog.Run, notes []byte) pageGroup {
	page := site.NewRunPage(c, run, notes)
	return pageGroup{"run", []any{run, page}, func() (newFiles, error) {
		files, err := pages.Run(page)
		record := catalog.Manifest{SchemaVersion: catalog.SchemaVersion, GeneratedBy: catalog.GeneratedBy, Run: *run}
		inIndex := site.Output{Path: catalog.RunPath(run.RunID) + "manifest.json", Data: catalog.Encode(record)}
		return newFiles{site: files, index: []site.Output{inIndex}}, err
	}}
}
