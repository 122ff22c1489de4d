package generator

import (
	"io/fs"

	"mkcatalog/generator/internal/testkit/durabletest"
)

// WithSource makes a build read the workspace through fsys.
func (o Options) WithSource(fsys fs.FS) Options {
	o.source = fsys
	return o
}

// WithoutSync spares a test the wait for the disk.
func (o Options) WithoutSync() Options {
	o.fs = durabletest.Fast
	return o
}
