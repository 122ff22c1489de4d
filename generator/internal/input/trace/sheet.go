// Package trace reads a case's tables: tasks, keys and NPU traffic.
//
// Each file is read once. [NewSheet] binds its header, one of the Read functions takes what it needs
// from the rows while the published copy is written from the same cells, and [Sheet.Finish] says what was wrong.
package trace

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/privacy/allowlist"
	"mkcatalog/generator/internal/sample"
	"mkcatalog/generator/internal/text/number"
	"mkcatalog/generator/internal/text/table"
)

// Options holds what a file cannot say of itself.
type Options struct {
	Names vocab.Names
	Hosts vocab.Hosts
	// Planned names the hosts by their part in the run.
	Planned catalog.Hosts
	// Labels hides the names of workers, ports and hosts that may not be published.
	Labels *allowlist.Labels
	// Zone is for times written without one.
	Zone *time.Location
	// Clocks says what the times are whose names do not say: vocab.Aligned, vocab.Local, or "" if nobody has said.
	Clocks string
	// Ports holds patterns for the ports that are summed. Without any, those are chosen by their names.
	Ports []string
	// BytesKept is the memory that the rows of the case's earlier files take.
	BytesKept int
	// Copy is nil for a file that is not published.
	Copy *Copy
}

// Sheet is a table being read.
type Sheet struct {
	opts  Options
	table table.Rows
	row   *table.Row
	// first is the first row, which is read ahead to see what the columns hold. It is nil once it has been passed on.
	first     *table.Row
	decisions Decisions
	binding   *vocab.Binding
	style     number.Style
	hosts     dictionary[*host]
	copier    *copier
	// rows counts the records that were read, and bytesKept is the memory of the tasks and samples made of them.
	rows, bytesKept int
	tallies         tallies
	// wallTimes counts the times that were plausible epochs.
	wallTimes int
	// ifAnyRows holds findings that matter only if there are rows, such as those about absent columns.
	ifAnyRows []finding.Finding
	// refusal is the finding of a limit that the file has passed, which ends the reading.
	refusal *finding.Finding
	err     error
}

// Open is [NewSheet] for CSV in UTF-8. Errors are a [*table.Error] or text's own.
func Open(text io.Reader, file *vocab.Schema, opts Options) (*Sheet, error) {
	rows, err := table.NewCSV(text, func(name string) bool { return file.Lookup(name, opts.Names) != nil })
	if err != nil {
		return nil, err
	}
	return NewSheet(rows, file, opts), nil
}

// NewSheet binds the header of a table, in whatever format, to the fields of its kind of file.
func NewSheet(rows table.Rows, file *vocab.Schema, opts Options) *Sheet {
	if file == vocab.Traffic {
		rows = splitDirections(rows, opts.Names)
	}
	header := rows.Header()
	s := &Sheet{opts: opts, table: rows, binding: file.Bind(header.Names, opts.Names)}
	if header.Separator == ";" {
		s.style = number.DecimalComma
	}
	s.first = rows.Next()
	s.inferColumns(s.binding, s.first)
	s.hosts = dictionary[*host]{sheet: s, field: vocab.Host, define: s.newHost}
	if opts.Copy != nil {
		s.copier = newCopier(s, *opts.Copy)
	}
	return s
}

// next advances to the next sound row, and copies it.
func (s *Sheet) next() bool {
	for s.err == nil && s.refusal == nil {
		s.row, s.first = s.first, nil
		if s.row == nil {
			s.row = s.table.Next()
		}
		if s.row == nil {
			break
		}
		if !s.isRecord() {
			continue
		}
		s.rows++
		if s.copier != nil {
			s.err = s.copier.copyRow()
		}
		return true
	}
	return false
}

// isRecord reports whether the current row is neither a comment nor damaged. It notes a damaged one.
func (s *Sheet) isRecord() bool {
	first := s.row.Cells[0]
	switch {
	case s.row.Damage == table.HoldsNUL:
		s.note(finding.NULBytes, nil)
		return false
	case s.row.Damage != "":
		s.note(finding.RowsDamaged, nil).explain("%s", s.row.Damage)
		return false
	case len(first) > 0 && first[0] == '#':
		return s.hasTime()
	case s.row.Short && !s.hasTime():
		s.note(finding.RowsDamaged, nil).explain("the row has fewer cells than the header, and no time")
		return false
	}
	return true
}

// hasTime tells a record that lacks its last, empty cells from a stray line,
// such as the rest of a prompt with a line break in it, which must not be copied.
func (s *Sheet) hasTime() bool {
	return slices.ContainsFunc([]*vocab.Field{vocab.Start, vocab.End, vocab.Instant}, func(field *vocab.Field) bool {
		_, kind, _ := s.parseTime(s.column(field), &host{})
		return kind != sample.NoClock
	})
}

// complete reports whether every row was read, so that totals over the rows are true.
func (s *Sheet) complete() bool {
	lostRows := s.tallies.has(finding.RowsDamaged, nil) || s.tallies.has(finding.NULBytes, nil) || s.tallies.has(finding.TraceCut, nil)
	return s.table.Err() == nil && s.refusal == nil && !lostRows
}

// column is a field's place in this file.
type column struct {
	vocab.Column
	field *vocab.Field
	// aligned and nanoseconds are what the name says of a time, worked out once for all rows.
	aligned, nanoseconds bool
}

var absent = &column{Column: vocab.Column{Index: -1}}

func (s *Sheet) column(field *vocab.Field) *column {
	c := s.binding.Column(field)
	saidAligned := s.opts.Clocks == vocab.Aligned && field.Type == vocab.Time && c.Found() && !s.saysLocal(c)
	return &column{c, field, c.Aligned() || saidAligned, c.Nanoseconds()}
}

// require returns a field's column. Its absence is a warning, unless `values:` says what every row holds.
func (s *Sheet) require(field *vocab.Field) *column {
	c := s.column(field)
	if _, mapped := s.opts.Hosts.Values.Mapped(field, ""); !c.Found() && !mapped {
		s.ifAnyRows = append(s.ifAnyRows, s.missing(field))
	}
	return c
}

// optional returns the column of a field that a file may well lack. A likely name for it is pointed out.
func (s *Sheet) optional(field *vocab.Field) *column {
	c := s.column(field)
	if !c.Found() && len(s.binding.Candidates(field)) > 0 {
		s.ifAnyRows = append(s.ifAnyRows, s.binding.Suggested(field))
	}
	return c
}

// line returns where the current row starts, or 0 while the header is copied.
func (s *Sheet) line() int {
	if s.row == nil {
		return 0
	}
	return s.row.Line
}

// cell returns nothing for a column that the file lacks.
func (s *Sheet) cell(c *column) []byte {
	if c.Index < 0 {
		return nil
	}
	return s.row.Cells[c.Index]
}

// Outcome is how reading a file went.
type Outcome struct {
	Reading   vocab.Reading
	Findings  []finding.Finding
	Decisions Decisions
	// BytesKept is the memory that the file's tasks or samples take.
	BytesKept int
	// Usable is false if nothing that was read may be used.
	Usable bool
	// Copied is false if what was written to the copy must be discarded.
	Copied bool
}

// Finish reads any rows that are left. Errors are [ErrUnaligned], or the table's or the copy's own.
func (s *Sheet) Finish() (Outcome, error) {
	for s.copier != nil && s.next() { //nolint:revive // next does the copying
	}
	name := s.binding.File.Name
	out := Outcome{Reading: vocab.Reading{File: name, Separator: s.table.Header().Separator}}
	out.Reading.Describe(s.binding)
	fault, faulty := errors.AsType[*table.Error](s.table.Err())
	switch {
	case s.err != nil:
		return out, s.err
	case faulty:
		out.Findings = append(out.Findings, Unreadable(name, fault))
		return out, nil
	case s.table.Err() != nil:
		return out, s.table.Err()
	case s.refusal != nil:
		out.Findings = append(out.Findings, *s.refusal)
		return out, nil
	}
	out.Usable, out.Decisions, out.BytesKept = true, s.decisions, s.bytesKept
	if s.rows > 0 {
		out.Findings = append(s.binding.InBytes(), s.ifAnyRows...)
	}
	out.Findings = append(out.Findings, s.tallied()...)
	if s.copier == nil {
		return out, nil
	}
	return out, s.copier.finish(&out)
}

// Unreadable returns the finding for a file that cannot be read as a table.
func Unreadable(name string, fault *table.Error) finding.Finding {
	f := finding.FileUnreadable.In(name).Found("%s", fault.Fault)
	switch fault.Fault {
	case table.HoldsNUL:
		f = finding.NULBytes.In(name)
	case table.RowTooLong:
		f = finding.RowTooLong.In(name).With("limit", fmt.Sprintf("%d MiB", table.MaxRowBytes>>20))
	case table.TooManyColumns:
		f = finding.TooManyColumns.In(name).With("limit", table.MaxColumns)
	}
	return f.At(fault.Line)
}
