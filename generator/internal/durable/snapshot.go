package durable

import (
	"bytes"
	"encoding/binary"
	"encoding/gob"
	"hash/crc32"
	"os"
)

// Snapshot is a value that one run of the program saves so that the next has less to do.
type Snapshot[T any] struct {
	Content T
	// SavedNS is the filesystem's time of saving, and zero if there was no snapshot.
	SavedNS int64
}

// LoadSnapshot reads a snapshot. One that is missing or damaged is empty, which costs only time.
func LoadSnapshot[T any](path string) Snapshot[T] {
	info, err := os.Lstat(path)
	if err != nil || !info.Mode().IsRegular() {
		return Snapshot[T]{}
	}
	data, err := os.ReadFile(path)
	end := len(data) - crc32.Size
	if err != nil || end < 0 || binary.BigEndian.Uint32(data[end:]) != crc32.ChecksumIEEE(data[:end]) {
		return Snapshot[T]{}
	}
	snapshot := Snapshot[T]{SavedNS: info.ModTime().UnixNano()}
	if err := gob.NewDecoder(bytes.NewReader(data[:end])).Decode(&snapshot.Content); err != nil {
		return Snapshot[T]{}
	}
	return snapshot
}

// SaveSnapshot writes the content of a snapshot, with a checksum.
func SaveSnapshot(fsys FS, path string, content any) error {
	var buf bytes.Buffer
	if err := gob.NewEncoder(&buf).Encode(content); err != nil {
		return err
	}
	return WriteFile(fsys, path, binary.BigEndian.AppendUint32(buf.Bytes(), crc32.ChecksumIEEE(buf.Bytes())))
}
