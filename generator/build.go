package generator

import (
	"context"

	"mkcatalog/generator/internal/pipeline"
)

// Build publishes the workspace's accepted cases: it updates the index and the site, and writes
// publish_ready.json last. If it fails before that commit, both are as they were.
// The report says what was found even then.
func Build(ctx context.Context, opts Options) (Report, error) {
	s, result, err := pipeline.Build(ctx, opts.forPipeline(), "")
	if s == nil {
		return Report{}, err
	}
	return reportOf(s, result), err
}
