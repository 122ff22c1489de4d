package host

import (
	"context"
	"fmt"
	"slices"

	"mkcatalog/generator/internal/durable"
	"mkcatalog/generator/internal/release/manifest"
)

// Rollback verifies the previous release and makes it live again.
// The version it replaces is rejected: [Switch] does not put it back unless forced.
func Rollback(ctx context.Context, fsys durable.FS, root string) (Result, error) {
	return run(ctx, fsys, root, "rollback", func(h *host) error { return h.rollback(ctx) })
}

func (h *host) rollback(ctx context.Context) error {
	previous := h.status.previous()
	if previous == "" {
		return fmt.Errorf("%s keeps no earlier release to return to", h.root)
	}
	marker, problems, err := manifest.Verify(ctx, releaseDir(h.root, previous))
	if err != nil {
		return err
	} else if len(problems) > 0 {
		return fmt.Errorf("the previous release is damaged; delete %s to go further back, or switch to a good copy with --allow-older:\n%w",
			releaseDir(h.root, previous), problems)
	}
	// The rejection is saved first, or a kill in between would let cron put the version straight back.
	before := slices.Clone(h.status.Rejected)
	if h.status.Live != "" {
		h.status.Rejected = append(h.status.Rejected, h.status.Live)
	}
	if err = h.status.save(h.fsys, h.root); err == nil {
		err = h.activate(previous)
	}
	if err != nil {
		h.status.Rejected = before
	}
	h.result.Live = marker
	return err
}
