package input

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/lang"
	"mkcatalog/generator/internal/privacy/allowlist"
	"mkcatalog/generator/internal/privacy/secret"
	"mkcatalog/generator/internal/text/charset"
)

const notesDir = "notes"

// Note is a Markdown file that may be published.
type Note struct {
	// Name is the path from the workspace, or for a run's note from the run's folder.
	Name     string
	Markdown []byte
}

// notes returns the allowed Markdown of the workspace or of a run.
func (f *folder) notes(scope allowlist.Scope) ([]Note, error) {
	var names []string
	f.modes = map[string]fs.FileMode{}
	if scope == allowlist.Workspace {
		f.rules = f.src.Config.RulesFor("", "")
	}
	err := f.src.walk(f.dir, "", scope, func(name string, entry fs.DirEntry) error {
		if f.src.wants(scope, name, entry) && !allowlist.IsPicture(name) {
			names, f.modes[name] = append(names, name), entry.Type()
		} else if scope == allowlist.Workspace && strings.HasPrefix(name+"/", notesDir+"/") {
			return f.warnOfUnlistedNotes(name, entry)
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

// warnOfUnlistedNotes names the Markdown at or below a path that the allowlist neither lists nor denies.
func (f *folder) warnOfUnlistedNotes(name string, entry fs.DirEntry) error {
	if isLeftover(entry.Name()) || f.ignores(name) || f.src.Allowlist.File(allowlist.Workspace, name) == allowlist.Denied {
		return nil
	}
	if !entry.IsDir() {
		if allowlist.IsMarkdown(name) {
			f.findings = append(f.findings, finding.NoteUnlisted.In(finding.Excerpt(strings.ToValidUTF8(name, "?"))).At(1))
		}
		return nil
	}
	entries, err := fs.ReadDir(f.src.FS, name)
	for _, inner := range entries {
		err = errors.Join(err, f.warnOfUnlistedNotes(path.Join(name, inner.Name()), inner))
	}
	return err
}

// Picture returns a picture for a note to show, or else why it may not be published.
// name is a path from the run's folder, or from the workspace where runID is empty.
func (s *Source) Picture(ctx context.Context, runID, name string) (data []byte, whyNot string, err error) {
	f, scope := folder{ctx: ctx, src: s, dir: ".", modes: map[string]fs.FileMode{}, rules: s.Config.RulesFor(runID, "")}, allowlist.Workspace
	if runID != "" {
		f.dir, scope = path.Join(ResultDir, runID), allowlist.RunFolder
	}
	if !allowlist.IsPicture(name) {
		return nil, "a picture must be PNG, JPEG, WebP or SVG", nil
	}
	if s.Allowlist.File(scope, name) != allowlist.Allowed {
		return nil, "the allowlist does not admit it; the built-in one admits the pictures under notes/", nil
	}
	if f.ignores(name) {
		return nil, "ignore: in mkcatalog.yaml names it", nil
	}
	// Going down by listings follows no link, and heeds letter case on any disk.
	dir := f.dir
	for part := range strings.SplitSeq(name, "/") {
		if why := whyUnsafe(part); why != "" {
			return nil, why, nil
		}
		entries, err := fs.ReadDir(s.FS, dir)
		at := slices.IndexFunc(entries, func(e fs.DirEntry) bool { return e.Name() == part })
		dir = path.Join(dir, part)
		switch {
		case at >= 0 && !entries[at].IsDir() && !entries[at].Type().IsRegular():
			return nil, notFollowed, nil
		case at < 0 || entries[at].IsDir() == (dir == path.Join(f.dir, name)):
			return nil, "there is no file " + finding.Quote(path.Join(f.dir, name)), err
		}
	}
	f.modes[name] = 0
	if data, err = f.vetted(name); len(f.findings) > 0 {
		return nil, strings.TrimSuffix(f.findings[0].Text(lang.English), "."), err
	}
	if data == nil {
		whyNot = "the file is empty"
	}
	return data, whyNot, err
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
	refusal := allowlist.Vet(name, data)
	if refusal == nil || f.src.Allowlist.Overrules(refusal, name, onDisk) {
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
