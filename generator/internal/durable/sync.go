package durable

import "golang.org/x/sync/errgroup"

// SyncAll syncs files and folders, many at a time, so that they share the filesystem's journal commits.
func SyncAll(fsys FS, paths []string) error {
	const atOnce = 32
	var group errgroup.Group
	group.SetLimit(atOnce)
	for _, path := range paths {
		group.Go(func() error { return fsys.Sync(path) })
	}
	return group.Wait()
}
