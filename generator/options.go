package generator

import (
	"io/fs"

	"mkcatalog/generator/internal/durable"
)

// Options says what to build. The zero Options builds the current folder.
// Relative paths start at the current folder, not at the workspace.
type Options struct {
	// Workspace is the folder that holds result/.
	Workspace string
	// Out and Index replace the folders that the configuration names.
	Out, Index string
	// Config and Allowlist replace the workspace's own files.
	Config, Allowlist string

	// Strict fails the build on any exclusion or warning.
	Strict bool
	// Force ignores the cache.
	Force bool
	// AllowRemovals lets a published case disappear without being withdrawn.
	AllowRemovals bool
	// Adopt moves another tool's work out of the site and the index.
	Adopt bool
	// Reason is recorded in the revisions that this build makes, apart from corrections, which have their own.
	Reason string
	// Jobs is the most cases that are read at once. 0 means enough to keep every processor busy.
	Jobs int

	// Progress, if set, is called after each case that is read, from one goroutine at a time.
	Progress func(done, total int)
	// Waiting, if set, is called once if another build holds the lock and this one has to wait.
	Waiting func()

	// The seams where tests make the disk fail: fs for all that is written, and source for the workspace.
	fs     durable.FS
	source fs.FS
}
