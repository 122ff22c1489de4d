package redact

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"mkcatalog"
	"mkcatalog/generator/internal/privacy/allowlist"
	"mkcatalog/generator/internal/text/csvcell"
)

// CheckNames refuses an id or a file's name that holds a listed text. A mark there would break the links to it.
func (r *Redactor) CheckNames(names ...string) error {
	for _, name := range names {
		if hits := find(name, r.texts); len(hits) > 0 {
			return fmt.Errorf("the name %q holds %q, which redact: lists, and a name cannot carry a mark. Nothing is published.\n"+
				"In mkcatalog.yaml, withdraw the run or the case, or ignore the file. A note can be renamed", name, hits[0].text.exact)
		}
	}
	return nil
}

var inlineTag = regexp.MustCompile(`</?(?:a|b|i|u|em|strong|code|del|mark|span|tspan|sub|sup)\b[^>]*>`)

// readings returns the ways in which a reader may see a file's text. It cannot tell what a picture's pixels show.
func readings(name string, data []byte) []string {
	if metadata, isRaster := allowlist.Metadata(name, data); isRaster {
		return metadata
	}
	if ext := strings.ToLower(path.Ext(name)); ext == ".html" || ext == ".svg" {
		return []string{string(data), string(inlineTag.ReplaceAll(data, nil))}
	}
	return []string{string(data)}
}

// Check refuses a file of the site that holds a listed text.
func (r *Redactor) Check(name string, data []byte) error {
	if len(r.texts) == 0 {
		return nil
	}
	for _, s := range append(readings(name, data), name) {
		if hits := find(s, r.watched()); len(hits) > 0 {
			return fmt.Errorf("%s would hold %q, which redact: lists, where no mark can stand. Nothing is published.\n"+
				"Reword the note that it comes from, or in mkcatalog.yaml ignore the file or withdraw its case. "+
				"If these are mkcatalog's own words, list a longer text", name, hits[0].text.exact)
		}
	}
	return nil
}

// FoundIn returns the listed texts that stand in any file of a tree. A file that cannot be read may hold any.
func (r *Redactor) FoundIn(tree fs.FS) map[string]bool {
	found := map[string]bool{}
	_ = fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		if errors.Is(err, fs.ErrNotExist) || err == nil && entry.IsDir() {
			return nil
		}
		data, err := fs.ReadFile(tree, name)
		parts := slices.Values([][]byte{data})
		if allowlist.IsTable(name) {
			parts = bytes.Lines(data) // it may be long
		}
		for part := range parts {
			for _, s := range readings(name, part) {
				for _, h := range find(s, r.texts) {
					found[h.text.exact] = true
				}
			}
		}
		for _, t := range r.texts {
			found[t.exact] = found[t.exact] || err != nil
		}
		return nil
	})
	return found
}

var numberOrHex = regexp.MustCompile(`^(?:[0-9]*\.?[0-9]+|[0-9a-f]{1,11})$`)

// distinctive leaves out the texts that any site may hold: those that look like numbers, and the program's own words.
func (r *Redactor) distinctive() []*text {
	own := r.FoundIn(mkcatalog.Files)
	return slices.DeleteFunc(slices.Clone(r.texts), func(t *text) bool { return own[t.exact] || numberOrHex.MatchString(t.folded) })
}

// File returns one of the lab's files other than a table with marks, or refuses it.
func (r *Redactor) File(name string, data []byte) ([]byte, error) {
	switch {
	case allowlist.IsText(name):
		data = []byte(r.Text(string(data)))
	case strings.EqualFold(path.Ext(name), ".svg") && len(r.texts) > 0:
		data = svgText.ReplaceAllFunc(data, func(text []byte) []byte { return []byte(r.Text(string(text))) })
	}
	return data, cmp.Or(r.CheckNames(path.Base(name)), r.Check(name, data))
}

// Writer returns a writer that copies one of the lab's files to w, with marks. Close writes the rest, and leaves w open.
func (r *Redactor) Writer(name string, w io.Writer) io.WriteCloser {
	return &copier{Redactor: r, name: name, to: w}
}

// copier passes a table on row by row, and any other file whole.
type copier struct {
	*Redactor
	name    string
	to      io.Writer
	pending []byte
	header  []string
}

func (c *copier) Write(p []byte) (int, error) {
	if len(c.texts) == 0 {
		return c.to.Write(p)
	}
	c.pending = append(c.pending, p...)
	if !allowlist.IsTable(c.name) {
		return len(p), nil
	}
	var rows []byte
	start, quoted := 0, false
	for i, b := range c.pending {
		if quoted = quoted != (b == '"'); b == '\n' && !quoted {
			rows, start = append(rows, c.row(c.pending[start:i+1])...), i+1
		}
	}
	c.pending = slices.Delete(c.pending, 0, start)
	_, err := c.to.Write(rows)
	return len(p), err
}

var (
	// nameColumn matches the columns in which even a number is a name. In any other it is a measurement.
	nameColumn = regexp.MustCompile(`(?i)(id|name|host|worker|key)$`)
	svgText    = regexp.MustCompile(`>[^<]+<`)
)

// row returns a whole row of a table that we wrote, with marks.
func (c *copier) row(row []byte) []byte {
	if c.header != nil && !c.Holds(string(row)) {
		return row
	}
	body := bytes.TrimPrefix(row, []byte("\ufeff"))
	out := slices.Clone(row[:len(row)-len(body)])
	cells, _ := csv.NewReader(bytes.NewReader(body)).Read() // only an empty row fails
	if c.header == nil {
		c.header = cells
	}
	for i, cell := range cells {
		if _, err := strconv.ParseFloat(cell, 64); err != nil || i >= len(c.header) || nameColumn.MatchString(c.header[i]) {
			cell = c.Text(cell)
		}
		out = append(csvcell.Append(out, []byte(cell)), ',')
	}
	return append(bytes.TrimSuffix(out, []byte(",")), '\n')
}

func (c *copier) Close() error {
	if len(c.pending) == 0 {
		return nil
	}
	rest, err := c.File(c.name, c.pending)
	if err == nil {
		_, err = c.to.Write(rest)
	}
	return err
}
