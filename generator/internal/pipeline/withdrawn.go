package pipeline

import (
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"mkcatalog/generator/internal/release/manifest"
	"mkcatalog/generator/internal/site"
)

// withdrawnAfterPublishing returns the withdrawn cases that someone may have a link to.
// The index knows them, also when their folders have left result/.
func withdrawnAfterPublishing(s *Settings) ([]site.Withdrawal, error) {
	var withdrawn []site.Withdrawal
	for _, runID := range slices.Sorted(maps.Keys(s.Config.Runs)) {
		if !manifest.ValidPath(runID) || strings.Contains(runID, "/") {
			continue
		}
		cases, err := fs.ReadDir(os.DirFS(s.Layout.Index), path.Clean(indexFolder(runID, "")))
		if err != nil && !os.IsNotExist(err) {
			return nil, err
		}
		for _, entry := range cases {
			if entry.IsDir() && s.Config.IsWithdrawn(runID, entry.Name()) {
				withdrawn = append(withdrawn, site.Withdrawal{RunID: runID, CaseID: entry.Name()})
			}
		}
	}
	return withdrawn, nil
}

func withdrawnGroup(pages *site.Site, withdrawn []site.Withdrawal) pageGroup {
	return pageGroup{"withdrawn", withdrawn, func() (newFiles, error) {
		files, err := pages.Withdrawn(withdrawn)
		return newFiles{site: files}, err
	}}
}
