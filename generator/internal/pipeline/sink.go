package pipeline

import (
	"io"
	"os"
	"path/filepath"
	"strings"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input"
	"mkcatalog/generator/internal/release"
	"mkcatalog/generator/internal/release/manifest"
	"mkcatalog/generator/internal/report"
)

// sink is where the cases go once they are read. A build has a publisher, and a check has discard.
type sink interface {
	// readSite and readIndex return a file that the last build left, by its slash path.
	readSite(path string) ([]byte, error)
	readIndex(path string) ([]byte, error)
	// holds reports whether the files of a cached result are still in place, unchanged.
	holds(files stagedFiles) bool
	// createCopy starts a file of the site that is written while its source is read.
	createCopy(path string) (copyWriter, error)
	// takeCase does what remains to be done with a case, and returns the part of it that stays in memory.
	takeCase(c *fullCase) (*Case, error)
}

// stagedFiles lists files for the site and for the index.
type stagedFiles struct{ Site, Index []manifest.Entry }

func (f *stagedFiles) add(more stagedFiles) {
	f.Site, f.Index = append(f.Site, more.Site...), append(f.Index, more.Index...)
}

// copyWriter takes the published copy of a source file.
type copyWriter interface {
	io.Writer
	Finish() (manifest.Entry, error)
	Discard()
}

// caseCopies passes one case's copies to a sink, and lists those that were finished.
type caseCopies struct {
	sink     sink
	folder   string
	finished []manifest.Entry
}

// Create implements [input.Outlet].
func (c *caseCopies) Create(name string) (input.Output, error) {
	w, err := c.sink.createCopy(c.folder + name)
	if err != nil {
		return nil, err
	}
	return listedCopy{w, c}, nil
}

type listedCopy struct {
	copyWriter
	list *caseCopies
}

func (l listedCopy) Finish() error {
	file, err := l.copyWriter.Finish()
	l.list.finished = append(l.list.finished, file)
	return err
}

// discard is the sink that writes nothing. It notes what would have been written instead.
type discard struct{ layout release.Layout }

func (d discard) readSite(path string) ([]byte, error) {
	return os.ReadFile(filepath.Join(d.layout.Site, path))
}

func (d discard) readIndex(path string) ([]byte, error) {
	return os.ReadFile(filepath.Join(d.layout.Index, path))
}

func (discard) holds(stagedFiles) bool { return true }

func (discard) createCopy(path string) (copyWriter, error) {
	return discardedCopy{io.Discard, path}, nil
}

func (discard) takeCase(c *fullCase) (*Case, error) {
	c.Readings = c.contents.Readings
	if c.Excluded != "" {
		return c.Case, nil
	}
	c.survey = report.SurveyCase(c.record, c.contents, c.timeline)
	for _, f := range c.files.Site {
		c.Copied = append(c.Copied, strings.TrimPrefix(f.Path, catalog.CasePath(c.runID(), c.Source.ID)))
	}
	for _, name := range c.listing.Others {
		c.NotCopied = append(c.NotCopied, finding.Excerpt(name))
	}
	return c.Case, nil
}

type discardedCopy struct {
	io.Writer
	path string
}

func (d discardedCopy) Finish() (manifest.Entry, error) { return manifest.Entry{Path: d.path}, nil }

func (discardedCopy) Discard() {}
