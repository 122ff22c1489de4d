package host

import (
	"context"
	"path/filepath"

	"mkcatalog/generator/internal/durable"
	"mkcatalog/generator/internal/release/manifest"
)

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
		if err := h.restore(filepath.Join(a.dir, path), a.live.Path(path)); err != nil {
			return err
		}
		h.result.Changed = true
	}
	return ctx.Err()
}

func (h *host) restore(from, to string) error {
	if _, err := durable.MkdirAll(h.fsys, filepath.Dir(to)); err != nil {
		return err
	}
	if err := h.fsys.Rename(from, to); err != nil {
		return err
	}
	return h.fsys.Sync(filepath.Dir(to))
}
