package manifest

import (
	"context"
	"io/fs"
	"path/filepath"
	"runtime"

	"golang.org/x/sync/errgroup"

	"mkcatalog/generator/internal/durable"
	"mkcatalog/generator/internal/release/survey"
)

// Manifest is what a site says it holds.
type Manifest struct {
	Marker Marker
	// Sums has the SHA256 of each file but the marker and the top SHA256SUMS.
	Sums map[string]string
	// MarkerData and SumsData are those two files as they were read.
	MarkerData, SumsData []byte
}

// Read reads the marker and the top SHA256SUMS of the site in dir, and checks that they belong together.
// What could be read is returned even with problems.
func Read(dir string) (Manifest, Problems) {
	var m Manifest
	var err error
	if m.MarkerData, err = survey.ReadFile(filepath.Join(dir, MarkerName)); err != nil {
		return m, Problems{unreadable(MarkerName, err)}
	}
	if m.Marker, err = ParseMarker(m.MarkerData); err != nil {
		return m, Problems{{MarkerName, Malformed, err.Error()}}
	}
	if m.SumsData, err = survey.ReadFile(filepath.Join(dir, SumsName)); err != nil {
		return m, Problems{unreadable(SumsName, err)}
	}
	var problems Problems
	m.Sums, problems = ParseSums(m.SumsData)
	if Describe(SumsName, m.SumsData).SHA256 != m.Marker.Version {
		problems.add(SumsName, Changed, "its SHA256 is not the version in %s", MarkerName)
	}
	if m.Sums[CatalogName] == "" {
		problems.add(CatalogName, Missing, "%s does not list it", SumsName)
	}
	return m, problems
}

// Verify reads every file of the site in dir. The error is for a failure to look, not for what was found.
func Verify(ctx context.Context, dir string) (Marker, Problems, error) {
	dir, err := filepath.EvalSymlinks(dir) // Once, so that a switch meanwhile cannot mix two releases.
	if err != nil {
		return Marker{}, nil, err
	}
	site, err := survey.Take(dir)
	if err != nil {
		return Marker{}, nil, err
	}
	m, problems := Read(dir)
	if m.Sums != nil {
		problems = append(problems, m.Check(ctx, site)...)
	}
	return m.Marker, problems.sorted(), ctx.Err()
}

// Check compares a surveyed site with m. It stops early if ctx ends, which the caller must test.
func (m Manifest) Check(ctx context.Context, site *survey.Survey) Problems {
	present, problems := m.Present(site)
	problems = append(problems, m.checkHashes(ctx, site, present)...)
	whole := len(problems) == 0
	for path := range site.Files {
		if m.Sums[path] == "" && path != MarkerName && path != SumsName && !durable.IsNFSLeftover(filepath.Base(path)) {
			problems.add(path, Extra, "%s does not list it", SumsName)
		}
	}
	if whole { // Otherwise the counts would only repeat what is known.
		problems = append(problems, m.checkCounts(site)...)
	}
	return problems.sorted()
}

// Present returns the listed files that are regular files in site, and a problem for each of the others.
func (m Manifest) Present(site *survey.Survey) (present []string, problems Problems) {
	for path := range m.Sums {
		switch f := site.Files[path]; {
		case f == nil:
			problems.add(path, Missing, "%s lists it", SumsName)
		case f.Mode&fs.ModeSymlink != 0:
			problems.add(path, Linked, "a symbolic link stands in its place")
		case !f.Mode.IsRegular():
			problems.add(path, Special, "it is not a regular file")
		default:
			present = append(present, path)
		}
	}
	return present, problems.sorted()
}

// checkHashes hashes the files on all cores.
func (m Manifest) checkHashes(ctx context.Context, site *survey.Survey, paths []string) (problems Problems) {
	sums, errs := make([]string, len(paths)), make([]error, len(paths))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, path := range paths {
		group.Go(func() error {
			if ctx.Err() == nil {
				sums[i], errs[i] = site.Hash(path)
			}
			return ctx.Err()
		})
	}
	if err := group.Wait(); err != nil {
		return nil // The caller tests ctx.
	}
	for i, path := range paths {
		if errs[i] != nil {
			problems = append(problems, unreadable(path, errs[i]))
		} else if sums[i] != m.Sums[path] {
			problems.add(path, Changed, "its SHA256 is not the one in %s", SumsName)
		}
	}
	return problems
}

func (m Manifest) checkCounts(site *survey.Survey) (problems Problems) {
	data, err := site.Read(CatalogName)
	if err != nil {
		return Problems{unreadable(CatalogName, err)}
	}
	catalog, err := ParseCatalog(data)
	if err != nil {
		return Problems{{CatalogName, Malformed, err.Error()}}
	}
	var bytes int64
	for path := range m.Sums {
		bytes += site.Files[path].Stamp.Size
	}
	compare := func(field string, said, found int64, where string) {
		if said != found {
			problems.add(MarkerName, Miscounted, "%s is %d, but %s has %d", field, said, where, found)
		}
	}
	compare("files", int64(m.Marker.Files), int64(len(m.Sums)), SumsName)
	compare("bytes", m.Marker.Bytes, bytes, "the site")
	compare("runs", int64(m.Marker.Runs), int64(len(catalog.RunIDs)), CatalogName)
	compare("cases", int64(m.Marker.Cases), int64(len(catalog.Cases)), CatalogName)
	return problems
}
