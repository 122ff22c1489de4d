package durable

import (
	"syscall"

	"golang.org/x/sys/unix"
)

func (f osFile) StartSync() {
	_ = unix.SyncFileRange(int(f.Fd()), 0, 0, unix.SYNC_FILE_RANGE_WRITE) // Only a hint: Sync reports any failure.
}

func changeTime(st *syscall.Stat_t) int64 { return st.Ctim.Nano() }
