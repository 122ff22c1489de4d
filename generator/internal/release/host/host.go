// Package host puts a delivered site live on the web host, and takes it back.
//
// The web server's root is <root>/current, a symlink to <root>/releases/<version>. At every instant:
//
//  1. A folder in releases/ is whole. It arrives by one rename, verified and synced, and leaves by one.
//  2. current is the truth about what is live, and changes by one rename. status.json follows it,
//     and is brought up to date by the next command if this one is killed in between.
//  3. No release shares a file with the delivery, where rsync may still be writing.
//  4. Two contents of one path never have the same mtime, from which nginx makes its ETag.
//  5. What a delivery has withheld stays withheld, until a later one or the operator says otherwise.
package host

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"mkcatalog/generator/internal/durable"
	"mkcatalog/generator/internal/release/manifest"
)

// The entries of a root.
const (
	currentName  = "current"
	releasesName = "releases"
	statusName   = "status.json"
	lockName     = ".lock"
	outgoingName = ".outgoing"
)

// Result says what a switch or a rollback did. Package generator describes the fields.
type Result struct {
	Live             manifest.Marker
	Replaced         string
	Changed          bool
	Copied, Shared   int
	Pruned, Warnings []string
}

// host is a root whose lock is held.
type host struct {
	fsys   durable.FS
	root   string
	status status
	result Result
}

// run does a command under the root's lock, and records how it ended.
func run(ctx context.Context, fsys durable.FS, root, command string, do func(*host) error) (Result, error) {
	if _, err := os.Stat(root); err != nil {
		return Result{}, err
	}
	waiting, stop := context.WithTimeoutCause(ctx, lockTimeout, fmt.Errorf("another switch or rollback is still running in %s; try again later", root))
	defer stop()
	lock, err := durable.TryLock(filepath.Join(root, lockName))
	for ; lock == nil && err == nil; lock, err = durable.TryLock(filepath.Join(root, lockName)) {
		select {
		case <-waiting.Done():
			return Result{}, context.Cause(waiting)
		case <-time.After(20 * time.Millisecond):
		}
	}
	if err != nil {
		return Result{}, err
	}
	defer lock.Close()
	h := &host{fsys: fsys, root: root}
	h.status, err = loadStatus(root)
	if err != nil {
		return Result{}, err
	}
	err = durable.RemoveTemps(fsys, root)
	if err == nil {
		err = do(h)
	}
	h.warn(durable.RemoveTemps(fsys, root))
	if err != nil {
		h.status.LastError = &Failure{At: now(), Command: command, Message: err.Error()}
		return Result{}, errors.Join(err, h.status.save(fsys, root))
	}
	h.status.LastError = nil
	h.warn(h.status.save(fsys, root))
	return h.result, nil
}

func now() time.Time { return time.Now().Truncate(time.Second) }

// lockTimeout is short enough that runs from cron cannot pile up behind a stuck one.
const lockTimeout = 45 * time.Second

func (h *host) warn(err error) {
	if err != nil {
		h.result.Warnings = append(h.result.Warnings, err.Error())
	}
}

func (h *host) path(name string) string { return filepath.Join(h.root, name) }

// short returns enough of a version to tell it from the others.
func short(version string) string { return version[:12] }
