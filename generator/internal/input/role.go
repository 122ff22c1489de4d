package input

import (
	"cmp"
	"strings"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/null"
)

// role reads the value of "role". A word that is not understood counts as a control, which keeps the case out of every pooled figure.
func (v value) role() string {
	if v.word() == "" {
		return ""
	}
	role := vocab.RoleOf(v.Text())
	if role == "" {
		v.report(finding.RoleUnknown, "found %s", finding.Quote(v.Text()))
		return catalog.Control
	}
	return role
}

// inferredRole is a role that stands under no name "role" of its own.
type inferredRole struct {
	Role string
	// From says where it was found. It is empty where the name was "role", only deeper in the file.
	From string
}

func inferRole(objects ...*object) inferredRole {
	roleWord := func(v value) null.String { return null.NonEmpty(vocab.RoleOf(v.str().V)) }
	for _, o := range objects {
		if v := inferValue(vocab.Role, roleWord, o); v.Value != nil {
			found := inferredRole{Role: roleWord(v).V}
			if !vocab.Says(v.name(), "role") {
				found.From = finding.Quote(v.name()) + " in " + v.file()
			}
			return found
		}
		if v := inferValue(vocab.IsControl, value.boolean, o); v.boolean().V {
			return inferredRole{catalog.Control, finding.Quote(v.name()) + " in " + v.file()}
		}
	}
	return inferredRole{}
}

func roleInID(id, whose string) inferredRole {
	if vocab.SaysControl(id) {
		return inferredRole{Role: catalog.Control, From: "the " + whose + "'s id"}
	}
	return inferredRole{}
}

// readRole takes the first of: mkcatalog.yaml, a recorded role, a role word under another name, and a word in an id.
func (r *caseReader) readRole(d documents) {
	record, run := r.out.Record, r.run
	record.Role = cmp.Or(run.overlay.Cases[r.ID].Role, run.overlay.Role)
	if record.Role == "" {
		record.Role = cmp.Or(d.planned.get(vocab.Role).role(), run.role)
	}
	if record.Role == "" {
		record.Role = first(vocab.Role, d.planObjects()...).role()
	}
	if record.Role != "" {
		return
	}
	found := cmp.Or(inferRole(d.planObjects()...), run.inferredRole, roleInID(r.ID, "case"), roleInID(run.Record.RunID, "run"))
	record.Role, r.out.RoleAssumed = cmp.Or(found.Role, catalog.Main), found.Role == ""
	if found.From != "" {
		r.out.Decisions.Others = append(r.out.Decisions.Others, "taking the role "+found.Role+" from "+found.From)
	}
}

// readRepeat reads which case this one repeats.
func (r *caseReader) readRepeat(d documents) {
	record, setting := r.out.Record, r.run.overlay.Cases[r.ID].RepeatOf
	runID, repeat := record.RunID, first(vocab.RepeatOf, d.planObjects()...)
	if setting == "" && repeat.Value == nil {
		runID, repeat = inferRepeat(runID, d.planObjects())
	}
	if setting == "" && repeat.word() == "" {
		if r.run.repeats != "" {
			record.RepeatOf = null.Of(catalog.Ref(r.run.repeats, r.ID))
		}
		return
	}
	original := cmp.Or(r.overlaid("repeat_of", setting, repeat).V, finding.Hidden) // withheld, it is still a repeat
	if !strings.Contains(original, "/") {
		original = catalog.Ref(runID, original)
	}
	record.RepeatOf = null.Of(original)
}

// inferRepeat finds a repeat_of that stands deeper in a file, or that is an object with a run's id and a case's.
func inferRepeat(ownRun string, objects []*object) (runID string, repeated value) {
	naming := func(run bool) func(value) null.String {
		return func(v value) null.String {
			lastKey := v.name()[strings.LastIndex(v.name(), ".")+1:]
			return null.String{V: v.str().V, Valid: v.str().Valid && vocab.Says(lastKey, "run") == run}
		}
	}
	return cmp.Or(inferValue(vocab.RepeatOf, naming(true), objects...).public().V, ownRun), inferValue(vocab.RepeatOf, naming(false), objects...)
}
