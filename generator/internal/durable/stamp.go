package durable

import (
	"io/fs"
	"syscall"
	"time"
)

// Stamp is what stat says about a file's content. A rewrite that puts the size and the mtime back
// still changes the ctime, unless it falls in the same clock tick: see [Stamp.SettledBy].
type Stamp struct {
	Size, ModNS, ChangeNS int64
	Inode                 uint64
}

// StampOf returns the stamp of a file.
func StampOf(info fs.FileInfo) Stamp {
	stamp := Stamp{Size: info.Size(), ModNS: info.ModTime().UnixNano()}
	if st, ok := info.Sys().(*syscall.Stat_t); ok {
		stamp.ChangeNS, stamp.Inode = changeTime(st), st.Ino
	}
	return stamp
}

// SettledBy reports whether any write from the filesystem's time ns on would change the stamp.
// Only then does an equal stamp prove equal content.
func (s Stamp) SettledBy(ns int64) bool {
	const coarsestTick = 2 * time.Second // FAT and some SMB servers
	if s.ChangeNS%int64(time.Second) == 0 {
		return s.ChangeNS+int64(coarsestTick) <= ns
	}
	return s.ChangeNS < ns
}
