package durable

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/gofrs/flock"
)

// TryLock locks the file at path, creating it if need be. It returns nil if the lock is taken: try again.
// The holder may delete the file before it unlocks.
func TryLock(path string) (*flock.Flock, error) {
	// NFS locks only what is open for writing.
	lock := flock.New(path, flock.SetFlag(os.O_CREATE|os.O_RDWR), flock.SetPermissions(0o666))
	ok, err := lock.TryLock()
	if errors.Is(err, fs.ErrNotExist) || err == nil && !ok {
		return nil, nil // Taken, or just deleted by its holder together with its folder.
	} else if err != nil {
		return nil, fmt.Errorf("cannot lock %s: %w", path, err)
	}
	locked, _ := lock.Stat()
	if named, _ := os.Stat(path); !os.SameFile(locked, named) {
		return nil, lock.Unlock() // A lock on a deleted file keeps nobody out.
	}
	return lock, nil
}
