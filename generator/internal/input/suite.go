package input

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/text/jsondoc"
	"mkcatalog/generator/internal/text/number"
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
	lists := []*jsondoc.Value{root}
	switch {
	case root == nil:
		lists = nil
	case root.Is(jsondoc.Object):
		lists = f.recordsIn(root)
	case root.IsScalar() || root.Is(jsondoc.Null):
		f.add(finding.FileUnreadable.In(file.Name).At(root.Line()).Found("it should hold a list of records"))
		lists = nil
	}
	listed := f.caseEntries(vocab.SuiteRecord, lists...)
	hasRecords := slices.ContainsFunc(lists, func(list *jsondoc.Value) bool { return !list.IsEmpty() })
	if lists == nil || hasRecords && len(listed) == 0 {
		r.Unreadable = true
	}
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
	top := f.bindLeaves(vocab.SuiteResults, leaves)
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
		if attempts := f.attemptsIn(record); !f.modes[entry.id].IsDir() && len(attempts) > 0 {
			return attempts
		}
		entry.rejected = record.isRejected()
	}
	if entry.id == "" {
		record.missing(vocab.CaseID)
	}
	return []caseEntry{entry}
}

// attemptsIn reads a record's list of attempts. One without a verdict of its own failed if it was followed by another.
func (f *folder) attemptsIn(record *object) []caseEntry {
	var entries []caseEntry
	for _, l := range record.leaves {
		if l.value.Is(jsondoc.Array) && vocab.Fold(l.name) == "attempts" {
			entries = f.caseEntries(vocab.SuiteRecord, l.value)
		}
	}
	for i := range entries {
		entries[i].rejected = entries[i].rejected || i < len(entries)-1 || record.isRejected()
	}
	return entries
}

// caseID prefers the value that names a folder, also by its path: "case" may be a mere index.
func (f *folder) caseID(record *object) string {
	exact := allNamed(vocab.CaseID, record)
	for _, v := range exact {
		if name := f.folderIn(v.Text()); name != "" {
			return name
		}
	}
	namesFolder := func(v value) bool { return f.folderIn(v.str().V) != "" }
	rivals := worded(vocab.CaseID, namesFolder, record)
	ids := append(exact, worded(vocab.CaseID, func(v value) bool { return v.str().Valid && !v.column.Vague }, record)...)
	if len(rivals)+len(ids) == 0 {
		rivals = record.unexplained(vocab.CaseID, namesFolder)
	}
	if len(rivals) > 0 && agree(rivals, func(a, b value) bool { return f.folderIn(a.Text()) == f.folderIn(b.Text()) }) {
		accept(rivals...)
		return f.folderIn(rivals[0].Text())
	}
	// A case that is only planned has no folder yet.
	for _, v := range ids {
		if id := v.Text(); id != "" {
			accept(v)
			return cmp.Or(f.folderOfAttempt(id, named(vocab.Attempt, record).quiet().count().V), id)
		}
	}
	return ""
}

// folderIn returns the case's folder that a path such as /data/result/run/c01 or c01/summary.json names, or "".
func (f *folder) folderIn(text string) string {
	steps := strings.Split(strings.TrimSuffix(strings.TrimSuffix(text, "/"), "/"+vocab.Summary.Name), "/")
	if name := steps[len(steps)-1]; f.modes[name].IsDir() && !strings.Contains(text, "..") {
		return name
	}
	return ""
}

// folderOfAttempt returns the folder c01_a002 for the id c01 and the attempt 2, or "".
func (f *folder) folderOfAttempt(id string, attempt int64) string {
	if attempt == 0 {
		return ""
	}
	for _, name := range slices.Sorted(maps.Keys(f.modes)) {
		digits, isAttempt := strings.CutPrefix(name, id+"_a")
		if n, status := number.Int([]byte(digits), number.DecimalPoint); isAttempt && status == number.OK && n == attempt {
			return name
		}
	}
	return ""
}
