package generator

import (
	"context"

	"mkcatalog/generator/internal/input/plan"
	"mkcatalog/generator/internal/pipeline"
)

// ErrInvalidPlan marks an error in the values of a [RunPlan].
var ErrInvalidPlan = plan.ErrInvalid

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
	// Matrix holds SIZE:CONCURRENCY:PERCENT for each case, which :REQUESTS may follow.
	Matrix []string
	// Requests is 0 for as many as each case's concurrency.
	Requests, OutputTokens int64
	// Role is "main" or "control".
	Role string
	// RepeatOf is the id of the run that this one repeats, or empty.
	// With an empty Matrix, the whole plan and every empty value but Script come from that run.
	RepeatOf string
	// Factors holds NAME=VALUE for each of the lab's own conditions, such as rtt_ms=5.
	Factors []string
}

// Init writes the manifest of a new run under result/, and returns the run's id. It never overwrites.
func Init(ctx context.Context, opts Options, run RunPlan) (string, error) {
	s, err := opts.load()
	if err != nil {
		return "", err
	}
	return pipeline.Init(ctx, s, plan.Request(run))
}
