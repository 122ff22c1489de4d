package demo

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"mkcatalog/generator/internal/digest"
)

// finderFile appears in any folder that is opened on a Mac. It may be deleted.
const finderFile = ".DS_Store"

const siteDir = outputDir + "/public"

// buildFiles is what a build writes besides the files that the site's SHA256SUMS lists.
const buildFiles = outputDir + "/{.mkcatalog/**,**/.mkcatalog-*,public/SHA256SUMS,public/publish_ready.json,v1/kv-path.html,v1/last-build.json," +
	"v1/runs/*/manifest.json,v1/runs/*/cases/*/case.json,v1/runs/*/cases/*/revisions/*.json}"

// inspect returns the hash of each source in dir, or an error if it holds a file that the demo did not write.
func inspect(ctx context.Context, dir string) (map[string]string, error) {
	fsys := os.DirFS(dir)
	ledger, ledgerErr := readSums(fsys, ledgerName)
	site, siteErr := readSums(fsys, siteDir+"/SHA256SUMS")
	if err := errors.Join(ledgerErr, siteErr); err != nil {
		return nil, err
	}
	sourceDirs := map[string]bool{".": true}
	for name := range ledger {
		for dir := path.Dir(name); !sourceDirs[dir]; dir = path.Dir(dir) {
			sourceDirs[dir] = true
		}
	}
	// After an interrupted build there is no marker, and SHA256SUMS need not list the site's files.
	_, noMarker := fs.Stat(fsys, siteDir+"/publish_ready.json")

	found := map[string]string{}
	return found, fs.WalkDir(fsys, ".", func(name string, entry fs.DirEntry, err error) error {
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		top, _, _ := strings.Cut(name, "/")
		isOutput := top == outputDir && len(ledger) > 0
		inSite, isInSite := strings.CutPrefix(name, siteDir+"/")
		isBuilt := isInSite && (noMarker != nil || site[inSite] != nil) || doublestar.MatchUnvalidated(buildFiles, name)
		switch {
		case entry.IsDir() && (isOutput || sourceDirs[name]):
			return nil
		case !entry.Type().IsRegular():
		case name == ledgerName, name == ledgerTemp, entry.Name() == finderFile, isOutput && isBuilt:
			return nil
		case ledger[name] != nil:
			data, err := fs.ReadFile(fsys, name)
			found[name] = digest.Of(data)
			if err == nil && !slices.Contains(ledger[name], found[name]) {
				return fmt.Errorf("%q was changed after the demo wrote it; use `mkcatalog build` to keep the change, "+
					"or delete that file to have it written again", name)
			}
			return err
		}
		return fmt.Errorf("it holds %q, which the demo did not write; name a new or empty folder, or move that away", name)
	})
}
