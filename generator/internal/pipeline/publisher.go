package pipeline

import (
	"context"
	"slices"
	"sync"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/durable"
	"mkcatalog/generator/internal/release"
	"mkcatalog/generator/internal/release/manifest"
	"mkcatalog/generator/internal/site"
)

// publisher renders pages, and stages files in a draft of the site and the index.
type publisher struct {
	settings *Settings
	found    *scanned
	draft    *release.Draft
	cached   *buildCache
	site     *site.Site
	// codeSHA256 hashes this program. It is cached, because it takes as long as the rest of a build with nothing to do.
	codeSHA256 func() (string, error)
}

func newPublisher(s *Settings, found *scanned, draft *release.Draft) (*publisher, error) {
	pages, err := site.New(found.siteOptions)
	if err != nil {
		return nil, err
	}
	p := &publisher{settings: s, found: found, draft: draft, cached: loadCache(s, found), site: pages}
	p.cached.inPlace = p.holds
	p.codeSHA256 = sync.OnceValues(func() (string, error) {
		entry, err := p.cached.getOrMake("program", nil, func() (cacheEntry, error) {
			sum, err := s.program.sha256()
			return cacheEntry{CodeSHA256: sum}, err
		})
		return entry.CodeSHA256, err
	})
	return p, nil
}

// stagedFiles lists files for the site and for the index.
type stagedFiles struct{ Site, Index []manifest.Entry }

func (f *stagedFiles) add(more stagedFiles) {
	f.Site, f.Index = append(f.Site, more.Site...), append(f.Index, more.Index...)
}

func (p *publisher) store() store { return store{p.draft.Site().Read, p.draft.Index().Read} }

func (p *publisher) holds(files stagedFiles) bool {
	holdsAll := func(tree *release.Tree, files []manifest.Entry) bool {
		return !slices.ContainsFunc(files, func(f manifest.Entry) bool { return !tree.Holds(f) })
	}
	return holdsAll(p.draft.Site(), files.Site) && holdsAll(p.draft.Index(), files.Index)
}

// newFiles holds the content of files for the site and for the index.
type newFiles struct{ site, index []site.Output }

// stage puts files into the draft, and adds them to a list. It is the door that all rendered files pass.
func (p *publisher) stage(list *stagedFiles, files newFiles) error {
	for _, f := range files.site {
		if err := p.settings.redactor.Check(f.Path, f.Data); err != nil {
			return err
		}
		entry, err := p.draft.Site().Put(f.Path, f.Data)
		if err != nil {
			return err
		}
		list.Site = append(list.Site, entry)
	}
	for _, f := range files.index {
		entry, err := p.draft.Index().Put(f.Path, f.Data)
		if err != nil {
			return err
		}
		list.Index = append(list.Index, entry)
	}
	return nil
}

// commit replaces the index and the site with the cases' files and the shared ones.
func (p *publisher) commit(ctx context.Context, result *Result, files stagedFiles) (*release.Outcome, error) {
	code, err := p.codeSHA256()
	if err != nil {
		return nil, err
	}
	for _, c := range casesOf(result.Runs) {
		files.add(c.files)
	}
	s := p.settings
	next, memory := remember(s, p.found, result, files.Site)
	// The index gets what only the site has of the cases that now leave it.
	for _, ref := range result.leaving(p.found) {
		runID, caseID := catalog.SplitRef(ref)
		h := readHistory(p.store(), runID, caseID)
		if h.latest.Case != nil {
			memory.index = append(memory.index, h.indexFiles(h.latest)...)
		}
		if h.err != nil {
			return nil, h.err
		}
	}
	if err := p.stage(&files, memory); err != nil {
		return nil, err
	}
	outcome, err := p.draft.Commit(ctx, release.Contents{
		Site: files.Site, Index: files.Index, Generator: manifest.Generator{Version: s.Version, CodeSHA256: code}, Now: s.now(),
	})
	if err != nil {
		return nil, err
	}
	// The site is published, and the next build can do without these two.
	if next.SiteVersion = outcome.Marker.Version; outcome.Written > 0 {
		_ = durable.WriteFile(s.Disk, s.lastBuildCopy(), catalog.Encode(next))
	}
	_ = p.cached.entries.Save(s.Disk, s.cachePath())
	return &outcome, nil
}
