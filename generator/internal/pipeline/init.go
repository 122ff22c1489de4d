package pipeline

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"time"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/durable"
	"mkcatalog/generator/internal/input"
	"mkcatalog/generator/internal/input/plan"
)

// Init writes the manifest of a new run under result/, and returns the run's id. It never overwrites.
func Init(ctx context.Context, s *Settings, request plan.Request) (string, error) {
	request, entries, warnings, err := planEntries(ctx, s, request)
	if err != nil {
		return "", err
	}
	script, err := hashFile(request.Script)
	if err != nil {
		return "", fmt.Errorf("cannot read the runner's script, whose SHA256 the manifest records: %w", err)
	}
	if !isFolder(s.Workspace) {
		return "", fmt.Errorf("there is no folder %s; make it, or name the workspace with --workspace", s.Workspace)
	}
	id, created, err := claimRunID(s, request)
	if err != nil {
		return "", err
	}
	manifest := request.Manifest(script)
	manifest.RunID, manifest.CreatedAt, manifest.Timezone = id, created.Format(time.RFC3339), s.Config.Timezone
	manifest.CreatedBy = input.CreatedByInit
	manifest.Cases = plan.Cases(id, entries, s.Config.BlockTokens)
	dir := filepath.Join(s.Workspace, input.ResultDir, id)
	err = errors.Join(durable.WriteFile(s.Disk, filepath.Join(dir, "manifest.json"), catalog.Encode(manifest)), s.Disk.Sync(filepath.Dir(dir)))
	if err != nil {
		return "", errors.Join(err, durable.RemoveAll(s.Disk, dir))
	}
	for _, warning := range warnings {
		s.warn(warning)
	}
	return id, nil
}

// claimRunID makes the run's folder. Making it is what reserves the id, so a taken second moves on to the next.
func claimRunID(s *Settings, request plan.Request) (id string, created time.Time, err error) {
	results := s.inWorkspace(input.ResultDir)
	if _, err := durable.MkdirAll(s.Disk, results); err != nil {
		return "", created, err
	}
	for created = time.Now().In(s.Config.Zone); ; created = created.Add(time.Second) {
		id = "kv_" + created.Format("20060102_150405") + "_" + request.Sender + "_" + request.Receiver
		err := s.Disk.Mkdir(filepath.Join(results, id))
		if !errors.Is(err, fs.ErrExist) {
			return id, created, err
		}
	}
}

// planEntries checks a request and returns its cases. A repeat of a whole run also gets its empty values filled in.
func planEntries(ctx context.Context, s *Settings, request plan.Request) (_ plan.Request, entries []plan.Entry, warnings []string, err error) {
	if !request.RepeatsWhole() {
		if err := request.Check(); err != nil || request.RepeatOf == "" {
			return request, request.Entries(), nil, err
		}
	}
	run, err := readRun(ctx, s, request.RepeatOf)
	if err != nil {
		return request, nil, nil, err
	}
	if !request.RepeatsWhole() {
		entries, warnings, err = request.RepeatMatrix(originalsIn(run))
		return request, entries, warnings, err
	}
	request, entries, warnings, err = request.RepeatWhole(run.Source.Record, originalsIn(run))
	if err != nil {
		return request, nil, nil, err
	}
	if err := request.Check(); err != nil {
		return request, nil, nil, fmt.Errorf("%w\nGive the flags for what %s does not record", err, request.RepeatOf)
	}
	return request, entries, warnings, nil
}

func readRun(ctx context.Context, s *Settings, runID string) (*Run, error) {
	if err := s.requireRuns(); err != nil {
		return nil, err
	}
	found, err := scan(ctx, s, nil, runID)
	if err != nil {
		return nil, err
	}
	runs, err := inspectCases(ctx, s, found)
	if err != nil {
		return nil, err
	}
	return assemble(s, found, runs).Run(runID), nil
}

// originalsIn returns the attempt that counts for each entry of a run's plan, or for each case of a run without one.
func originalsIn(run *Run) []plan.Original {
	var originals []plan.Original
	for _, attempt := range run.Verdict.Counted {
		original := run.Source.PlanOf(attempt.CaseID)
		if c := attempt.Case; c != nil { // its own files and its corrections say more than the manifest
			original.Plan, original.NominalPct, original.Role = c.Entry.Plan, c.Entry.Metrics.Get(catalog.NominalHitPct), c.Entry.Role
		}
		originals = append(originals, original)
	}
	return originals
}
