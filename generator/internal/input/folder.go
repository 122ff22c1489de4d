package input

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"

	"github.com/bmatcuk/doublestar/v4"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/config"
	"mkcatalog/generator/internal/digest"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/text/charset"
)

// folder reads the files of one folder, and keeps the log of what it read and noticed.
type folder struct {
	ctx context.Context
	src *Source
	dir string
	// modes holds the type of each file that is there, by its path from dir.
	modes map[string]fs.FileMode

	rules config.ReadingRules

	findings []finding.Finding
	readings []*vocab.Reading
	// hashed holds the files that were read whole.
	hashed []catalog.FileDigest
	// casesListed counts the entries of a run's plan and results that have been read.
	casesListed int
}

// has reports whether a file is there, and is not to be ignored.
func (f *folder) has(name string) bool {
	_, ok := f.modes[name]
	return ok && !f.ignores(name)
}

func (f *folder) ignores(name string) bool {
	return slices.ContainsFunc(f.rules.Ignore, func(pattern string) bool { return doublestar.MatchUnvalidated(pattern, name) })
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

// hashingReader is a file being read. It hashes all that passes, and keeps the disk's errors apart from a parser's.
type hashingReader struct {
	ctx  context.Context
	file io.Reader
	size int64
	hash *digest.Hash
	err  error
}

func (h *hashingReader) Read(p []byte) (int, error) {
	if h.err == nil {
		h.err = h.ctx.Err()
	}
	if h.err != nil {
		return 0, h.err
	}
	n, err := h.file.Read(p)
	h.hash.Add(p[:n])
	if !errors.Is(err, io.EOF) {
		h.err = err
	}
	return n, err
}

// stream passes a file to use, and logs its hash, taken from the same bytes.
// It returns false, and what use got must be dropped, for a file that is absent, not regular, over limit, or changing.
func (f *folder) stream(name string, limit int64, use func(*hashingReader) error) (bool, error) {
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
		f.add(tooLarge(name, limit))
		return false, nil
	}
	// Stopping at the size it had keeps a file that never stops growing from holding up the build.
	src := &hashingReader{ctx: f.ctx, file: io.LimitReader(file, before.Size()), size: before.Size(), hash: digest.New()}
	err = use(src)
	if err == nil {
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
	f.hashed = slices.DeleteFunc(f.hashed, func(s catalog.FileDigest) bool { return s.Name == name })
	if after.Size() != before.Size() || !after.ModTime().Equal(before.ModTime()) {
		f.add(finding.FileChanging.In(name))
		return false, nil
	}
	f.hashed = append(f.hashed, catalog.FileDigest{Name: name, Bytes: src.size, SHA256: src.hash.Hex()})
	return true, nil
}

// maxWholeFile is the size of the largest file that is held in memory: a JSON document or an image.
const maxWholeFile = 64 << 20

// readAll returns a small file, or nil.
func (f *folder) readAll(name string) ([]byte, error) {
	var data bytes.Buffer
	ok, err := f.stream(name, maxWholeFile, func(src *hashingReader) error {
		data.Grow(int(src.size) + bytes.MinRead)
		_, err := data.ReadFrom(src)
		return err
	})
	if !ok {
		return nil, err
	}
	return data.Bytes(), nil
}

// maxStreamed is the size of the largest table or engine export, both as a file and unzipped.
const maxStreamed = 16 << 30

func tooLarge(name string, limit int64) finding.Finding {
	if limit < 1<<30 {
		return finding.FileTooLarge.In(name).With("limit", fmt.Sprintf("%d MiB", limit>>20))
	}
	return finding.FileTooLarge.In(name).With("limit", fmt.Sprintf("%d GiB", limit>>30))
}

// streamText is stream for text in any encoding, plain or gzipped.
// If the file turns out not to be UTF-8, use is called a second time, from the file's start.
func (f *folder) streamText(name string, use func(text io.Reader) error) (bool, error) {
	readAs := func(assumed charset.Encoding) (bool, error) {
		var encoding charset.Encoding
		ok, err := f.unzip(name, func(raw io.Reader) error {
			var text io.Reader
			text, encoding = charset.NewReader(raw, assumed)
			return use(text)
		})
		if ok {
			f.reading(name).Encoding = string(encoding)
		}
		return ok, err
	}
	ok, err := readAs(charset.UTF8)
	if errors.Is(err, charset.ErrNotUTF8) {
		return readAs(charset.GB18030)
	}
	return ok, err
}

func (f *folder) unzip(name string, use func(io.Reader) error) (bool, error) {
	if path.Ext(name) != ".gz" {
		return f.stream(name, maxStreamed, func(src *hashingReader) error { return use(src) })
	}
	var damage error
	text := &io.LimitedReader{N: maxStreamed + 1}
	ok, err := f.stream(name, maxStreamed, func(src *hashingReader) error {
		var unzipped *gzip.Reader
		unzipped, damage = gzip.NewReader(src)
		if damage == nil {
			text.R = unzipped
			damage = use(text)
		}
		if errors.Is(damage, charset.ErrNotUTF8) {
			return damage
		}
		return nil
	})
	if ok && text.N == 0 {
		f.add(tooLarge(name, maxStreamed))
		return false, nil
	}
	if ok && damage != nil {
		f.add(finding.FileUnreadable.In(name).Found("it is not a complete gzip file"))
		return false, nil
	}
	return ok, err
}
