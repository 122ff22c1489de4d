package input

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/text/jsondoc"
)

// caseEntry is a case's entry in a run's file: the plan, or the runner's results.
type caseEntry struct {
	id       string
	record   *jsondoc.Value
	rejected bool
}

// readSuite returns the cases that the runner listed.
func (r *Run) readSuite(f *folder) ([]caseEntry, error) {
	file := vocab.SuiteResults
	if !f.has(file.Name) {
		return nil, nil
	}
	root, err := f.parse(file.Name)
	var lists []*jsondoc.Value
	switch {
	case root.Is(jsondoc.Object):
		lists = f.recordsIn(root)
	case root.Is(jsondoc.Array), root.Is(jsondoc.Sequence):
		lists = append(lists, root)
	case root != nil:
		f.add(finding.FileUnreadable.In(file.Name).At(root.Line()).Found("it should hold a list of records"))
	}
	listed := f.caseEntries(vocab.SuiteRecord, lists...)
	hasRecords := slices.ContainsFunc(lists, func(list *jsondoc.Value) bool { return !list.IsEmpty() })
	r.Unreadable = r.Unreadable || lists == nil || hasRecords && len(listed) == 0
	return listed, err
}

// recordsIn finds the lists of records in a suite_results.json that is an object, or returns nil.
func (f *folder) recordsIn(root *jsondoc.Value) []*jsondoc.Value {
	leaves := f.flatten(vocab.SuiteResults, root)
	for member := range root.Items() {
		if member.Is(jsondoc.Object) && len(leaves) < 2*maxNames {
			leaves = append(leaves, leaf{name: member.Name, value: member}) // it may hold records by their ids
		}
	}
	top := f.bindLeaves(vocab.SuiteResults, root, leaves)
	exact := slices.DeleteFunc(allNamed(vocab.Records, top), value.IsScalar) // "cases" may be their number
	if len(exact) == 0 && slices.ContainsFunc(leaves, func(l leaf) bool { return l.value.Is(jsondoc.Object) && f.modes[l.name].IsDir() }) {
		return []*jsondoc.Value{root}
	}
	defer top.describe()
	if len(exact) > 0 {
		return []*jsondoc.Value{exact[0].Value}
	}
	lists := f.listsOfCases(top, vocab.Records, func(v value) bool { return v.Is(jsondoc.Array) && v.IsEmpty() || f.namesAFolder(v) })
	if lists == nil {
		top.missing(vocab.Records)
	}
	return lists
}

// listsOfCases returns the usable lists whose names mean a field. Failing those, it returns a file's only
// list of objects that name this run's folders, whatever it is called.
func (f *folder) listsOfCases(o *object, field *vocab.Field, usable func(value) bool) []*jsondoc.Value {
	found := worded(field, usable, o)
	if len(found) == 0 {
		found = o.unexplained(field, func(v value) bool { return v.isListOfObjects() && f.namesAFolder(v) })
		if len(found) > 1 {
			return nil
		}
	}
	accept(found...)
	var lists []*jsondoc.Value
	for _, v := range found {
		lists = append(lists, v.Value)
	}
	return lists
}

// namesAFolder reports whether one of a list's items stands for a case that has a folder, in any attempt.
func (f *folder) namesAFolder(list value) bool {
	planKeys := map[string]bool{}
	for name, mode := range f.modes {
		planKeys[catalog.PlanKey(name)] = planKeys[catalog.PlanKey(name)] || mode.IsDir()
	}
	for item := range list.Items() {
		id := cmp.Or(f.caseID(f.bind(vocab.SuiteRecord, item)), item.Name, item.Text())
		if planKeys[catalog.PlanKey(id)] {
			return true
		}
	}
	return false
}

// maxCases bounds the cases that a run's files may list together. A lab's runs have dozens, and so many take over 2 GiB.
const maxCases = 1_000_000

// caseEntries reads lists of records or of ids, or objects of records by id. A later record of a case replaces an earlier one.
func (f *folder) caseEntries(file *vocab.Schema, lists ...*jsondoc.Value) []caseEntry {
	var listed []caseEntry
	positions := map[string]int{}
	for _, list := range lists {
		for item := range list.Items() {
			for _, entry := range f.entriesOf(file, item) {
				if at, seen := positions[entry.id]; seen {
					listed[at] = entry
				} else if entry.id != "" {
					positions[entry.id], listed = len(listed), append(listed, entry)
				}
			}
			if f.casesListed+len(listed) > maxCases {
				f.add(finding.TooManyCases.In(file.Name).With("limit", maxCases))
				return nil
			}
		}
	}
	f.casesListed += len(listed)
	return listed
}

// entriesOf reads one item of a list. It gives several entries only for a record that holds a list of its attempts.
func (f *folder) entriesOf(file *vocab.Schema, item *jsondoc.Value) []caseEntry {
	if item.Is(jsondoc.String) && item.Name == "" {
		return []caseEntry{{id: cmp.Or(f.folderIn(item.Text()), item.Text())}}
	}
	record := f.bind(file, item)
	if record == nil {
		if file == vocab.SuiteRecord {
			f.add(finding.ValueUnreadable.In(file.Name).At(item.Line()).With("field", vocab.Records.Name).With("count", 1).
				Found("a record should be an object, in { }"))
		}
		return nil
	}
	defer record.describe()
	entry := caseEntry{id: f.caseID(record), record: item}
	if entry.id == "" || f.modes[item.Name].IsDir() && !f.modes[entry.id].IsDir() {
		entry.id = item.Name
	}
	if file == vocab.SuiteRecord {
		entry.rejected = record.isRejected()
		// An attempt without a verdict of its own failed if it was followed by another.
		if i := slices.Index(record.binding.Names, "attempts"); i >= 0 && record.leaves[i].value.Is(jsondoc.Array) && !f.modes[entry.id].IsDir() {
			attempts := f.caseEntries(file, record.leaves[i].value)
			for i := range attempts {
				attempts[i].rejected = attempts[i].rejected || i < len(attempts)-1 || entry.rejected
			}
			if len(attempts) > 0 {
				return attempts
			}
		}
	}
	if entry.id == "" {
		record.missing(vocab.CaseID)
	}
	return []caseEntry{entry}
}

// caseID prefers the value that names a folder, also by its path: "case" may be a mere index.
func (f *folder) caseID(record *object) string {
	for _, v := range allNamed(vocab.CaseID, record) {
		if name := f.folderIn(v.Text()); name != "" {
			return name
		}
	}
	namesFolder := func(v value) bool { return f.folderIn(v.str().V) != "" }
	rivals := worded(vocab.CaseID, namesFolder, record)
	ids := slices.DeleteFunc(record.every(vocab.CaseID), func(v value) bool { return v.Text() == "" || v.column.Vague || v.column.Inferred && !v.str().Valid })
	if len(rivals)+len(ids) == 0 {
		rivals = record.unexplained(vocab.CaseID, namesFolder)
	}
	if len(rivals) > 0 && agree(rivals, func(a, b value) bool { return f.folderIn(a.Text()) == f.folderIn(b.Text()) }) {
		accept(rivals...)
		return f.folderIn(rivals[0].Text())
	}
	if len(ids) == 0 {
		return ""
	}
	// The id c01 and the attempt 2 may name the folder c01_a002. A case that is only planned has no folder yet.
	accept(ids[0])
	id, attempt := ids[0].Text(), named(vocab.Attempt, record).quiet().count().V
	return cmp.Or(f.folderIn(fmt.Sprintf("%s_a%03d", id, attempt)), f.folderIn(fmt.Sprintf("%s_a%02d", id, attempt)), f.folderIn(fmt.Sprint(id, "_a", attempt)), id)
}

// folderIn returns the case's folder that a path such as /data/result/run/c01 or c01/summary.json names, or "".
func (f *folder) folderIn(text string) string {
	steps := strings.Split(strings.TrimSuffix(strings.TrimSuffix(text, "/"), "/"+vocab.Summary.Name), "/")
	if name := steps[len(steps)-1]; f.modes[name].IsDir() && !strings.Contains(text, "..") {
		return name
	}
	return ""
}
