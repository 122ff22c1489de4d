package generator

import (
	"context"
	"encoding/json"
	"errors"
	"strings"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/release/manifest"
	"mkcatalog/generator/internal/site"
)

// renderCatalog stages all that belongs to no single case.
func (p *pipeline) renderCatalog(ctx context.Context) error {
	// Encoding the units' inputs is all that an unchanged one costs, so that is done in parallel too.
	units := []func() unit{p.catalogUnit, p.kvPathUnit, p.articlesUnit, p.assetsUnit}
	for i := range p.catalog.Runs {
		units = append(units, func() unit { return p.runUnit(&p.catalog.Runs[i]) })
	}
	products := make([]product, len(units))
	err := p.inParallel(ctx, len(units), func(_ context.Context, i int) (err error) {
		products[i], err = p.produce(units[i]())
		return err
	})
	for _, made := range products {
		p.shared.Site, p.shared.Index = append(p.shared.Site, made.Site...), append(p.shared.Index, made.Index...)
	}
	return err
}

// inputsOf returns plain data as part of a cache key.
func inputsOf(data ...any) []byte {
	inputs, err := json.Marshal(data)
	if err != nil {
		panic(err) // records hold only strings and finite numbers
	}
	return inputs
}

// pagesUnit is a unit that makes only files of the site.
func (p *pipeline) pagesUnit(name string, inputs []byte, render func() ([]site.File, error)) unit {
	return unit{name, inputs, func(made *product) error {
		files, err := render()
		return errors.Join(err, p.putSite(made, files...))
	}}
}

func (p *pipeline) catalogUnit() unit {
	data := catalog.Encode(p.catalog)
	return p.pagesUnit("catalog", data, func() ([]site.File, error) {
		files, err := p.site.Catalog(p.catalog)
		return append(files, site.File{Path: manifest.CatalogName, Data: data}), err
	})
}

func (p *pipeline) assetsUnit() unit { return p.pagesUnit("assets", nil, p.site.Assets) }

func (p *pipeline) articlesUnit() unit {
	var notes []site.Note
	for _, note := range p.workspace.Notes {
		notes = append(notes, site.Note{Name: strings.TrimPrefix(note.Name, "notes/"), Markdown: note.Markdown})
	}
	return p.pagesUnit("articles", inputsOf(notes), func() ([]site.File, error) { return p.site.Articles(notes) })
}

func (p *pipeline) runUnit(run *catalog.Run) unit {
	page := site.NewRunPage(p.catalog, run, p.workspace.Run(run.RunID).Notes)
	return unit{"run", inputsOf(run, page), func(made *product) error {
		files, err := p.site.Run(page)
		record := catalog.Encode(catalog.Manifest{SchemaVersion: catalog.SchemaVersion, GeneratedBy: catalog.GeneratedBy, Run: *run})
		return errors.Join(err, p.putSite(made, files...), p.putIndex(made, "runs/"+run.RunID+"/manifest.json", record))
	}}
}
