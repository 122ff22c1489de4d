package generator

import (
	"context"

	"mkcatalog/generator/internal/demo"
)

// WriteDemo writes a seeded synthetic workspace into dir, ready for [Build]. With rounds 0 it has the shape of the
// lab's history; otherwise it holds that many benchmark rounds of about 200 MB each.
// It can be run again, and refuses a folder that holds anything else.
func WriteDemo(ctx context.Context, dir string, rounds int) error {
	return demo.Write(ctx, dir, demo.Options{Rounds: rounds})
}
