package durable_test

import (
	"errors"
	"strconv"
	"sync/atomic"
	"syscall"
	"testing"

	"mkcatalog/generator/internal/durable"
	"mkcatalog/generator/internal/testkit/durabletest"
)

func TestSyncAllReachesEveryPath(t *testing.T) {
	paths := make([]string, 100)
	for i := range paths {
		paths[i] = strconv.Itoa(i)
	}
	var synced atomic.Int64
	fsys := durabletest.Intercept(durable.OS, func(op durabletest.Op, _ func() error) error {
		synced.Add(1)
		if op.Path == "7" {
			return syscall.EIO
		}
		return nil
	})
	if err := durable.SyncAll(fsys, paths); !errors.Is(err, syscall.EIO) || synced.Load() != 100 {
		t.Errorf("synced %d paths, with error %v", synced.Load(), err)
	}
}
