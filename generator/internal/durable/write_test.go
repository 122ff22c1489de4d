package durable_test

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"mkcatalog/generator/internal/durable"
	"mkcatalog/generator/internal/testkit/durabletest"
)

func TestWriteFileIsAtomicAndDurable(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0o077))
	dir := t.TempDir()
	path := filepath.Join(dir, "file")
	for n, fired := 1, true; fired; n++ {
		if err := os.WriteFile(path, []byte("old"), 0o600); err != nil {
			t.Fatal(err)
		}
		disk := durabletest.NewDisk(durable.OS, func(disk *durabletest.Disk, op durabletest.Op) {
			if op.Name == "Rename" && len(disk.Unsynced(op.From)) > 0 {
				t.Errorf("%v comes before the sync", op)
			}
		})
		fault := durabletest.FailNth(disk, n)
		err := durable.WriteFile(fault, path, []byte("new"))
		fired = fault.Fired()
		if fired != (err != nil) {
			t.Errorf("operation %d: error = %v", n, err)
		}
		data, _ := os.ReadFile(path)
		if entries, _ := os.ReadDir(dir); len(entries) != 1 || string(data) != "new" && (err == nil || string(data) != "old") {
			t.Errorf("operation %d: the folder has %v, and the file %q", n, entries, data)
		}
		if info, _ := os.Stat(path); err == nil && (info.Mode() != 0o644 || len(disk.Unsynced(dir)) > 0) {
			t.Errorf("mode = %v, unsynced = %q", info.Mode(), disk.Unsynced(dir))
		}
	}
}

func TestRemoveAllFollowsNoLink(t *testing.T) {
	dir, outside := t.TempDir(), t.TempDir()
	kept := filepath.Join(outside, "kept")
	for _, err := range []error{os.WriteFile(kept, nil, 0o644), os.Symlink(outside, dir+"/link"), durable.RemoveAll(durable.OS, dir)} {
		if err != nil {
			t.Fatal(err)
		}
	}
	if _, err := os.Stat(kept); err != nil {
		t.Error(err)
	}
	if _, err := os.Stat(dir); err == nil {
		t.Error("the folder is still there")
	}
}

func TestAWholeSecondMayBeACoarseClock(t *testing.T) {
	tests := []struct {
		changed, saved int64
		want           bool
	}{{5e9 + 1, 5e9 + 1, false}, {5e9 + 1, 5e9 + 2, true}, {5e9, 6e9, false}, {5e9, 7e9, true}}
	for _, test := range tests {
		if got := (durable.Stamp{ChangeNS: test.changed}).SettledBy(test.saved); got != test.want {
			t.Errorf("%+v: got %v", test, got)
		}
	}
}
