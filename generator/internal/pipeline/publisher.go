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

// stage puts files into the draft. It is the door that all rendered files pass.
func (p *publisher) stage(files newFiles) (staged stagedFiles, err error) {
	for _, f := range files.site {
		if err := p.settings.redactor.Check(f.Path, f.Data); err != nil {
			return staged, err
		}
	}
	staged.Site, err = putAll(p.draft.Site(), files.site)
	if err == nil {
		staged.Index, err = putAll(p.draft.Index(), files.index)
	}
	return staged, err
}

func putAll(tree *release.Tree, files []site.Output) ([]manifest.Entry, error) {
	var staged []manifest.Entry
	for _, f := range files {
		file, err := tree.Put(f.Path, f.Data)
		if err != nil {
			return nil, err
		}
		staged = append(staged, file)
	}
	return staged, nil
}

// commit replaces the index and the site with the cases' files and the shared ones.
func (p *publisher) commit(ctx context.Context, result *Result, shared stagedFiles) (*release.Outcome, error) {
	code, err := p.codeSHA256()
	if err != nil {
		return nil, err
	}
	files := shared
	for _, c := range casesOf(result.Runs) {
		files.add(c.files)
	}
	histories, err := p.keepHistories(result)
	if err != nil {
		return nil, err
	}
	next, memory, err := p.stageMemory(result, files.Site)
	if err != nil {
		return nil, err
	}
	files.add(histories)
	files.add(memory)
	s := p.settings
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
