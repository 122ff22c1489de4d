package generator

import (
	"cmp"
	"fmt"
	"path"
	"slices"

	"mkcatalog/generator/internal/config"
	"mkcatalog/generator/internal/finding"
)

// findingGroups gathers findings so that the same one in 64 cases is reported once.
type findingGroups struct {
	groups    []Finding
	positions map[string]int
	warnings  int
	paste     pasteBlock
}

// add takes findings whose files are relative to dir.
func (g *findingGroups) add(dir string, findings []finding.Finding) {
	for _, f := range findings {
		place := path.Join(dir, f.Place())
		if f.File == config.FileName {
			place = f.Place()
		}
		level := "notice"
		if !f.IsNotice() {
			level = "warning"
			g.warnings++
		}
		for _, m := range f.Paste {
			g.paste.add(yamlText(m.Value), m.Block, m.Group, m.Key)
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
		if isSecret(f.Detail) {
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
