package input

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"

	"github.com/klauspost/compress/gzip"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/digest"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/text/charset"
	"mkcatalog/generator/internal/text/jsondoc"
)

// folder reads the files of one folder, and keeps the log of what it read and noticed.
type folder struct {
	ctx context.Context
	src *Source
	dir string
	// modes holds the type of each file that is there, by its path from dir.
	modes map[string]fs.FileMode

	findings []finding.Finding
	readings []*vocab.Reading
	sources  []catalog.File
}

// fork returns the same folder with an empty log, for another goroutine.
func (f *folder) fork() folder { return folder{ctx: f.ctx, src: f.src, dir: f.dir, modes: f.modes} }

// join takes in the log of a fork that read other files.
func (f *folder) join(fork *folder) {
	f.add(fork.findings...)
	f.readings, f.sources = append(f.readings, fork.readings...), append(f.sources, fork.sources...)
}

func (f *folder) has(name string) bool {
	_, ok := f.modes[name]
	return ok
}

// add logs findings, each once.
func (f *folder) add(findings ...finding.Finding) {
	for _, found := range findings {
		if !slices.ContainsFunc(f.findings, found.Equal) {
			f.findings = append(f.findings, found)
		}
	}
}

// reading returns the account of how a file was understood.
func (f *folder) reading(name string) *vocab.Reading {
	i := slices.IndexFunc(f.readings, func(r *vocab.Reading) bool { return r.File == name })
	if i < 0 {
		i, f.readings = len(f.readings), append(f.readings, &vocab.Reading{File: name})
	}
	return f.readings[i]
}

// source is a file being read. It hashes all that passes, and keeps the disk's errors apart from a parser's.
type source struct {
	ctx  context.Context
	file io.Reader
	size int64
	hash *digest.Hash
	err  error
}

func (s *source) Read(p []byte) (int, error) {
	if s.err == nil {
		s.err = s.ctx.Err()
	}
	if s.err != nil {
		return 0, s.err
	}
	n, err := s.file.Read(p)
	s.hash.Add(p[:n])
	if !errors.Is(err, io.EOF) {
		s.err = err
	}
	return n, err
}

// stream passes a file to use, and logs its hash, taken from the same bytes.
// It returns false, and what use got must be dropped, for a file that is absent, not regular, over limit, or changing.
func (f *folder) stream(name string, limit int64, use func(*source) error) (bool, error) {
	if !f.has(name) {
		return false, nil
	}
	if !f.modes[name].IsRegular() {
		f.add(finding.FileNotRegular.In(name))
		return false, nil
	}
	file, err := f.src.FS.Open(path.Join(f.dir, name))
	if err != nil {
		return false, err
	}
	defer file.Close()
	before, err := file.Stat()
	if err != nil {
		return false, err
	}
	if before.Size() > limit {
		f.add(finding.FileTooLarge.In(name).With("limit", fmt.Sprintf("%d MiB", limit>>20)))
		return false, nil
	}
	// Stopping at the size it had keeps a file that never stops growing from holding up the build.
	src := &source{ctx: f.ctx, file: io.LimitReader(file, before.Size()), size: before.Size(), hash: digest.New()}
	if err = use(src); err == nil {
		_, err = io.Copy(io.Discard, src)
	}
	if src.err != nil {
		return false, fmt.Errorf("reading %s: %w", path.Join(f.dir, name), src.err)
	} else if err != nil {
		return false, err
	}
	after, err := file.Stat()
	if err != nil {
		return false, err
	}
	f.sources = slices.DeleteFunc(f.sources, func(s catalog.File) bool { return s.Name == name })
	if after.Size() != before.Size() || !after.ModTime().Equal(before.ModTime()) {
		f.add(finding.FileChanging.In(name))
		return false, nil
	}
	f.sources = append(f.sources, catalog.File{Name: name, Bytes: src.size, SHA256: src.hash.Hex()})
	return true, nil
}

// readAll returns a small file, or nil.
func (f *folder) readAll(name string) ([]byte, error) {
	var data bytes.Buffer
	ok, err := f.stream(name, jsondoc.MaxBytes, func(src *source) error {
		data.Grow(int(src.size) + bytes.MinRead)
		_, err := data.ReadFrom(src)
		return err
	})
	if !ok {
		return nil, err
	}
	return data.Bytes(), nil
}

const unlimited = 1<<63 - 1

// streamText is stream for text of any size and encoding, plain or gzipped. It calls use again
// from the start if the encoding turns out to be another than the first bytes suggested.
func (f *folder) streamText(name string, use func(text io.Reader) error) (bool, error) {
	var encoding charset.Encoding
	read := func(raw io.Reader) (err error) {
		var text io.Reader
		if text, encoding, err = charset.NewReader(raw, encoding); err != nil {
			return err
		}
		return use(text)
	}
	ok, err := f.unzip(name, read)
	if errors.Is(err, charset.ErrNotUTF8) {
		if _, err = f.unzip(name, func(raw io.Reader) (err error) {
			encoding, err = charset.Judge(raw)
			return err
		}); err == nil {
			ok, err = f.unzip(name, read)
		}
	}
	if ok {
		f.reading(name).Encoding = string(encoding)
	}
	return ok, err
}

func (f *folder) unzip(name string, use func(io.Reader) error) (bool, error) {
	if path.Ext(name) != ".gz" {
		return f.stream(name, unlimited, func(src *source) error { return use(src) })
	}
	var damage error
	ok, err := f.stream(name, unlimited, func(src *source) error {
		var unzipped *gzip.Reader
		if unzipped, damage = gzip.NewReader(src); damage == nil {
			damage = use(unzipped)
		}
		if errors.Is(damage, charset.ErrNotUTF8) {
			return damage
		}
		return nil
	})
	if ok && damage != nil {
		f.add(finding.FileUnreadable.In(name).Found("it is not a complete gzip file"))
		return false, nil
	}
	return ok, err
}
