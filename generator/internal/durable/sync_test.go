package durable_test

import (
	"errors"
	"runtime"
	"strconv"
	"sync/atomic"
	"syscall"
	"testing"

	"mkcatalog/generator/internal/durable"
	"mkcatalog/generator/internal/testkit/durabletest"
)

func TestSyncAllReachesEveryPathAndLeavesGOMAXPROCS(t *testing.T) {
	paths := make([]string, 100)
	for i := range paths {
		paths[i] = strconv.Itoa(i)
	}
	var synced atomic.Int64
	fsys := durabletest.Intercept(durable.OS, func(op durabletest.Op, _ func() error) error {
		if synced.Add(1); op.Path == "7" {
			return syscall.EIO
		}
		return nil
	})
	before := runtime.GOMAXPROCS(0)
	if err := durable.SyncAll(fsys, paths); !errors.Is(err, syscall.EIO) || synced.Load() != 100 {
		t.Errorf("synced %d paths, with error %v", synced.Load(), err)
	}
	if after := runtime.GOMAXPROCS(0); after != before {
		t.Errorf("GOMAXPROCS went from %d to %d", before, after)
	}
}
