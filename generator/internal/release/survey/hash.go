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
	var err error
	f.sha256, err = hashFile(s.Path(path))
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

func hashFile(path string) (string, error) {
	f, err := Open(path)
	if err != nil {
		return "", err
	}
	defer f.Close()
	return digest.OfFile(f)
}
