package workspace

import (
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/jsondoc"
	"mkcatalog/generator/internal/number"
	"mkcatalog/generator/internal/vocab"
)

// listing is a case's entry in a run's file: the plan, or the runner's results.
type listing struct {
	id       string
	record   *jsondoc.Value
	rejected bool
}

// readSuite returns the cases that the runner listed.
func (r *Run) readSuite(f *folder) ([]listing, error) {
	file := vocab.SuiteResults
	if !f.has(file.Name) {
		return nil, nil
	}
	records, err := f.parse(file)
	if top := f.bind(file, records); top != nil {
		if records = top.get(vocab.Records).Value; records == nil {
			top.missing(vocab.Records)
		}
	}
	if records != nil && !records.Is(jsondoc.Array) && !records.Is(jsondoc.Object) {
		f.add(finding.FileUnreadable.In(file.Name).At(int(records.Line)).Found("it should hold a list of records"))
		records = nil
	}
	listed := f.listings(file, records)
	if records == nil || len(records.Items) > 0 && len(listed) == 0 {
		r.Unreadable = true
	}
	return listed, err
}

// listings reads a list of records or of ids, or an object of records by id. A later record of a case replaces an earlier one.
func (f *folder) listings(file *vocab.File, records *jsondoc.Value) []listing {
	if records == nil {
		return nil
	}
	var listed []listing
	positions := map[string]int{}
	for i := range records.Items {
		l := f.listing(file, &records.Items[i])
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

func (f *folder) listing(file *vocab.File, item *jsondoc.Value) listing {
	if item.Is(jsondoc.String) && item.Name == "" {
		return listing{id: item.Text}
	}
	l := listing{id: item.Name, record: item}
	record := f.bind(file, item)
	if record == nil {
		if file == vocab.SuiteResults {
			f.add(finding.ValueUnreadable.In(file.Name).At(int(item.Line)).With("field", vocab.Records.Name).With("count", 1).
				Found("a record should be an object, in { }"))
		}
		return listing{}
	}
	if id := record.get(vocab.CaseID); id.IsScalar() {
		l.id = id.Text
	} else if l.id == "" {
		record.missing(vocab.CaseID)
	}
	l.rejected = record.get(vocab.Accepted).flag().Is(false) || record.get(vocab.RecordStatus).failing()
	return l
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
