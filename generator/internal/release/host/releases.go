package host

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"mkcatalog/generator/internal/durable"
	"mkcatalog/generator/internal/release/manifest"
)

func releaseDir(root, version string) string { return filepath.Join(root, releasesName, version) }

// liveVersion returns the version that current points to, and "" if it points to no release.
func liveVersion(root string) (string, error) {
	current := filepath.Join(root, currentName)
	info, err := os.Lstat(current)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "", nil
	case err != nil:
		return "", err
	case info.Mode()&fs.ModeSymlink == 0:
		return "", fmt.Errorf("%s is not a symlink; move it away, or choose another root", current)
	}
	target, err := os.Readlink(current)
	if err != nil {
		return "", err
	}
	version := filepath.Base(target)
	served, _ := os.Stat(current)
	if release, _ := os.Stat(releaseDir(root, version)); !manifest.ValidHash(version) || !os.SameFile(served, release) {
		return "", nil
	}
	return version, nil
}

// activate makes a release live. After the rename nothing can undo that, so later failures are warnings.
func (h *host) activate(version string) error {
	link := durable.TempName(h.root)
	if err := h.fsys.Symlink(releasesName+"/"+version, link); err != nil {
		return err
	}
	// ext4 blanks a symlink as its last name goes, and a request that is just following it then gets a 404.
	// A second name keeps it alive until the next switch. Where that fails, there is only that small risk.
	_ = h.fsys.Remove(h.path(outgoingName))
	_ = h.fsys.Link(h.path(currentName), h.path(outgoingName))
	if err := h.fsys.Rename(link, h.path(currentName)); err != nil {
		return err
	}
	h.warn(h.fsys.Sync(h.root))
	h.result.Changed, h.result.Replaced = true, h.status.Live
	h.status.setLive(version, now())
	return nil
}

// discard takes a release out of releases/ in one step. [run] deletes it from there.
func (h *host) discard(version string) error {
	return h.fsys.Rename(releaseDir(h.root, version), durable.TempName(h.root))
}

// install moves a verified folder into releases/. It replaces a kept copy, which may have been damaged since.
func (h *host) install(dir, version string) error {
	if _, err := durable.MkdirAll(h.fsys, h.path(releasesName)); err != nil {
		return err
	}
	if _, err := os.Lstat(releaseDir(h.root, version)); err == nil {
		if err := h.discard(version); err != nil {
			return err
		}
	}
	if err := h.fsys.Rename(dir, releaseDir(h.root, version)); err != nil {
		return err
	}
	return h.fsys.Sync(h.path(releasesName))
}

// prune deletes all but the live release, the previous one, and the most recent others up to keep in all.
func (h *host) prune(keep int) {
	s := &h.status
	kept := without([]string{s.Live, s.previous()}, "")
	for _, version := range s.Releases {
		if len(kept) < keep && !slices.Contains(kept, version) {
			kept = append(kept, version)
		}
	}
	for _, version := range slices.Concat(s.Releases, s.neverLive) {
		if slices.Contains(kept, version) {
			continue
		}
		if err := h.discard(version); err != nil {
			h.warn(err)
			continue
		}
		s.Releases = without(s.Releases, version)
		h.result.Pruned = append(h.result.Pruned, version)
	}
	if h.result.Pruned != nil {
		h.warn(h.fsys.Sync(h.path(releasesName)))
	}
}

// repair restores the live release from a verified copy of the same version. It goes file by file,
// because the folder cannot be swapped while it is being served.
func (h *host) repair(ctx context.Context, a *assembly) error {
	var paths []string
	if _, problems := manifest.Read(a.live.Root); len(problems) > 0 {
		paths = append(paths, manifest.SumsName, manifest.MarkerName)
	}
	for _, p := range a.manifest.Check(ctx, a.live) {
		if p.Kind != manifest.Extra {
			paths = append(paths, p.Path)
		} else if err := h.fsys.Remove(a.live.Path(p.Path)); err != nil {
			return err
		}
		h.result.Changed = true
	}
	for _, path := range paths {
		folder := filepath.Dir(a.live.Path(path))
		if _, err := durable.MkdirAll(h.fsys, folder); err != nil {
			return err
		}
		if err := errors.Join(h.fsys.Rename(filepath.Join(a.dir, path), a.live.Path(path)), h.fsys.Sync(folder)); err != nil {
			return err
		}
		h.result.Changed = true
	}
	return ctx.Err()
}
