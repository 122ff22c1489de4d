// Package report prepares what the terminal and --json say: findings grouped by their remedy, what the site will lack, and YAML to paste.
package report

import (
	"cmp"
	"fmt"
	"path"
	"slices"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/config"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/privacy/secret"
)

// Finding is one thing noticed, in one place or in many alike. Package generator describes its fields.
type Finding struct {
	Code, Level             string
	Places                  []string
	Message, Detail, Remedy string
}

// Findings gathers findings so that the same one in 64 cases is reported once.
type Findings struct {
	groups    []Finding
	positions map[string]int
	mappings  []finding.Mapping
}

// Add takes a finding of a case or a run. Its file is in dir, apart from the run's own and the configuration.
func (g *Findings) Add(runDir, dir string, f finding.Finding) {
	place := path.Join(dir, f.Place())
	switch f.File {
	case config.FileName:
		place = f.Place()
	case vocab.Manifest.Name, vocab.SuiteResults.Name:
		place = path.Join(runDir, f.Place())
	}
	level := "notice"
	if !f.IsNotice() {
		level = "warning"
	}
	for _, m := range f.Paste {
		g.mappings = analysis.AppendNew(g.mappings, m)
	}
	// Findings are alike if the same remedy settles them, whatever their lines and numbers.
	kind := fmt.Sprint(f.Code, "\n", f.File, "\n", f.Subject, "\n", f.Args["field"], f.Args["rule"], f.Args["setting"], f.Paste)
	if at, seen := g.positions[kind]; seen {
		g.groups[at].Places = append(g.groups[at].Places, place)
		return
	}
	if g.positions == nil {
		g.positions = map[string]int{}
	}
	g.positions[kind] = len(g.groups)
	if secret.In(f.Detail) {
		f.Detail = finding.Hidden
	}
	g.groups = append(g.groups, Finding{
		Code: string(f.Code), Level: level, Places: []string{place}, Message: f.Text("en"), Detail: f.Detail, Remedy: f.Remedy(),
	})
}

// Sorted puts the warnings before the notices.
func (g *Findings) Sorted() []Finding {
	slices.SortStableFunc(g.groups, func(a, b Finding) int { return cmp.Compare(b.Level, a.Level) })
	return g.groups
}

// Paste returns the blocks for mkcatalog.yaml that would settle the findings, with the entries that they have already.
func (g *Findings) Paste(cfg *config.Config) string {
	var paste PasteBlock
	for _, m := range g.mappings {
		paste.Add(yamlText(m.Value), m.Note, m.Block, m.Group, m.Key)
	}
	paste.addMappings(cfg)
	return paste.String()
}
