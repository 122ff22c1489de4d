package pipeline

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"mkcatalog/generator/internal/config"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input"
	"mkcatalog/generator/internal/privacy/secret"
	"mkcatalog/generator/internal/site"
)

// scanned is what is known of a workspace before any case is read.
type scanned struct {
	*input.Workspace
	// published holds the last build's cases, as "<run_id>/<case_id>".
	published []string
	// only is the id of the one run whose cases are read, or empty for all.
	only        string
	siteOptions site.Options
	// last is set once it has been recalled.
	last lastBuild
}

// reads reports whether a run's cases are to be read.
func (s *scanned) reads(runID string) bool { return s.only == "" || s.only == runID }

// scan finds the runs, and the cases that their runners listed.
func scan(ctx context.Context, s *Settings, published []string, only string) (*scanned, error) {
	source := &input.Source{
		FS: s.Source, Config: s.Config, Allowlist: s.allowlist,
		Reserved: site.Reserved, Published: published, Indexed: s.indexedCases,
	}
	workspace, err := input.Scan(ctx, source, s.Jobs)
	if err != nil {
		return nil, s.explainDisk(err)
	}
	if only != "" && workspace.Run(only) == nil {
		return nil, s.noSuchRun(workspace, only)
	}
	markNotes(s, workspace.Notes)
	for _, run := range workspace.Runs {
		markNotes(s, run.NoteFiles)
	}
	options := site.Options{
		Title: s.Config.Title, Author: s.Config.Author, URL: s.Config.URL, Factors: s.Config.Factors,
		Language: s.Config.Language, Synthetic: s.Config.Synthetic,
		KVPath: s.Config.KVPath.Publish, Notes: len(workspace.Notes) > 0,
	}
	if hit, found := secret.ScanString(options.Title); found {
		options.Title = ""
		workspace.Findings = append(workspace.Findings, finding.FieldWithheld.In(config.FileName).With("field", "title").With("rule", hit.Rule))
	}
	return &scanned{Workspace: workspace, published: published, only: only, siteOptions: options}, nil
}

func markNotes(s *Settings, notes []input.Note) {
	for i := range notes {
		notes[i].Markdown = s.redactor.Markdown(notes[i].Markdown)
	}
}

// requireRuns fails before anything is written, even a lock, if there is plainly nothing to read.
func (s *Settings) requireRuns() error {
	const advice = "Name the workspace with --workspace or $MKCATALOG_WORKSPACE, or try `mkcatalog demo DIR`"
	results := s.inWorkspace(input.ResultDir)
	entries, err := fs.ReadDir(s.Source, input.ResultDir)
	switch {
	case !isFolder(s.Workspace):
		return fmt.Errorf("looked for runs in %s, but there is no folder %s.\n%s", results, s.Workspace, advice)
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("looked for runs in %s, but there is no such folder.\n%s", results, advice)
	case err != nil:
		return fmt.Errorf("cannot list %s: %w", results, err)
	case !slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return !e.Type().IsRegular() }):
		return fmt.Errorf("looked for <run_id>/suite_results.json in %s, but it holds no run.\n%s", results, advice)
	}
	return nil
}

func (s *Settings) noSuchRun(workspace *input.Workspace, id string) error {
	for _, skip := range workspace.Skipped {
		if skip.Name == id {
			return fmt.Errorf("%s is not read as a run: %s", finding.Quote(id), skip.Why)
		}
	}
	var ids []string
	for _, run := range slices.Backward(workspace.Runs) {
		ids = append(ids, run.Record.RunID)
	}
	return fmt.Errorf("there is no run %s in %s; the runs are: %s", finding.Quote(id), s.inWorkspace(input.ResultDir), finding.Quote(ids...))
}
