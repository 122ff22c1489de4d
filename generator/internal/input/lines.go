package input

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"path"
)

// countedFrom is the size from which a trace's lines are counted before it is read.
// Reading up to the limit on rows would take a minute, and counting takes a second.
const countedFrom = 1 << 30

// hasMoreLines reports whether a very large file has more than so many lines.
// It says false for any other file, which its reader judges.
func (f *folder) hasMoreLines(name string, most int) (bool, error) {
	if !f.has(name) || !f.modes[name].IsRegular() {
		return false, nil
	}
	info, err := fs.Stat(f.src.FS, path.Join(f.dir, name))
	if err != nil || info.Size() < countedFrom || info.Size() > maxStreamed {
		return false, err
	}
	file, err := f.src.FS.Open(path.Join(f.dir, name))
	if err != nil {
		return false, err
	}
	defer file.Close()
	buffer, lines := make([]byte, 1<<20), 0
	for lines <= most && err == nil && f.ctx.Err() == nil {
		var n int
		n, err = file.Read(buffer)
		lines += bytes.Count(buffer[:n], []byte("\n"))
	}
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return lines > most, err
}
