package pipeline

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"path"
	"slices"
	"strings"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/config"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input"
	"mkcatalog/generator/internal/privacy/allowlist"
	"mkcatalog/generator/internal/release/manifest"
	"mkcatalog/generator/internal/site"
)

// resolveNotes follows all references in the lab's notes, and adds their findings to the result.
// It is never cached, since a note may refer to anything. Only the drawing of what it resolved is.
func resolveNotes(ctx context.Context, s *Settings, found *scanned, result *Result, all *analysis.Conclusions) (*site.Notes, error) {
	cases := map[string]*Case{}
	for _, c := range casesOf(result.Runs) {
		cases[c.ref()] = c
	}
	var pictureErr error
	source := &input.Source{FS: s.Source, Config: s.Config, Allowlist: s.allowlist}
	in := site.NoteSources{
		Articles: notesIn(".", found.Notes), OfRun: map[string][]site.Note{}, Intro: s.Config.Intro,
		Conclusions: all, KVPath: s.Config.KVPath.Publish,
		Copied: func(ref, name string) bool {
			c := cases[ref]
			return s.allowlist.File(allowlist.CaseFolder, name) == allowlist.Allowed &&
				slices.ContainsFunc(c.files.Site, func(f manifest.Entry) bool { return f.Path == c.Entry.Path+name })
		},
		Picture: func(runID, name string) ([]byte, string) {
			data, whyNot, err := source.Picture(ctx, runID, name)
			if data != nil && err == nil {
				data, err = s.redactor.File(name, data)
			}
			pictureErr = cmp.Or(pictureErr, err)
			return data, whyNot
		},
	}
	for _, run := range found.Runs {
		if id := run.Record.RunID; found.reads(id) {
			in.OfRun[id] = notesIn(path.Join(input.ResultDir, id), run.NoteFiles)
		} else {
			in.Unread = append(in.Unread, id)
		}
	}
	notes := site.ResolveNotes(in)

	result.Findings = append(result.Findings, notes.Findings[""]...)
	if s.Config.Intro != "" && notes.Intro == nil {
		result.Findings = append(result.Findings, finding.Finding{Code: finding.IntroMissing, File: config.FileName, Subject: finding.Excerpt(s.Config.Intro)})
	}
	for _, run := range result.Runs {
		for _, f := range notes.Findings[run.ID()] {
			f.File = strings.TrimPrefix(f.File, path.Join(input.ResultDir, run.ID())+"/")
			run.Findings = append(run.Findings, f)
		}
	}
	return notes, s.explainDisk(pictureErr)
}

func notesIn(dir string, files []input.Note) []site.Note {
	var notes []site.Note
	for _, file := range files {
		notes = append(notes, site.Note{Name: path.Join(dir, file.Name), Markdown: file.Markdown})
	}
	return notes
}

// notesGroups makes the method page, the articles' pages, and the pictures that any note shows.
func notesGroups(pages *site.Site, notes *site.Notes) []pageGroup {
	groups := []pageGroup{{"articles", notes.Articles, func() (newFiles, error) {
		method, methodErr := pages.Method()
		articles, err := pages.NotePages(notes.Articles)
		return newFiles{site: append(method, articles...)}, errors.Join(methodErr, err)
	}}}
	for _, name := range slices.Sorted(maps.Keys(notes.Pictures)) {
		groups = append(groups, pageGroup{"picture", name, func() (newFiles, error) {
			return newFiles{site: []site.Output{{Path: name, Data: notes.Pictures[name]}}}, nil
		}})
	}
	return groups
}
