// Package allowlist decides what may leave the workspace: which files, which columns, and with what content.
//
// [Parse] or [Default] gives a [List], which answers for paths and column names. An allowed table is then
// written anew cell by cell, and any other allowed file goes through [Vet]. The package does no I/O.
package allowlist

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"mkcatalog/generator/internal/digest"
)

// Scope is the folder that a path is relative to.
type Scope int

// The scopes. From a run's folder or the workspace only Markdown leaves, and the pictures that it shows.
const (
	CaseFolder Scope = iota
	RunFolder
	Workspace
)

// Decision is what a list says of a file. Only an Allowed file may be published.
type Decision int

// The decisions.
const (
	Unlisted Decision = iota
	Allowed
	Denied
)

// List is a parsed allowlist.yaml. It is safe for concurrent use.
type List struct {
	// The patterns have their braces expanded. Those in deny and columns are in lower case.
	files   [Workspace + 1][]string
	deny    []string
	columns []string
	// reviewed holds SHA256 sums in lower case.
	reviewed []string
}

// Fingerprint identifies what the list says. Comments, layout and order do not change it.
func (l *List) Fingerprint() string { return digest.Of(fmt.Appendf(nil, "%q", l.Rules())) }

// File decides on a file, given by its slash-separated path within the scope.
// An allowed file can still be refused by [Vet].
func (l *List) File(scope Scope, name string) Decision {
	if !fs.ValidPath(name) || l.denies(name) {
		return Denied
	}
	// Cameras and Windows write .PNG.
	usual := strings.TrimSuffix(name, path.Ext(name)) + extension(name)
	listed := slices.ContainsFunc(l.files[scope], func(p string) bool { return matches(p, name) || matches(p, usual) })
	switch kind := kindOf(name); {
	case !listed:
		return Unlisted
	case kind == sourceJSON:
		return Denied
	case scope != CaseFolder && !kind.inNotes():
		return Unlisted
	}
	return Allowed
}

// MayHold reports whether any file under dir could be allowed. The scope's own folder is "." or "".
func (l *List) MayHold(scope Scope, dir string) bool {
	if dir == "." || dir == "" {
		return len(l.files[scope]) > 0
	}
	if !fs.ValidPath(dir) || l.denies(dir) {
		return false
	}
	return slices.ContainsFunc(l.files[scope], func(p string) bool { return reachesBelow(p, dir) })
}

func (l *List) denies(name string) bool {
	return slices.ContainsFunc(l.deny, func(p string) bool { return covers(p, name) })
}
