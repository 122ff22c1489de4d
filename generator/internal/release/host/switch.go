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
)

// Options are those of [Switch]. Package generator describes them.
type Options struct {
	From, Root                                       string
	Keep                                             int
	Force, AllowOlder, AllowRemovals, AllowRepublish bool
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
	delivered := build{m.Marker.Version, m.Marker.Time(), modTime(filepath.Join(opts.From, manifest.MarkerName))}
	if delivered.Version != h.status.Live || opts.Force {
		if err := h.deliver(ctx, m, delivered, opts); err != nil {
			return err
		}
	}
	// The latest build of the live version counts. After A, B and A again, B is then the older.
	if known, _ := h.liveBuild(); !delivered.isBefore(known) { // With a damaged marker, any build is later.
		h.status.LiveBuild = delivered
	}
	h.status.HeldSince = time.Time{}
	h.result.Live, _ = readMarker(h.root, delivered.Version)
	h.prune(opts.Keep)
	return nil
}

func incompleteSite(dir string, problems manifest.Problems) error {
	return fmt.Errorf("%s is not a whole site; if it is still being transferred, switch again afterwards:\n%w", dir, problems)
}

// deliver makes a copy of the delivery live, unless a rule refuses it. If that version is live already, it is repaired.
func (h *host) deliver(ctx context.Context, m manifest.Manifest, delivered build, opts Options) error {
	version := delivered.Version
	switch {
	case m.Marker.Cases == 0:
		return errors.New("the delivered catalog has no case, and an empty site never goes live")
	case slices.Contains(h.status.Rejected, version) && !opts.Force:
		return fmt.Errorf("version %s was rolled back; deliver a corrected one, or pass --force to put it back", short(version))
	case h.status.Live != "" && h.status.Live != version && !opts.AllowOlder:
		if live, err := h.liveBuild(); err != nil {
			h.warn(fmt.Errorf("the live marker is damaged, so its age was not compared: %w", err))
		} else if delivered.isBefore(live) {
			return fmt.Errorf("version %s was generated at %s, earlier than the live one (%s); pass --allow-older if that is intended",
				short(version), manifest.FormatTime(delivered.GeneratedAt), manifest.FormatTime(live.GeneratedAt))
		}
	}
	a, err := h.assemble(ctx, opts.From, m)
	if err != nil {
		return err
	}
	if version == h.status.Live {
		return h.repair(ctx, a)
	}
	withheld, err := h.checkContents(a.dir, opts)
	if err != nil {
		return err
	}
	// With status.json on the disk, a release that never goes live can be told from those that did.
	if err := h.status.save(h.fsys, h.root); err != nil {
		return err
	}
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
	if behind := slices.Concat(undone, next.rewrites(live)); len(behind) > 0 && !opts.AllowRepublish {
		return before, fmt.Errorf("the delivered site is behind the live one, as after a restore from a backup. It would publish:\n%s\n"+
			"Restore the lab's newest mkcatalog.yaml and index, and build again. Pass --allow-republish if this is intended,\n"+
			"or if the index is lost and redact: still lists every text", manifest.Indent(behind))
	}
	if len(undone) > 0 { // The delivery's word now stands, or every later one would be refused too.
		return next.withheld, nil
	}
	return manifest.Merge(before, next.withheld), nil
}

// build places one build of a site in time. Several builds may give the same version.
type build struct {
	Version     string    `json:"version"`
	GeneratedAt time.Time `json:"generated_at"`
	// MarkerTime is the mtime of the delivered marker, or zero. It orders builds whose generated_at is the same,
	// as it is under SOURCE_DATE_EPOCH.
	MarkerTime time.Time `json:"marker_mtime,omitzero"`
}

func (b build) isBefore(other build) bool {
	if b.GeneratedAt.Equal(other.GeneratedAt) {
		return b.MarkerTime.Before(other.MarkerTime)
	}
	return b.GeneratedAt.Before(other.GeneratedAt)
}

// liveBuild returns the latest build that is known to have given the live version.
func (h *host) liveBuild() (build, error) {
	if h.status.LiveBuild.Version == h.status.Live {
		return h.status.LiveBuild, nil
	}
	marker, err := readMarker(h.root, h.status.Live)
	return build{Version: marker.Version, GeneratedAt: marker.Time()}, err
}
