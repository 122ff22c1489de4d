package input

import (
	"cmp"
	"path"
	"slices"
	"strings"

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
	records, err := f.parse(file)
	if top := f.bind(file, records); top != nil {
		records = f.recordsIn(records, top)
	}
	if records != nil && !records.Is(jsondoc.Array) && !records.Is(jsondoc.Object) {
		f.add(finding.FileUnreadable.In(file.Name).At(int(records.Line)).Found("it should hold a list of records"))
		records = nil
	}
	listed := f.caseEntries(vocab.SuiteRecord, records)
	if records == nil || len(records.Items) > 0 && len(listed) == 0 {
		r.Unreadable = true
	}
	return listed, err
}

// recordsIn finds the records in a suite_results.json that is an object, or returns nil.
func (f *folder) recordsIn(root *jsondoc.Value, top *object) *jsondoc.Value {
	for _, v := range top.all(vocab.Records) {
		if !v.IsScalar() { // "cases" may be their number
			return v.Value
		}
	}
	if slices.ContainsFunc(root.Items, func(item jsondoc.Value) bool { return item.Is(jsondoc.Object) && f.modes[item.Name].IsDir() }) {
		f.reading(vocab.SuiteResults.Name).Unknown = nil
		return root
	}
	top.missing(vocab.Records)
	return nil
}

// caseEntries reads a list of records or of ids, or an object of records by id. A later record of a case replaces an earlier one.
func (f *folder) caseEntries(file *vocab.Schema, records *jsondoc.Value) []caseEntry {
	if records == nil {
		return nil
	}
	var listed []caseEntry
	positions := map[string]int{}
	for i := range records.Items {
		l := f.caseEntry(file, &records.Items[i])
		if l.id == "" {
			continue
		}
		if at, seen := positions[l.id]; seen {
			listed[at] = l
		} else {
			positions[l.id], listed = len(listed), append(listed, l)
		}
	}
	return listed
}

func (f *folder) caseEntry(file *vocab.Schema, item *jsondoc.Value) caseEntry {
	if item.Is(jsondoc.String) && item.Name == "" {
		return caseEntry{id: item.Text}
	}
	l := caseEntry{id: item.Name, record: item}
	record := f.bind(file, item)
	if record == nil {
		if file == vocab.SuiteRecord {
			f.add(finding.ValueUnreadable.In(file.Name).At(int(item.Line)).With("field", vocab.Records.Name).With("count", 1).
				Found("a record should be an object, in { }"))
		}
		return caseEntry{}
	}
	l.id = cmp.Or(f.caseID(record), l.id)
	if l.id == "" {
		record.missing(vocab.CaseID)
	}
	if file == vocab.SuiteRecord {
		l.rejected = record.get(vocab.Accepted).flag().Is(false) || record.get(vocab.RecordStatus).failing()
		if !l.rejected {
			record.suspectRejection()
		}
	}
	return l
}

// caseID prefers the spelling that names a folder, also by its path: "case" may be a mere index.
func (f *folder) caseID(record *object) string {
	var first string
	for _, v := range record.all(vocab.CaseID) {
		if name := path.Base(v.Text); v.IsScalar() && f.modes[name].IsDir() && !strings.Contains(v.Text, "..") {
			return name
		}
		first = cmp.Or(first, v.Text)
	}
	return first
}

// suspectRejection warns of a record with, say, `"ok": false`. That is only our guess, so it excludes nothing.
func (o *object) suspectRejection() {
	for _, i := range o.binding.Unknown {
		if name, v := o.binding.Names[i], o.values[i]; v.Is(jsondoc.Bool) && v.Text == "false" && vocab.WarmupValidation.Field(name) != nil {
			f := o.binding.MissingBut(vocab.Accepted, name).At(int(v.Line)).Found("%s is false", finding.Quote(name))
			f.Code = finding.AcceptanceUnclear
			o.folder.add(f)
		}
	}
}

// failing reports whether a record's status says that the case failed. A status that is not understood does not.
func (v value) failing() bool {
	if v.text() == "" {
		return false
	}
	code, status := number.Int(v.digits(), number.DecimalPoint)
	meaning := v.owner.folder.src.Config.Values.Meaning(vocab.Status, v.Text)
	if meaning == "" && status != number.Missing && (status != number.OK || code > 0) {
		v.reportWord()
	}
	return meaning == vocab.Failed || meaning == "" && code < 0
}
