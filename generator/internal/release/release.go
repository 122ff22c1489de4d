// Package release replaces the site and the index with a new version, safely.
// It knows nothing of experiments beyond the ids in catalog.json.
//
// [Begin] takes the lock and returns a [Draft]. The build prepares changed files aside through the
// draft's two [Tree] values, and [Draft.Commit] renames them in. These invariants hold at every instant,
// also after kill -9 or a power loss, and the order of writes follows from them:
//
//  1. A site that has a marker is whole. So the marker goes first and returns last, with syncs between.
//  2. The index never loses a record. So a superseded one is durable before its successor replaces it.
//  3. The site is never ahead of the index. So the index is committed first.
//  4. Each file we wrote can be told for ours from the trees alone. So a journal in the site lists
//     the files that SHA256SUMS may not list while they are being replaced.
//  5. Another tool's work is never lost. So it is durable in its new place before it leaves the old.
//
// The state folder holds the lock, the prepared files and a record that saves reading unchanged files.
// Package manifest describes and verifies a site, and package host puts one live on the web host.
package release

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"mkcatalog/generator/internal/release/manifest"
)

// Layout names the folders of a release by absolute paths. Any may not exist yet, or be a symlink
// or a mount point. A State belongs to one Site.
type Layout struct{ Site, Index, State string }

// ErrBusy says that another build holds the lock.
var ErrBusy = errors.New("another build is running")

// ForeignError says that the site or the index holds another tool's work.
type ForeignError struct {
	// Paths are the files that are not ours: absolute, and sorted within each folder.
	Paths []string
}

func (e *ForeignError) Error() string {
	return fmt.Sprintf("mkcatalog did not write these files:\n%s", manifest.Indent(e.Paths))
}

// followLink returns where a symlink at path points, even if nothing is there yet, and any other path as it is.
func followLink(path string) (string, error) {
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		return path, err
	}
	target, err := os.Readlink(path)
	if err != nil {
		return path, nil // It is no link.
	}
	if !filepath.IsAbs(target) {
		parent, err := filepath.EvalSymlinks(filepath.Dir(path))
		if err != nil {
			return "", err
		}
		target = filepath.Join(parent, target)
	}
	return followLink(target)
}
