package host

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"mkcatalog/generator/internal/durable"
	"mkcatalog/generator/internal/release/manifest"
)

// RollbackOptions are those of [Rollback]. Package generator describes them.
type RollbackOptions struct {
	Root, To             string
	Hold, AllowRepublish bool
}

// Rollback verifies a kept release and makes it live again.
// The versions that were live after it are rejected: [Switch] does not put them back unless forced.
func Rollback(ctx context.Context, fsys durable.FS, opts RollbackOptions) (Result, error) {
	return run(ctx, fsys, opts.Root, "rollback", func(h *host) error { return h.rollback(ctx, opts) })
}

func (h *host) rollback(ctx context.Context, opts RollbackOptions) error {
	target, err := h.chooseRelease(opts.To)
	if err != nil {
		return err
	}
	dir := releaseDir(h.root, target)
	marker, problems, err := manifest.Verify(ctx, dir)
	if err != nil {
		return err
	} else if len(problems) > 0 {
		which := "the previous release"
		if opts.To != "" {
			which = "release " + short(target)
		}
		return fmt.Errorf("%s is damaged; choose another with --to, delete %s to go further back, or switch to a good copy with --allow-older:\n%w",
			which, dir, problems)
	}
	release, err := readContents(dir)
	if err != nil {
		return err
	}
	h.status.Withheld = h.withheldSoFar()
	undone := release.undoes(h.status.Withheld)
	if len(undone) > 0 && !opts.AllowRepublish && target != h.status.Live {
		return fmt.Errorf("release %s would publish again:\n%s\nChoose another with --to, or deliver a corrected site. "+
			"Pass --allow-republish if this is intended", short(target), manifest.Indent(undone))
	}

	// The rejection and the hold are saved first, or a kill in between would let cron put the version straight back.
	s := &h.status
	rejectedBefore, heldBefore := slices.Clone(s.Rejected), s.HeldSince
	for _, later := range s.Releases[:slices.Index(s.Releases, target)] {
		s.Rejected = append(without(s.Rejected, later), later)
	}
	if opts.Hold && s.HeldSince.IsZero() {
		s.HeldSince = now()
	}
	err = s.save(h.fsys, h.root)
	if err == nil && target != s.Live {
		err = h.activate(target)
	}
	if err != nil {
		s.Rejected, s.HeldSince = rejectedBefore, heldBefore
		return err
	}
	s.Rejected = without(s.Rejected, target)
	h.result.Live = marker
	if len(undone) > 0 {
		h.warn(fmt.Errorf("this release publishes again:\n%s", manifest.Indent(undone)))
	}
	return nil
}

// chooseRelease returns the one kept version that starts with prefix, or for "" the previous one.
func (h *host) chooseRelease(prefix string) (string, error) {
	if prefix == "" {
		previous := h.status.previous()
		if previous == "" {
			return "", fmt.Errorf("%s keeps no earlier release to return to", h.root)
		}
		return previous, nil
	}
	matching := slices.DeleteFunc(slices.Clone(h.status.Releases), func(version string) bool {
		return !strings.HasPrefix(version, strings.ToLower(prefix))
	})
	switch len(matching) {
	case 1:
		return matching[0], nil
	case 0:
		return "", fmt.Errorf("%s keeps no release whose version starts with %q; mkcatalog status lists those that it keeps", h.root, prefix)
	}
	return "", fmt.Errorf("several releases start with %q; give more of the version:\n%s", prefix, manifest.Indent(matching))
}
