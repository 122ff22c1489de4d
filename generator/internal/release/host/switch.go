package host

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"mkcatalog/generator/internal/durable"
	"mkcatalog/generator/internal/release/manifest"
)

// Options are those of [Switch].
type Options struct {
	// From is the delivered site, and Root the folder that holds the releases.
	From, Root string
	// Keep is the number of releases to keep. The live and the previous one are always kept.
	Keep int
	// Force ends a hold, accepts a version that was rolled back, and repairs the live one if it is delivered again.
	Force bool
	// AllowOlder accepts a version generated earlier than the live one.
	AllowOlder bool
	// AllowRemovals accepts a version that drops a live case and does not say why.
	AllowRemovals bool
	// AllowRepublish accepts a version that undoes a withdrawal or a redaction, or lacks a live revision.
	AllowRepublish bool
}

// Switch copies the delivered site into a release, verifies the copy and makes it live.
// If it returns an error, the live version has not changed, and status.json has the error.
func Switch(ctx context.Context, fsys durable.FS, opts Options) (Result, error) {
	if _, err := durable.MkdirAll(fsys, opts.Root); err != nil {
		return Result{}, err
	}
	return run(ctx, fsys, opts.Root, "switch", func(h *host) error { return h.switchTo(ctx, opts) })
}

func (h *host) switchTo(ctx context.Context, opts Options) error {
	if since := h.status.HeldSince; !since.IsZero() && !opts.Force {
		return fmt.Errorf("the live version is held by rollback --hold since %s, so nothing goes live; "+
			"switch --force ends the hold", since.Format(time.RFC3339))
	}
	m, problems := manifest.Read(opts.From)
	if len(problems) > 0 {
		return incompleteSite(opts.From, problems)
	}
	version, delivered := m.Marker.Version, deliveredBuild(opts.From, m.Marker)
	if version == h.status.Live && !opts.Force {
		h.noteLiveBuild(delivered)
		h.result.Live, _ = readMarker(h.root, version)
		h.prune(opts.Keep)
		return nil
	}
	if err := h.checkMarker(m.Marker, delivered, opts); err != nil {
		return err
	}
	a, err := h.assemble(ctx, opts.From, m)
	if err != nil {
		return err
	}
	if version == h.status.Live {
		err = h.repair(ctx, a)
	} else {
		err = h.goLive(a, opts)
	}
	if err != nil {
		return err
	}
	h.noteLiveBuild(delivered)
	h.status.HeldSince = time.Time{}
	h.result.Live, _ = readMarker(h.root, version)
	h.prune(opts.Keep)
	h.warn(h.saveHashes(a))
	return nil
}

func incompleteSite(dir string, problems manifest.Problems) error {
	return fmt.Errorf("%s is not a whole site; if it is still being transferred, switch again afterwards:\n%w", dir, problems)
}

// checkMarker applies the rules that need only the marker.
func (h *host) checkMarker(marker manifest.Marker, delivered build, opts Options) error {
	if marker.Cases == 0 {
		return errors.New("the delivered catalog has no case, and an empty site never goes live")
	}
	if slices.Contains(h.status.Rejected, marker.Version) && !opts.Force {
		return fmt.Errorf("version %s was rolled back; deliver a corrected one, or pass --force to put it back", short(marker.Version))
	}
	if h.status.Live == "" || h.status.Live == marker.Version || opts.AllowOlder {
		return nil
	}
	return h.refuseOlder(delivered)
}

// checkContents applies the rules that compare the site in dir with what has been live.
// It returns what is withheld once that site is live.
func (h *host) checkContents(dir string, opts Options) (manifest.Withheld, error) {
	next, err := readContents(dir)
	if err != nil {
		return next.withheld, err
	}
	var live contents
	if h.status.Live != "" {
		if live, err = readContents(releaseDir(h.root, h.status.Live)); err != nil {
			h.warn(fmt.Errorf("the live catalog is damaged, so its cases were not compared: %w", err))
		}
	}
	if lacking := next.lacks(live); len(lacking) > 0 && !opts.AllowRemovals {
		return next.withheld, fmt.Errorf("the delivered site lacks these live cases and does not list them as excluded; "+
			"pass --allow-removals if that is intended:\n%s", manifest.Indent(lacking))
	}
	before := h.withheldSoFar()
	undone := next.undoes(before)
	if behind := append(undone, next.rewrites(live)...); len(behind) > 0 && !opts.AllowRepublish {
		return before, fmt.Errorf("the delivered site is behind the live one, as after a restore from a backup. It would publish:\n%s\n"+
			"Restore the lab's newest mkcatalog.yaml and index, and build again. Pass --allow-republish if this is intended", manifest.Indent(behind))
	}
	if len(undone) > 0 { // The delivery's word now stands, or every later one would be refused too.
		return next.withheld, nil
	}
	return manifest.Merge(before, next.withheld), nil
}

func (h *host) goLive(a *assembly, opts Options) error {
	withheld, err := h.checkContents(a.dir, opts)
	if err != nil {
		return err
	}
	// With status.json on the disk, a release that never goes live can be told from those that did.
	if err := h.status.save(h.fsys, h.root); err != nil {
		return err
	}
	version := a.manifest.Marker.Version
	if err := h.install(a.dir, version); err != nil {
		return err
	}
	if err := h.activate(version); err != nil {
		return err
	}
	h.status.Withheld = withheld
	h.status.Rejected, h.status.neverLive = without(h.status.Rejected, version), without(h.status.neverLive, version)
	return nil
}
