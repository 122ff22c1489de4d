package input

import (
	"cmp"
	"strings"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/null"
)

// foundRole is a role, or nothing. From says where it was taken from, unless it stood under the name "role".
type foundRole struct{ Role, From string }

// role reads a role's word. Under the name "role", one that is not understood counts as a control,
// which keeps the case out of every pooled figure.
func (v value) role() null.String {
	switch word := v.word(); {
	case vocab.MeansMain(word):
		return null.Of(catalog.Main)
	case vocab.SaysControl(word):
	case word == "" || v.column.Inferred:
		return null.String{}
	default:
		v.report(finding.RoleUnknown, "found %s", finding.Quote(word))
	}
	return null.Of(catalog.Control)
}

func roleIn(objects ...*object) foundRole {
	place := func(v value) string { return finding.Quote(v.name()) + " in " + v.file() }
	if v := findValue(vocab.Role, value.role, objects...); v.column.Vague {
		return foundRole{v.role().V, place(v)}
	} else if v.role().Valid {
		return foundRole{Role: v.role().V}
	}
	if v := findValue(vocab.IsControl, value.flag, objects...); v.flag().V {
		return foundRole{catalog.Control, place(v)}
	}
	return foundRole{}
}

// findRole takes the first of: mkcatalog.yaml, a recorded role, a role's word under another name, and a word in an id.
func (c *Case) findRole(docs documents) foundRole {
	run := c.run
	if ruled := cmp.Or(run.overlay.Cases[c.ID].Role, run.overlay.Role); ruled != "" {
		return foundRole{Role: ruled}
	}
	if planned := named(vocab.Role, docs.in(vocab.PlanEntry)).role(); !planned.Valid && run.role.Role != "" && run.role.From == "" {
		return run.role // a runner writes "main" into every case's files, whatever the run is for
	}
	inID := func(id, whose string) foundRole {
		if vocab.SaysControl(id) {
			return foundRole{catalog.Control, "the " + whose + "'s id"}
		}
		return foundRole{}
	}
	return cmp.Or(roleIn(docs...), run.role, inID(c.ID, "case"), inID(run.Record.RunID, "run"))
}

func (c *Case) readRole(docs documents, out *Contents) {
	found, overlay := c.findRole(docs), c.run.overlay
	out.Record.Role = cmp.Or(found.Role, catalog.Main)
	out.RoleAssumed, out.RoleRuled = found.Role == "", overlay.Cases[c.ID].Role != "" || overlay.Role != ""
	if found.From != "" {
		out.Decisions.Others = append(out.Decisions.Others, "taking the role "+found.Role+" from "+found.From)
	}
}

// readRepeat returns the case that this one repeats, or null.
func (c *Case) readRepeat(f *folder, docs documents) null.String {
	setting, repeat := c.run.overlay.Cases[c.ID].RepeatOf, findValue(vocab.RepeatOf, value.str, docs...)
	if setting == "" && repeat.word() == "" {
		if c.run.repeats == "" {
			return null.String{}
		}
		return null.Of(catalog.Ref(c.run.repeats, c.ID))
	}
	original := cmp.Or(f.overlaid("repeat_of", setting, repeat).V, finding.Hidden) // withheld, it is still a repeat
	if strings.Contains(original, "/") {
		return null.Of(original)
	}
	return null.Of(catalog.Ref(cmp.Or(find(vocab.RepeatOfRun, value.public, docs...).V, c.run.Record.RunID), original))
}
