package pipeline

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/release/manifest"
)

// PublishedRuns reads the catalog of a built site, and finds some of its runs by id.
func PublishedRuns(site string, ids ...string) (*catalog.Catalog, []*catalog.Run, error) {
	path := filepath.Join(site, manifest.CatalogName)
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil, fmt.Errorf("%s holds no built site; run `mkcatalog build` first, or name a site with --site", site)
	}
	if err != nil {
		return nil, nil, err
	}
	c := &catalog.Catalog{}
	if err := json.Unmarshal(data, c); err != nil {
		return nil, nil, fmt.Errorf("%s cannot be read: %w; build the site again", path, err)
	}
	if c.GeneratedBy != catalog.GeneratedBy || c.SchemaVersion != catalog.SchemaVersion {
		return nil, nil, fmt.Errorf("%s was written by another tool, or by a later mkcatalog", path)
	}
	var runs []*catalog.Run
	for _, id := range ids {
		at := slices.IndexFunc(c.Runs, func(run catalog.Run) bool { return run.RunID == id })
		if at < 0 {
			return nil, nil, fmt.Errorf("the site %s has no run %q; its newest runs are: %s", site, id, newestRuns(c))
		}
		if c.Runs[at].Withdrawn {
			return nil, nil, fmt.Errorf("the run %s was withdrawn, so the site holds none of its results; name another run", id)
		}
		runs = append(runs, &c.Runs[at])
	}
	return c, runs, nil
}

func newestRuns(c *catalog.Catalog) string {
	var ids []string
	for _, run := range c.Runs[:min(len(c.Runs), 5)] {
		ids = append(ids, run.RunID)
	}
	return strings.Join(ids, ", ")
}
