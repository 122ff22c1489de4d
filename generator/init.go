package generator

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"time"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/durable"
	"mkcatalog/generator/internal/input"
	"mkcatalog/generator/internal/input/plan"
	"mkcatalog/generator/internal/null"
)

// ErrInvalidPlan marks an error in the values of a [RunPlan].
var ErrInvalidPlan = errors.New("invalid plan")

// RunPlan describes a run that has yet to be measured.
type RunPlan struct {
	Title string
	// Network is the declared link condition, such as 10G, and ConditionSource says who declared it.
	Network, ConditionSource string
	// Sender holds the KV, and Receiver fetches it.
	Sender, Receiver, Client, Master string
	Model, ModelRevision             string
	Image, Protocol                  string
	// Script is the path of the runner, whose SHA256 is recorded.
	Script string
	// Matrix holds SIZE:CONCURRENCY:PERCENT for each case.
	Matrix []string
	// Requests is 0 for as many as each case's concurrency.
	Requests, OutputTokens int64
	// Role is "main" or "control".
	Role string
	// RepeatOf is the id of the run that this one repeats, or empty.
	RepeatOf string
}

// Init writes the manifest of a new run under result/, and returns the run's id. It never overwrites.
func Init(ctx context.Context, opts Options, run RunPlan) (string, error) {
	p, err := newPipeline(opts)
	if err != nil {
		return "", err
	}
	matrix, err := run.matrix()
	if err != nil {
		return "", fmt.Errorf("%w: %w", ErrInvalidPlan, err)
	}
	matrix.BlockTokens = p.config.BlockTokens
	script, err := hashFile(run.Script)
	if err != nil {
		return "", fmt.Errorf("cannot read the runner's script, whose SHA256 the manifest records: %w", err)
	}
	if !isFolder(p.Workspace) {
		return "", fmt.Errorf("there is no folder %s; make it, or name the workspace with --workspace", p.Workspace)
	}
	if run.RepeatOf != "" {
		if matrix.Originals, err = p.originals(ctx, run.RepeatOf, matrix.Cells); err != nil {
			return "", err
		}
	}
	id, created, err := p.claimRunID(run)
	if err != nil {
		return "", err
	}
	manifest := run.manifest(script)
	manifest.RunID, manifest.CreatedAt, manifest.Timezone = id, created.Format(time.RFC3339), p.config.Timezone
	manifest.Cases = matrix.Cases(id)
	dir := filepath.Join(p.Workspace, input.ResultDir, id)
	if err := errors.Join(durable.WriteFile(p.fs, filepath.Join(dir, "manifest.json"), catalog.Encode(manifest)), p.fs.Sync(filepath.Dir(dir))); err != nil {
		return "", errors.Join(err, durable.RemoveAll(p.fs, dir))
	}
	return id, nil
}

var hostID = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9.-]{0,62}$`)

func (r RunPlan) matrix() (plan.Matrix, error) {
	m := plan.Matrix{Requests: r.Requests, OutputTokens: r.OutputTokens, Role: r.Role}
	var errs []error
	require := func(ok bool, format string, args ...any) {
		if !ok {
			errs = append(errs, fmt.Errorf(format, args...))
		}
	}
	for _, text := range [][2]string{
		{"title", r.Title}, {"network", r.Network}, {"condition source", r.ConditionSource},
		{"model", r.Model}, {"model revision", r.ModelRevision}, {"image", r.Image}, {"protocol", r.Protocol},
	} {
		require(text[1] != "", "the %s is empty, and the manifest must record it", text[0])
	}
	for _, host := range []string{r.Sender, r.Receiver, r.Client, r.Master} {
		require(hostID.MatchString(host), "host %q is not a short name such as 156", host)
	}
	require(r.Role == catalog.Main || r.Role == catalog.Control, "role %q is not main or control", r.Role)
	require(r.Requests >= 0 && r.OutputTokens > 0, "requests and output tokens must be positive")
	require(len(r.Matrix) > 0, "the matrix is empty")
	for _, text := range r.Matrix {
		cell, err := plan.ParseCell(text)
		m.Cells, errs = append(m.Cells, cell), append(errs, err)
	}
	return m, errors.Join(errs...)
}

func (r RunPlan) manifest(scriptSHA256 string) plan.Manifest {
	return plan.Manifest{
		SchemaVersion: plan.SchemaVersion, CreatedBy: input.CreatedByInit, Title: r.Title, Role: r.Role,
		Network: catalog.Network{Label: null.Of(r.Network), Source: null.Of(r.ConditionSource)},
		Conditions: catalog.Conditions{
			Hosts: catalog.Hosts{Client: null.Of(r.Client), Warmup: null.Of(r.Sender), Benchmark: null.Of(r.Receiver), Master: null.Of(r.Master)},
			Model: catalog.Model{Name: null.Of(r.Model), Revision: null.Of(r.ModelRevision)},
			Image: null.Of(r.Image), ScriptSHA256: null.Of(scriptSHA256), Protocol: null.Of(r.Protocol),
		},
		ClockOffsets: map[string]catalog.ClockOffset{r.Client: {}, r.Sender: {}, r.Receiver: {}, r.Master: {}},
	}
}

// claimRunID makes the run's folder. Making it is what reserves the id, so a taken second moves on to the next.
func (p *pipeline) claimRunID(run RunPlan) (id string, created time.Time, err error) {
	results := p.inWorkspace(input.ResultDir)
	if _, err := durable.MkdirAll(p.fs, results); err != nil {
		return "", created, err
	}
	for created = time.Now().In(p.config.Zone); ; created = created.Add(time.Second) {
		id = "kv_" + created.Format("20060102_150405") + "_" + run.Sender + "_" + run.Receiver
		if err := p.fs.Mkdir(filepath.Join(results, id)); !errors.Is(err, fs.ErrExist) {
			return id, created, err
		}
	}
}

// originals finds the case of an earlier run that each cell repeats, by the ids of its listed or planned cases.
func (p *pipeline) originals(ctx context.Context, runID string, cells []plan.Cell) (map[plan.Cell]string, error) {
	p.only = runID
	if err := p.requireRuns(); err != nil {
		return nil, err
	}
	if err := p.scan(ctx); err != nil {
		return nil, err
	}
	run := p.workspace.Run(runID)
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
