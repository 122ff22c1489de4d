package generator

import (
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/input"
	"mkcatalog/generator/internal/release"
)

// outlet stages a case's published copies. Without a tree it only takes their names.
type outlet struct {
	tree   *release.Tree
	folder string
	names  []string
	files  []release.File
}

func (p *pipeline) newOutlet(c *caseWork) *outlet {
	o := &outlet{folder: catalog.CasePath(c.run.Record.RunID, c.source.ID)}
	if p.draft != nil {
		o.tree = p.draft.Site()
	}
	return o
}

func (o *outlet) Create(name string) (input.Output, error) {
	if o.tree == nil {
		return dryOutput{o, name}, nil
	}
	w, err := o.tree.Create(o.folder + name)
	if err != nil {
		return nil, err
	}
	return stagedOutput{w, o}, nil
}

type stagedOutput struct {
	*release.Writer
	outlet *outlet
}

func (s stagedOutput) Finish() error {
	file, err := s.Writer.Finish()
	s.outlet.files = append(s.outlet.files, file)
	return err
}

type dryOutput struct {
	outlet *outlet
	name   string
}

func (dryOutput) Write(p []byte) (int, error) { return len(p), nil }

func (dryOutput) Discard() {}

func (d dryOutput) Finish() error {
	d.outlet.names = append(d.outlet.names, d.name)
	return nil
}
