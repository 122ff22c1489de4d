package generator

import (
	"context"

	"mkcatalog/generator/internal/pipeline"
)

// KVPath returns the KV path page as one self-contained HTML file, and writes nothing.
// Its samples come from the workspace's cases, or in a folder without result/ from the topology's own figures.
func KVPath(ctx context.Context, opts Options) ([]byte, error) {
	s, err := opts.load()
	if err != nil {
		return nil, err
	}
	return pipeline.KVPath(ctx, s)
}
