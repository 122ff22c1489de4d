package generator

import (
	"cmp"
	"fmt"
	"path"
	"slices"

	"mkcatalog/generator/internal/config"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/privacy/secret"
)

// findingGroups gathers findings so that the same one in 64 cases is reported once.
type findingGroups struct {
	groups    []Finding
	positions map[string]int
	warnings  int
	paste     pasteBlock
}

// add takes the findings of a case or a run. Their files are in dir, apart from the run's own and the configuration.
func (g *findingGroups) add(runDir, dir string, findings []finding.Finding) {
	for _, f := range findings {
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
			g.warnings++
		}
		for _, m := range f.Paste {
			g.paste.add(yamlText(m.Value), m.Note, m.Block, m.Group, m.Key)
		}
		// Findings are alike if the same remedy settles them, whatever their lines and numbers.
		kind := fmt.Sprint(f.Code, "\n", f.File, "\n", f.Subject, "\n", f.Args["field"], f.Args["rule"], f.Args["setting"], f.Paste)
		if at, seen := g.positions[kind]; seen {
			g.groups[at].Places = append(g.groups[at].Places, place)
			continue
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
}

// sorted puts the warnings before the notices.
func (g *findingGroups) sorted() []Finding {
	slices.SortStableFunc(g.groups, func(a, b Finding) int { return cmp.Compare(b.Level, a.Level) })
	return g.groups
}
