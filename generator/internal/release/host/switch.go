package host

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"mkcatalog/generator/internal/durable"
	"mkcatalog/generator/internal/release/manifest"
	"mkcatalog/generator/internal/release/survey"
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

// checkRemovals refuses the site in dir if it drops a live case without saying so.
func (h *host) checkRemovals(dir string) error {
	live, err := readCatalog(releaseDir(h.root, h.status.Live))
	if err != nil {
		h.warn(fmt.Errorf("the live catalog is damaged, so its cases were not compared: %w", err))
		return nil
	}
	next, err := readCatalog(dir)
	if err != nil {
		return err
	}
	if lacking := next.Lacks(live.Cases); len(lacking) > 0 {
		return fmt.Errorf("the delivered site lacks these live cases and does not list them as excluded; pass --allow-removals if that is intended:\n%s",
			manifest.Indent(lacking))
	}
	return nil
}

func readCatalog(dir string) (manifest.Catalog, error) {
	data, err := survey.ReadFile(filepath.Join(dir, manifest.CatalogName))
	if err != nil {
		return manifest.Catalog{}, err
	}
	return manifest.ParseCatalog(data)
}

func (h *host) goLive(a *assembly, opts Options) error {
	if h.status.Live != "" && !opts.AllowRemovals {
		if err := h.checkRemovals(a.dir); err != nil {
			return err
		}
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
	h.status.Rejected, h.status.neverLive = without(h.status.Rejected, version), without(h.status.neverLive, version)
	return nil
}
