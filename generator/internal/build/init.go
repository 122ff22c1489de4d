package build

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"time"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/durable"
	"mkcatalog/generator/internal/input"
	"mkcatalog/generator/internal/input/plan"
)

// Init writes the manifest of a new run under result/, and returns the run's id. It never overwrites.
func Init(ctx context.Context, s *Settings, request plan.Request) (string, error) {
	matrix, err := request.Check()
	if err != nil {
		return "", err
	}
	matrix.BlockTokens = s.Config.BlockTokens
	script, err := hashFile(request.Script)
	if err != nil {
		return "", fmt.Errorf("cannot read the runner's script, whose SHA256 the manifest records: %w", err)
	}
	if !isFolder(s.Workspace) {
		return "", fmt.Errorf("there is no folder %s; make it, or name the workspace with --workspace", s.Workspace)
	}
	if request.RepeatOf != "" {
		matrix.Originals, err = findOriginals(ctx, s, request.RepeatOf, matrix.Cells)
		if err != nil {
			return "", err
		}
	}
	id, created, err := claimRunID(s, request)
	if err != nil {
		return "", err
	}
	manifest := request.Manifest(script)
	manifest.RunID, manifest.CreatedAt, manifest.Timezone = id, created.Format(time.RFC3339), s.Config.Timezone
	manifest.Cases = matrix.Cases(id)
	dir := filepath.Join(s.Workspace, input.ResultDir, id)
	err = errors.Join(durable.WriteFile(s.Disk, filepath.Join(dir, "manifest.json"), catalog.Encode(manifest)), s.Disk.Sync(filepath.Dir(dir)))
	if err != nil {
		return "", errors.Join(err, durable.RemoveAll(s.Disk, dir))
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

// findOriginals finds the case of an earlier run that each cell repeats, by the ids of its listed or planned cases.
func findOriginals(ctx context.Context, s *Settings, runID string, cells []plan.Cell) (map[plan.Cell]string, error) {
	if err := s.requireRuns(); err != nil {
		return nil, err
	}
	found, err := scan(ctx, s, nil, runID)
	if err != nil {
		return nil, err
	}
	run := found.Run(runID)
	var ids []string
	for _, c := range run.Cases {
		ids = append(ids, c.ID)
	}
	originals := map[plan.Cell]string{}
	for _, id := range slices.Concat(ids, run.Planned) {
		tokens, concurrency, pct := input.PlanFromID(id)
		cell := plan.Cell{InputTokens: tokens.V, Concurrency: concurrency.V, NominalPct: int64(pct.V)}
		originals[cell] = cmp.Or(originals[cell], catalog.Ref(runID, id))
	}
	for _, cell := range cells {
		if originals[cell] == "" {
			return nil, fmt.Errorf("%s has no case %s:%d:%d to repeat; plan that one in a run of its own",
				runID, catalog.SizeLabel(cell.InputTokens), cell.Concurrency, cell.NominalPct)
		}
	}
	return originals, nil
}
