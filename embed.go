// Package mkcatalog holds the files that are built into the binary. Programs use package generator.
package mkcatalog

import "embed"

// Files holds templates/, assets/ and the default allowlist.yaml.
// It is exported for the generator's own stages, and its contents change between releases.
//
//go:embed templates assets allowlist.yaml
var Files embed.FS
