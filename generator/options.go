package generator

import (
	"io/fs"

	"mkcatalog/generator/internal/durable"
	"mkcatalog/generator/internal/pipeline"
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

	// Strict fails the build on any exclusion or warning, apart from withdrawn and retried attempts.
	Strict bool
	// Force ignores the cache.
	Force bool
	// AllowRemovals lets a published case disappear without being withdrawn, or lose the values of a file that has vanished.
	AllowRemovals bool
	// AllowRepublish publishes again what an earlier build withdrew, redacted or kept back by another allowlist.
	AllowRepublish bool
	// Adopt moves another tool's work out of the site and the index.
	Adopt bool
	// Reason is recorded in the revisions that this build makes, apart from corrections, which have their own.
	Reason string
	// Jobs is the most cases that are read at once. 0 means one for each processor.
	Jobs int

	// Progress, if set, is called after each case that is read, from one goroutine at a time.
	Progress func(done, total int)
	// Waiting, if set, is called once if another build holds the lock and this one has to wait.
	Waiting func()
	// Warn, if set, is called by [Init] for each way in which a repeat may differ from its original,
	// and by [KVPath] if it leaves samples out.
	Warn func(message string)

	// Tests replace these to make the disk fail: fs takes all that is written, and source holds the workspace.
	fs     durable.FS
	source fs.FS
}

func (o Options) load() (*pipeline.Settings, error) { return pipeline.Load(o.forPipeline()) }

func (o Options) forPipeline() pipeline.Options {
	return pipeline.Options{
		Workspace: o.Workspace, Out: o.Out, Index: o.Index, ConfigFile: o.Config, AllowlistFile: o.Allowlist,
		Strict: o.Strict, Force: o.Force, AllowRemovals: o.AllowRemovals, AllowRepublish: o.AllowRepublish, Adopt: o.Adopt,
		Reason: o.Reason, Jobs: o.Jobs, Progress: o.Progress, Waiting: o.Waiting, Warn: o.Warn, Version: Version(), Disk: o.fs, Source: o.source,
	}
}

// SiteFolder returns where [Build] writes the site.
func SiteFolder(opts Options) (string, error) {
	s, err := opts.load()
	if err != nil {
		return "", err
	}
	return s.Layout.Site, nil
}
