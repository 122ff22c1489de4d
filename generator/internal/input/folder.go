package input

import (
	"bytes"
	"cmp"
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

func (f *folder) ignores(name string) bool { return matchesAny(f.rules.Ignore, name) }

func matchesAny(patterns []string, name string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool { return doublestar.MatchUnvalidated(pattern, name) })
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
	if h.err = cmp.Or(h.err, h.ctx.Err()); h.err != nil {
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
	f.hashed = append(f.hashed, catalog.FileDigest{Name: name, Bytes: before.Size(), SHA256: src.hash.Hex()})
	return true, nil
}

// maxWholeFile is the size of the largest file that is held in memory: a JSON document or an image.
const maxWholeFile = 64 << 20

// readAll returns a small file, or nil.
func (f *folder) readAll(name string) (data []byte, err error) {
	ok, err := f.stream(name, maxWholeFile, func(src *hashingReader) error {
		whole := bytes.NewBuffer(make([]byte, 0, src.size+bytes.MinRead)) // so that it never has to grow
		_, err := whole.ReadFrom(src)
		data = whole.Bytes()
		return err
	})
	if !ok {
		return nil, err
	}
	return data, nil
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
	zipped := path.Ext(name) == ".gz"
	encoding, unzipped := charset.UTF8, &io.LimitedReader{N: maxStreamed + 1}
	var damage error
	pass := func(src *hashingReader) error {
		var raw io.Reader = src
		if zipped {
			if unzipped.R, damage = gzip.NewReader(raw); damage != nil {
				return nil
			}
			raw, unzipped.N = unzipped, maxStreamed+1
		}
		raw, encoding = charset.NewReader(raw, encoding)
		err := use(raw)
		if zipped && !errors.Is(err, charset.ErrNotUTF8) {
			damage, err = err, nil
		}
		return err
	}
	ok, err := f.stream(name, maxStreamed, pass)
	if errors.Is(err, charset.ErrNotUTF8) {
		encoding = charset.GB18030
		ok, err = f.stream(name, maxStreamed, pass)
	}
	switch {
	case !ok:
	case unzipped.N == 0:
		f.add(tooLarge(name, maxStreamed))
	case damage != nil:
		f.add(finding.FileUnreadable.In(name).Found("it is not a complete gzip file"))
	default:
		f.reading(name).Encoding = string(encoding)
		return true, nil
	}
	return false, err
}
