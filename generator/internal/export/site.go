// Package export turns a run, a case or a note of a built site into one file: an offline page, or a trace for Perfetto.
//
// It reads only the site, and only files that the site's manifest vouches for. So it can disclose nothing
// that is not published. [Open] verifies the site and finds the subject, and [Subject.HTML] or [Subject.Perfetto] writes it.
package export

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/digest"
	"mkcatalog/generator/internal/durable"
	"mkcatalog/generator/internal/privacy/allowlist"
	"mkcatalog/generator/internal/release/manifest"
	"mkcatalog/generator/internal/release/survey"
	"mkcatalog/generator/internal/site"
)

// Subject is a run, a case or a note in a verified site.
type Subject struct {
	dir      string
	manifest manifest.Manifest
	// folder holds the subject's page.
	folder string
	// runID is empty for a note.
	runID string
	// caseID is empty for a run, and caseIDs then lists its cases.
	caseID  string
	caseIDs []string
	// language is the one that a note's name asks for, as in "x.en.md", or empty.
	language string
}

// Open verifies the site in dir, and finds "<run_id>", "<run_id>/<case_id>" or "notes/<name>" in it.
func Open(ctx context.Context, dir, ref string) (*Subject, error) {
	resolved, err := filepath.EvalSymlinks(dir) // Once, so that a switch meanwhile cannot mix two releases.
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("there is no site in %s; run mkcatalog build, or name a copy of the site with --site", dir)
	} else if err != nil {
		return nil, err
	}
	s := &Subject{dir: resolved}
	_, problems, err := manifest.Verify(ctx, resolved)
	if err != nil {
		return nil, err
	}
	if len(problems) == 0 {
		s.manifest, problems = manifest.Read(resolved)
	}
	if len(problems) > 0 {
		return nil, fmt.Errorf("%s does not verify, so nothing was exported; build it or copy it again:\n%w", dir, problems)
	}
	s.runID, s.caseID = catalog.SplitRef(strings.TrimSuffix(ref, "/"))
	return s, s.find()
}

// find checks that the subject is published, and lists its run's cases.
func (s *Subject) find() error {
	data, err := s.read(manifest.CatalogName)
	if err != nil {
		return err
	}
	listed, err := manifest.ParseCatalog(data)
	if err != nil {
		return err
	}
	if s.runID == "notes" && s.caseID != "" && !slices.Contains(listed.Cases, catalog.Ref(s.runID, s.caseID)) {
		return s.findNote(s.caseID)
	}
	s.folder = path.Join(catalog.RunPath(s.runID), s.caseID) + "/"
	if !slices.Contains(listed.RunIDs, s.runID) {
		return fmt.Errorf("the site has no run %q. Its runs are:\n%s", s.runID, manifest.Indent(listed.RunIDs))
	}
	for _, ref := range listed.Cases {
		if caseID, inRun := strings.CutPrefix(ref, s.runID+"/"); inRun {
			s.caseIDs = append(s.caseIDs, caseID)
		}
	}
	switch ref := catalog.Ref(s.runID, s.caseID); {
	case s.caseID == "" || slices.Contains(s.caseIDs, s.caseID):
		return nil
	case slices.Contains(listed.Withdrawn, ref):
		return fmt.Errorf("%s was withdrawn, so the site holds nothing of it to export", ref)
	case slices.Contains(listed.Excluded, ref):
		return fmt.Errorf("%s is excluded from the site; the run's page says why", ref)
	case len(s.caseIDs) == 0:
		return fmt.Errorf("the run %s has no published case", s.runID)
	}
	return fmt.Errorf("the run %s has no case %q. Its cases are:\n%s", s.runID, s.caseID, manifest.Indent(s.caseIDs))
}

// findNote takes a note's name under notes/, with or without its extension.
func (s *Subject) findNote(name string) error {
	file := name
	if !allowlist.IsMarkdown(name) {
		file += ".md"
	}
	s.language = strings.TrimPrefix(path.Ext(strings.TrimSuffix(file, path.Ext(file))), ".")
	s.runID, s.caseID, s.folder = "", "", "notes/"+site.NoteFolder(file)+"/"
	if s.has(s.folder + "index.html") {
		return nil
	}
	var notes []string
	for _, page := range slices.Sorted(maps.Keys(s.manifest.Sums)) {
		if folder, isPage := strings.CutSuffix(page, "/index.html"); isPage && path.Dir(folder) == "notes" {
			notes = append(notes, folder)
		}
	}
	if len(notes) == 0 {
		return errors.New("the site has no notes; write one under notes/ in the workspace, and build")
	}
	return fmt.Errorf("the site has no note %q. Its notes are:\n%s", name, manifest.Indent(notes))
}

// Version returns the version of the site.
func (s *Subject) Version() string { return s.manifest.Marker.Version }

// has reports whether the site holds a file.
func (s *Subject) has(name string) bool { return s.manifest.Sums[name] != "" }

// read returns a file of the site, provided that no build has replaced it since it was verified.
func (s *Subject) read(name string) ([]byte, error) {
	if !s.has(name) {
		return nil, fmt.Errorf("the site has no %s", name)
	}
	data, err := survey.ReadFile(filepath.Join(s.dir, name))
	if err == nil && digest.Of(data) != s.manifest.Sums[name] {
		return nil, fmt.Errorf("%s changed during the export; run it again when the build has finished", name)
	}
	return data, err
}

// Save creates or replaces a file outside the site with what write gives it. After an error, the path is as it was.
func (s *Subject) Save(path string, write func(io.Writer) error) error {
	folder, _ := filepath.EvalSymlinks(filepath.Dir(path))
	if info, err := os.Stat(folder); err != nil || !info.IsDir() {
		return fmt.Errorf("cannot write %s, because there is no folder %s", path, filepath.Dir(path))
	}
	root, _ := os.Stat(s.dir)
	for folder, _ = filepath.Abs(folder); folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		if info, _ := os.Stat(folder); os.SameFile(root, info) {
			return fmt.Errorf("%s is inside the site, which would then no longer verify; write it somewhere else", path)
		}
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("%s is a folder or a device; name the file to write", path)
	}
	return durable.Replace(durable.OS, path, func(temp string) error {
		file, err := durable.OS.Create(temp)
		if err != nil {
			return fmt.Errorf("cannot write %s: %w", path, err)
		}
		out := bufio.NewWriter(file)
		return errors.Join(write(out), out.Flush(), file.Close())
	})
}
