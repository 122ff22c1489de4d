package durable

import (
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"
)

// SyncAll syncs files and folders, many at a time, so that they share the filesystem's journal commits.
func SyncAll(fsys FS, paths []string) error {
	const atOnce = 32
	if len(paths) > atOnce {
		defer allowThreads(atOnce)()
	}
	var group errgroup.Group
	group.SetLimit(atOnce)
	for _, path := range paths {
		group.Go(func() error { return fsys.Sync(path) })
	}
	return group.Wait()
}

var threadsRaised sync.Mutex

// allowThreads raises GOMAXPROCS to n until restore is called. The scheduler takes about as long to notice
// a blocked thread as a fast disk takes to sync, so otherwise only one sync for each processor is under way.
// Setting it also stops it from following later changes of a container's limit, which a short command can do without.
func allowThreads(n int) (restore func()) {
	if runtime.GOMAXPROCS(0) >= n || !threadsRaised.TryLock() {
		return func() {}
	}
	before := runtime.GOMAXPROCS(n)
	return func() {
		runtime.GOMAXPROCS(before)
		threadsRaised.Unlock()
	}
}
