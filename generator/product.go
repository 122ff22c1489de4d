package generator

import (
	"slices"

	"mkcatalog/generator/internal/durable/cache"
	"mkcatalog/generator/internal/release"
	"mkcatalog/generator/internal/site"
)

// product is what one unit of work made, as the cache keeps it.
type product struct {
	Site, Index []release.File
	// Case is set where the unit is a case, and CodeSHA256 where it is the hashing of this program.
	Case       caseResult
	CodeSHA256 string
}

// isLive reports whether a cached product's files are still in place, unchanged.
func (p *pipeline) isLive(made product) bool {
	if p.draft == nil {
		return true
	}
	lacks := func(tree *release.Tree) func(release.File) bool {
		return func(f release.File) bool { return !tree.Holds(f) }
	}
	return !slices.ContainsFunc(made.Site, lacks(p.draft.Site())) && !slices.ContainsFunc(made.Index, lacks(p.draft.Index()))
}

// unit is a piece of work outside the cases. Its inputs, with the settings, must decide all that it makes.
type unit struct {
	name   string
	inputs []byte
	make   func(*product) error
}

// produce returns the unit's product, from the cache if it can.
func (p *pipeline) produce(u unit) (product, error) {
	key := cache.KeyOf(p.settingsKey[:], []byte(u.name), u.inputs)
	made, ok := p.cache.Get(key, p.isLive)
	if ok {
		return made, nil
	}
	if err := u.make(&made); err != nil {
		return product{}, err
	}
	p.cache.Put(key, made)
	return made, nil
}

// hashProgram goes through the cache, because it takes as long as the rest of a build with nothing to do.
func (p *pipeline) hashProgram() (string, error) {
	made, err := p.produce(unit{"program", nil, func(made *product) (err error) {
		made.CodeSHA256, err = p.program.sha256()
		return err
	}})
	return made.CodeSHA256, err
}

// putSite stages files for the site.
func (p *pipeline) putSite(made *product, files ...site.File) error {
	for _, f := range files {
		staged, err := p.draft.Site().Put(f.Path, f.Data)
		if err != nil {
			return err
		}
		made.Site = append(made.Site, staged)
	}
	return nil
}

// putIndex stages a file for the index.
func (p *pipeline) putIndex(made *product, path string, data []byte) error {
	staged, err := p.draft.Index().Put(path, data)
	made.Index = append(made.Index, staged)
	return err
}
