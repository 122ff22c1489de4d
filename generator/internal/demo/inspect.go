package demo

import (
	"context"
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
	s := &inspector{fsys: os.DirFS(dir), found: map[string]string{}}
	err := s.readLists()
	if err == nil {
		err = fs.WalkDir(s.fsys, ".", func(name string, entry fs.DirEntry, err error) error {
			if err != nil {
				return err
			}
			if err := ctx.Err(); err != nil {
				return err
			}
			return s.visit(name, entry)
		})
	}
	if err != nil {
		return nil, fmt.Errorf("cannot write the demo into %s: %w", dir, err)
	}
	return s.found, nil
}

type inspector struct {
	fsys         fs.FS
	ledger, site map[string][]string
	// sourceDirs holds the folders of the ledger's files.
	sourceDirs map[string]bool
	// siteWhole is false after an interrupted build, whose SHA256SUMS need not list its files.
	siteWhole bool
	found     map[string]string
}

func (s *inspector) readLists() (err error) {
	s.ledger, err = readSums(s.fsys, ledgerName)
	if err != nil {
		return err
	}
	s.sourceDirs = map[string]bool{".": true}
	for name := range s.ledger {
		for dir := path.Dir(name); !s.sourceDirs[dir]; dir = path.Dir(dir) {
			s.sourceDirs[dir] = true
		}
	}
	if _, err := fs.Stat(s.fsys, siteDir+"/publish_ready.json"); err == nil {
		s.siteWhole = true
	}
	s.site, err = readSums(s.fsys, siteDir+"/SHA256SUMS")
	return err
}

func (s *inspector) visit(name string, entry fs.DirEntry) error {
	top, _, _ := strings.Cut(name, "/")
	isOutput := top == outputDir && len(s.ledger) > 0
	switch {
	case entry.IsDir() && (isOutput || s.sourceDirs[name]):
		return nil
	case !entry.Type().IsRegular():
	case name == ledgerName, name == ledgerTemp, entry.Name() == finderFile, isOutput && s.built(name):
		return nil
	case s.ledger[name] != nil:
		return s.hashSource(name)
	}
	return fmt.Errorf("it holds %q, which the demo did not write; name a new or empty folder, or move that away", name)
}

func (s *inspector) built(name string) bool {
	if inSite, ok := strings.CutPrefix(name, siteDir+"/"); ok && (!s.siteWhole || s.site[inSite] != nil) {
		return true
	}
	return doublestar.MatchUnvalidated(buildFiles, name)
}

func (s *inspector) hashSource(name string) error {
	data, err := fs.ReadFile(s.fsys, name)
	if err != nil {
		return err
	}
	s.found[name] = digest.Of(data)
	if !slices.Contains(s.ledger[name], s.found[name]) {
		return fmt.Errorf("%q was changed after the demo wrote it; use `mkcatalog build` to keep the change, "+
			"or delete that file to have it written again", name)
	}
	return nil
}
