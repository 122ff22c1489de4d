package survey

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"syscall"

	"mkcatalog/generator/internal/digest"
	"mkcatalog/generator/internal/durable"
)

var errNotRegular = errors.New("not a regular file")

// Open opens a regular file. It follows no link at path, and does not hang on a pipe.
func Open(path string) (*os.File, error) {
	f, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NOFOLLOW|syscall.O_NONBLOCK, 0)
	if errors.Is(err, syscall.ELOOP) {
		return nil, &fs.PathError{Op: "open", Path: path, Err: errNotRegular}
	} else if err != nil {
		return nil, err
	}
	info, err := f.Stat()
	if err == nil && !info.Mode().IsRegular() {
		err = &fs.PathError{Op: "open", Path: path, Err: errNotRegular}
	}
	if err != nil {
		return nil, errors.Join(err, f.Close())
	}
	return f, nil
}

// ReadFile returns the content of a file that [Open] accepts.
func ReadFile(path string) ([]byte, error) {
	f, err := Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(f)
}

// Hash returns the SHA256 of a regular file in the survey. It reads each file at most once.
func (s *Survey) Hash(path string) (string, error) {
	f := s.Files[path]
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.sha256 != "" {
		return f.sha256, nil
	}
	file, err := Open(s.Path(path))
	if err != nil {
		return "", err
	}
	defer file.Close()
	f.sha256, err = digest.OfFile(file)
	return f.sha256, err
}

// Holds reports whether path is a regular file with the usual mode and this hash.
func (s *Survey) Holds(path, sha256 string) bool {
	if f := s.Files[path]; f == nil || f.Mode != durable.FileMode {
		return false
	}
	sum, err := s.Hash(path)
	return err == nil && sum == sha256
}

// KnownHash says what a file held when it had a certain stamp.
type KnownHash struct {
	Path   string
	SHA256 string
	Stamp  durable.Stamp
}

// Recall takes the hashes of unchanged files from entries that were saved at savedNS.
// A file that last changed in that very clock tick may have changed again unseen, and is left to be read.
func (s *Survey) Recall(entries []KnownHash, savedNS int64) {
	for _, e := range entries {
		if f := s.Files[e.Path]; f != nil && f.Stamp == e.Stamp && e.Stamp.SettledBy(savedNS) {
			f.Recalled, f.sha256 = true, e.SHA256
		}
	}
}

// KnownHash returns what is known of a file. It has no hash unless that has been recalled or read.
func (s *Survey) KnownHash(path string) KnownHash {
	f := s.Files[path]
	f.mu.Lock()
	defer f.mu.Unlock()
	return KnownHash{Path: path, SHA256: f.sha256, Stamp: f.Stamp}
}

// Inherit takes the known hashes of files that have only gained or lost hard links since an earlier survey.
// That changes the ctime, which is therefore not compared: earlier must have been taken moments ago.
func (s *Survey) Inherit(earlier *Survey) {
	for path, f := range s.Files {
		if e := earlier.Files[path]; e != nil {
			stamp := e.Stamp
			stamp.ChangeNS = f.Stamp.ChangeNS
			if stamp == f.Stamp {
				f.sha256 = e.sha256
			}
		}
	}
}
