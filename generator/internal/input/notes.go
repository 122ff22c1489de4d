package input

import (
	"fmt"
	"io/fs"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/privacy/allowlist"
	"mkcatalog/generator/internal/privacy/secret"
	"mkcatalog/generator/internal/text/charset"
)

// Note is a Markdown file that may be published.
type Note struct {
	// Name is the path from the workspace.
	Name     string
	Markdown []byte
}

// notes returns the allowed Markdown of the workspace or of a run.
func (f *folder) notes(scope allowlist.Scope) ([]Note, error) {
	var names []string
	f.modes = map[string]fs.FileMode{}
	err := f.src.walk(f.dir, "", scope, func(name string, entry fs.DirEntry) error {
		if f.src.wants(scope, name, entry) {
			names, f.modes[name] = append(names, name), entry.Type()
		}
		return nil
	})
	if err != nil {
		return nil, fmt.Errorf("looking for notes: %w", err)
	}
	var notes []Note
	for _, name := range f.publishable(names) {
		text, err := f.vetted(name)
		if err != nil {
			return nil, err
		}
		if len(text) > 0 {
			notes = append(notes, Note{name, text})
		}
	}
	return notes, nil
}

// vetted returns an allowed file other than a table as it may be published, or nil.
func (f *folder) vetted(name string) ([]byte, error) {
	onDisk, err := f.readAll(name)
	if onDisk == nil {
		return nil, err
	}
	data, withheld := onDisk, finding.FileWithheld.In(name)
	if allowlist.IsText(name) {
		text, encoding := charset.Decode(data)
		if line := mixedEncodingLine(onDisk, text, encoding); line > 0 {
			f.add(withheld.At(line).With("rule", "mixed-encoding").Found("save it as UTF-8"))
			return nil, nil
		}
		data = text
	}
	clean, refusal := allowlist.Vet(name, data)
	switch {
	case refusal == nil:
		return clean, nil
	case f.src.Allowlist.Overrules(refusal, name, onDisk):
		return data, nil
	}
	f.add(withheld.At(refusal.Line).With("rule", refusal.Rule))
	return nil, nil
}

// mixedEncodingLine returns the line at which a text shows that it mixes encodings, or 0. Such a text comes out
// partly garbled, and a garbled password would escape the scan. UTF-8 can pass for GB18030 without any invalid byte,
// so a secret that shows only in the bytes on disk counts too.
func mixedEncodingLine(onDisk, text []byte, encoding charset.Encoding) int {
	line := charset.GarbledLine(text, encoding)
	if line > 0 || encoding != charset.GB18030 || secret.In(string(text)) {
		return line
	}
	hit, _ := secret.Scan(onDisk)
	return hit.Line
}
