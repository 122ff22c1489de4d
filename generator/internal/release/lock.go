package release

import (
	"errors"
	"os"
	"path/filepath"
	"slices"

	"github.com/gofrs/flock"

	"mkcatalog/generator/internal/durable"
)

const lockName = "lock"

// lock keeps other builds out. The system releases it when its process dies, so it is never stale.
type lock struct {
	fsys         durable.FS
	state, index *flock.Flock
	// made holds the folders that were made for the lock, outermost first.
	made []string
}

func acquire(fsys durable.FS, layout Layout) (*lock, error) {
	l := &lock{fsys: fsys, index: flock.New(layout.Index, flock.SetFlag(os.O_RDONLY))}
	var err error
	l.made, err = durable.MkdirAll(fsys, layout.State)
	if err != nil {
		return nil, err
	}
	l.state, err = durable.TryLock(filepath.Join(layout.State, lockName))
	if err != nil {
		return nil, err
	}
	if l.state == nil {
		return nil, ErrBusy
	}
	// Builds with different sites may share an index. It may not exist yet,
	// and not every mount can lock a folder, so only a plain "taken" counts.
	if ok, err := l.index.TryLock(); err == nil && !ok {
		return nil, errors.Join(ErrBusy, l.release())
	}
	return l, nil
}

// release unlocks. If the state folder was made for this lock and holds nothing else, it goes too.
func (l *lock) release() error {
	if entries, _ := os.ReadDir(filepath.Dir(l.state.Path())); len(l.made) > 0 && len(entries) == 1 {
		for _, path := range slices.Backward(append(l.made, l.state.Path())) {
			if err := l.fsys.Remove(path); err != nil {
				break // Something else lives there by now.
			}
		}
	}
	return errors.Join(l.index.Unlock(), l.state.Unlock())
}
