package generator

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

	"mkcatalog/generator/internal/input"
	"mkcatalog/generator/internal/release"
)

// SiteFolder returns where [Build] writes the site.
func SiteFolder(opts Options) (string, error) {
	s, err := loadSettings(opts)
	if err != nil {
		return "", err
	}
	return s.layout.Site, nil
}

func (s *settings) loadLayout() error {
	site, err := filepath.Abs(cmp.Or(s.Out, s.inWorkspace(s.config.Out)))
	if err != nil {
		return err
	}
	index, err := filepath.Abs(cmp.Or(s.Index, s.inWorkspace(s.config.Index)))
	if err != nil {
		return err
	}
	state := ".mkcatalog"
	if name := filepath.Base(site); name != "public" {
		state += "-" + name // two sites may stand side by side
	}
	s.layout = release.Layout{Site: site, Index: index, State: filepath.Join(filepath.Dir(site), state)}
	return s.checkLayout()
}

// checkLayout keeps the folders that a build replaces apart from each other and from the sources.
func (s *settings) checkLayout() error {
	type place struct{ name, path string }
	written := []place{{"the site", s.layout.Site}, {"the index", s.layout.Index}, {"the cache", s.layout.State}}
	places := slices.Concat(written, []place{{"the results", s.inWorkspace(input.ResultDir)}, {"the notes", s.inWorkspace("notes")}})
	for i, a := range written {
		for _, b := range places[i+1:] {
			if x, y := resolved(a.path), resolved(b.path); holds(x, y) || holds(y, x) {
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

func holds(folder, path string) bool {
	rel, err := filepath.Rel(folder, path)
	return err == nil && filepath.IsLocal(rel)
}
