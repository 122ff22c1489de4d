package survey

import (
	"bytes"
	"encoding/binary"
	"encoding/gob"
	"hash/crc32"
	"os"

	"mkcatalog/generator/internal/durable"
)

// Entry says what a file held when it had a certain stamp.
type Entry struct {
	Path   string
	SHA256 string
	Stamp  durable.Stamp
}

// Ledger is what one run of the program tells the next about the files it left.
type Ledger[T any] struct {
	Content T
	// SavedNS is the filesystem's time of saving, and zero if there was no ledger.
	SavedNS int64
}

// Load reads a ledger. One that is missing or damaged is empty, which costs only time.
func Load[T any](path string) Ledger[T] {
	info, err := os.Stat(path)
	if err != nil {
		return Ledger[T]{}
	}
	data, err := ReadFile(path)
	end := len(data) - crc32.Size
	if err != nil || end < 0 || binary.BigEndian.Uint32(data[end:]) != crc32.ChecksumIEEE(data[:end]) {
		return Ledger[T]{}
	}
	ledger := Ledger[T]{SavedNS: info.ModTime().UnixNano()}
	if gob.NewDecoder(bytes.NewReader(data[:end])).Decode(&ledger.Content) != nil {
		return Ledger[T]{}
	}
	return ledger
}

// Save writes the content of a ledger.
func Save(fsys durable.FS, path string, content any) error {
	var buf bytes.Buffer
	if err := gob.NewEncoder(&buf).Encode(content); err != nil {
		return err
	}
	return durable.WriteFile(fsys, path, binary.BigEndian.AppendUint32(buf.Bytes(), crc32.ChecksumIEEE(buf.Bytes())))
}

// Recall takes the hashes of unchanged files from entries that were saved at savedNS.
// A file that last changed in that very clock tick may have changed again unseen, and is left to be read.
func (s *Survey) Recall(entries []Entry, savedNS int64) {
	for _, e := range entries {
		if f := s.Files[e.Path]; f != nil && f.Stamp == e.Stamp && e.Stamp.SettledBy(savedNS) {
			f.Recalled, f.sha256 = true, e.SHA256
		}
	}
}

// Entry returns the entry for a file. It has no hash unless that has been recalled or read.
func (s *Survey) Entry(path string) Entry {
	f := s.Files[path]
	f.mu.Lock()
	defer f.mu.Unlock()
	return Entry{Path: path, SHA256: f.sha256, Stamp: f.Stamp}
}

// Inherit takes the known hashes of files that have only gained or lost hard links since an earlier survey.
// That changes the ctime, which is therefore not compared: earlier must have been taken moments ago.
func (s *Survey) Inherit(earlier *Survey) {
	for path, f := range s.Files {
		if e := earlier.Files[path]; e != nil {
			stamp := e.Stamp
			if stamp.ChangeNS = f.Stamp.ChangeNS; stamp == f.Stamp {
				f.sha256 = e.sha256
			}
		}
	}
}
