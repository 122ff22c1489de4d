package input

import (
	"slices"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/vocab"
)

// Candidates are the names in one of a case's files that might be a field.
type Candidates struct {
	File  string
	Names []string
	// Line is the entry of mkcatalog.yaml that would map them.
	Line finding.Mapping
}

// Candidates returns the names that were not read, and might be a metric or a field of the plan, from the first file that has any.
func (c *Contents) Candidates(name string) (Candidates, bool) {
	objects := []*object{c.documents.files[vocab.Summary], c.documents.files[vocab.RunMetadata], c.documents.planned,
		c.documents.files[vocab.TransferTiming], c.documents.record}
	for _, o := range slices.DeleteFunc(objects, func(o *object) bool { return o == nil }) {
		field := o.binding.File.Field(name)
		if field == nil || field.Type == vocab.Text {
			continue
		}
		if names := o.candidates(field); len(names) > 0 {
			found := Candidates{File: o.binding.File.Name, Line: o.binding.NameMapping(field, names...)}
			for _, candidate := range names {
				found.Names = append(found.Names, finding.Excerpt(candidate))
			}
			return found, true
		}
	}
	return Candidates{}, false
}
