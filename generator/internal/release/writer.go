package release

import (
	"bufio"
	"errors"
	"io"
	"io/fs"

	"mkcatalog/generator/internal/digest"
	"mkcatalog/generator/internal/release/manifest"
)

// Writer stages a file that is too big to hold in memory. It is buffered, and is for one goroutine.
type Writer struct {
	tree       *Tree
	file       manifest.Entry
	stagedPath string
	out        io.WriteCloser
	hash       *digest.Hash
	// buf is nil once the writer is finished or discarded.
	buf *bufio.Writer
}

// Create starts a file for path. The caller must Finish or Discard it.
func (t *Tree) Create(path string) (*Writer, error) {
	if err := checkPath(path); err != nil {
		return nil, err
	}
	w := &Writer{tree: t, file: manifest.Entry{Path: path}, hash: digest.New()}
	var err error
	w.stagedPath, err = t.newPath()
	if err == nil {
		w.out, err = t.fsys.Create(w.stagedPath)
	}
	if err != nil {
		return nil, t.cannotStage(path, err)
	}
	w.buf = bufio.NewWriter(w.out)
	return w, nil
}

// Write adds to the file. After a failure, Finish fails too.
func (w *Writer) Write(p []byte) (int, error) {
	if w.buf == nil {
		return 0, w.tree.cannotStage(w.file.Path, fs.ErrClosed)
	}
	n, err := w.buf.Write(p)
	w.hash.Add(p[:n])
	w.file.Bytes += int64(n)
	if err != nil {
		return n, w.tree.cannotStage(w.file.Path, err)
	}
	return n, nil
}

// Finish completes the file. The staged copy is dropped if the live tree holds the same.
func (w *Writer) Finish() (manifest.Entry, error) {
	if w.buf == nil {
		return manifest.Entry{}, w.tree.cannotStage(w.file.Path, fs.ErrClosed)
	}
	w.file.SHA256 = w.hash.Hex()
	err := w.buf.Flush()
	if err == nil && w.tree.Holds(w.file) {
		w.Discard()
		return w.file, nil
	}
	w.buf = nil
	if err := errors.Join(err, w.out.Close()); err != nil {
		return manifest.Entry{}, w.tree.cannotStage(w.file.Path, err)
	}
	w.tree.keep(w.file, w.stagedPath)
	return w.file, nil
}

// Discard drops the file. After Finish it does nothing.
func (w *Writer) Discard() {
	if w.buf != nil {
		// Neither failure matters: the content is unwanted, and closing the draft clears the folder.
		w.buf = nil
		_ = w.out.Close()
		_ = w.tree.fsys.Remove(w.stagedPath)
	}
}
