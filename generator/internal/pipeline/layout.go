package pipeline

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"mkcatalog/generator/internal/input"
	"mkcatalog/generator/internal/release"
)

// loadLayout finds the folders that a build replaces, and keeps them apart from each other and from the sources.
func (s *Settings) loadLayout() error {
	site, siteErr := filepath.Abs(cmp.Or(s.Out, s.inWorkspace(s.Config.Out)))
	index, err := filepath.Abs(cmp.Or(s.Index, s.inWorkspace(s.Config.Index)))
	if err := cmp.Or(siteErr, err); err != nil {
		return err
	}
	state := ".mkcatalog"
	if name := filepath.Base(site); name != "public" {
		state += "-" + name // two sites may stand side by side
	}
	s.Layout = release.Layout{Site: site, Index: index, State: filepath.Join(filepath.Dir(site), state)}

	type place struct{ name, path string }
	written := []place{{"the site", site}, {"the index", index}, {"the cache", s.Layout.State}}
	places := slices.Concat(written, []place{{"the results", s.inWorkspace(input.ResultDir)}, {"the notes", s.inWorkspace("notes")}})
	for i, a := range written {
		for _, b := range places[i+1:] {
			if x, y := resolved(a.path), resolved(b.path); encloses(x, y) || encloses(y, x) {
				return fmt.Errorf("%s (%s) and %s (%s) overlap; give out and index separate folders of their own",
					a.name, a.path, b.name, b.path)
			}
		}
	}
	return nil
}

// resolved follows the links in as much of a path as exists.
func resolved(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	if parent := filepath.Dir(path); parent != path {
		return filepath.Join(resolved(parent), filepath.Base(path))
	}
	return path
}

func encloses(folder, path string) bool {
	rel, err := filepath.Rel(folder, path)
	return err == nil && filepath.IsLocal(rel)
}

// explainDisk names the folder whose disk failed: one that a build writes, or else the workspace.
func (s *Settings) explainDisk(err error) error {
	failed, isPath := errors.AsType[*fs.PathError](err)
	if !isPath {
		return err
	}
	folder := s.Workspace
	for _, written := range []string{s.Layout.Site, s.Layout.Index, s.Layout.State} {
		if encloses(written, failed.Path) {
			folder = written
		}
	}
	return fmt.Errorf("%w.\nNothing was published. Check the disk or the mount of %s and its permissions, and try again", err, folder)
}
