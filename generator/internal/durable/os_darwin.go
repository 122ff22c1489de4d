package durable

import "syscall"

// StartSync does nothing: macOS has no call that starts writeback without waiting for it.
func (osFile) StartSync() {}

func changeTime(st *syscall.Stat_t) int64 { return st.Ctimespec.Nano() }
