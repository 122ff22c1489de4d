// Package trace reads a case's tables: tasks, keys and NPU traffic.
//
// [Read] makes one pass over a file. It binds the header, lets one of the Read functions take what it needs from
// the rows, and writes the published copy from the same cells. A file whose times turn out not to be alignable
// needs a second pass, and so does one that turns out not to be UTF-8.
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
	// Offsets holds the clock of each host.
	Offsets map[string]catalog.ClockOffset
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
	// Rows is how many rows to make room for. Growing the lists would take a twentieth of a build.
	Rows int

	// CopyTo takes the file's published form: UTF-8 with a BOM, our names, and only the columns that Allows. It may be nil.
	CopyTo io.Writer
	Allows func(column string) bool
	// RawTimes copies unaligned times as they are, under names that do not claim otherwise.
	RawTimes bool
}

// Outcome is how reading a file went.
type Outcome struct {
	Reading   vocab.Reading
	Findings  []finding.Finding
	Decisions Decisions
	// Usable is false if nothing that was read may be used, and Empty is set if the file has not even a header.
	Usable, Empty bool
	// Copied is false if what was written to the copy must be discarded.
	Copied bool
}

// Tests lower maxRows.
var maxRows = sample.MaxRows

// MaxRows returns the most rows that a kind of file may have.
func MaxRows(file *vocab.Schema) int {
	if file == vocab.Keys {
		return 2 * maxRows
	}
	return maxRows
}

// Sheet is a table being read.
type Sheet struct {
	opts  Options
	table *table.CSV
	// split is set for a table with a row for each direction.
	split   func(*table.Row)
	binding *vocab.Binding
	style   number.Style
	hosts   dictionary[*host]
	marks   marks
	copier  *copier

	// row is the current row. first is read ahead, to see what the columns hold, and is nil once it has been passed on.
	row, first *table.Row
	// rows counts the records, and wallTimes the times that were plausible epochs.
	rows, wallTimes int
	tallies         []*tally
	// ifAnyRows holds findings that matter only if there are rows, such as those about absent columns.
	ifAnyRows []finding.Finding
	// refusal is the finding of a limit that the file has passed, which ends the reading.
	refusal   []finding.Finding
	decisions Decisions
	err       error
}

// Read passes CSV text in UTF-8 to read, and copies it. Errors are [ErrUnaligned], or the text's or the copy's own.
func Read(text io.Reader, file *vocab.Schema, opts Options, read func(*Sheet)) (Outcome, error) {
	csv, err := table.NewCSV(text, func(name string) bool { return file.Lookup(name, opts.Names) != nil })
	if err != nil {
		return unreadable(file.Name, err)
	}
	s := &Sheet{opts: opts, table: csv}
	names := csv.Names
	if file == vocab.Traffic {
		names, s.split = s.splitDirections()
	}
	if csv.Separator == ";" {
		s.style = number.DecimalComma
	}
	s.hosts = dictionary[*host]{sheet: s, field: vocab.Host, define: s.newHost}
	s.first = s.readRow()
	s.binding = file.BindTable(names, opts.Names, s.couldBe)
	s.keepOneClock()
	s.marks = s.findMarks()
	if opts.CopyTo != nil {
		s.copier = newCopier(s)
	}

	read(s)
	for s.copier != nil && s.next() { //nolint:revive // next does the copying
	}

	out := Outcome{Reading: vocab.Reading{Separator: csv.Separator}, Findings: s.refusal}
	out.Reading.Describe(s.binding)
	switch {
	case s.err != nil, s.refusal != nil:
		return out, s.err
	case csv.Err != nil:
		return unreadable(file.Name, csv.Err)
	case s.rows > 0:
		out.Findings = append(s.binding.InBytes(), s.ifAnyRows...)
	}
	out.Usable, out.Decisions, out.Findings = true, s.decisions, append(out.Findings, s.tallied()...)
	if s.copier == nil {
		return out, nil
	}
	out.Reading.Dropped, out.Copied, out.Findings = s.copier.dropped, s.copier.publishable(), append(out.Findings, s.copier.withheld...)
	return out, s.copier.out.Flush()
}

// unreadable turns what is wrong with a table into a finding. Any other error stays one.
func unreadable(name string, err error) (Outcome, error) {
	fault, ok := errors.AsType[*table.Error](err)
	if !ok {
		return Outcome{}, err
	}
	f := finding.FileUnreadable.In(name).Found("%s", fault.Fault)
	switch fault.Fault {
	case table.HoldsNUL:
		f = finding.NULBytes.In(name)
	case table.RowTooLong:
		f = finding.RowTooLong.In(name).With("limit", fmt.Sprintf("%d MiB", table.MaxRowBytes>>20))
	case table.TooManyColumns:
		f = finding.TooManyColumns.In(name).With("limit", table.MaxColumns)
	}
	return Outcome{Findings: []finding.Finding{f.At(fault.Line)}, Empty: fault.Fault == table.Empty}, nil
}

// next advances to the next record, and copies it. It passes over comments, and notes the rows that are damaged.
func (s *Sheet) next() bool {
	for s.err == nil && s.refusal == nil {
		s.row, s.first = s.first, nil
		if s.row == nil {
			s.row = s.readRow()
		}
		switch {
		case s.row == nil:
			return false
		case s.row.Damage == table.HoldsNUL:
			s.note(finding.NULBytes, nil)
		case s.row.Damage != "":
			s.note(finding.RowsDamaged, nil).explain("%s", s.row.Damage)
		case len(s.row.Cells[0]) > 0 && s.row.Cells[0][0] == '#' && !s.hasTime():
		case s.row.Short && !s.hasTime(): // a stray line, such as the rest of a prompt, which must not be copied
			s.note(finding.RowsDamaged, nil).explain("the row has fewer cells than the header, and no time")
		default:
			s.rows++
			s.limitRows(s.rows)
			if s.copier != nil {
				s.err = s.copier.copyRow()
			}
			return true
		}
	}
	return false
}

func (s *Sheet) readRow() *table.Row {
	row := s.table.Next()
	if row != nil && s.split != nil {
		s.split(row)
	}
	return row
}

func (s *Sheet) hasTime() bool {
	return slices.ContainsFunc([]*vocab.Field{vocab.Start, vocab.End, vocab.Instant}, func(field *vocab.Field) bool {
		t, _ := s.parseTime(s.column(field), &host{})
		return t.clock != sample.NoClock
	})
}

// limitRows ends the reading if so many rows are too many.
func (s *Sheet) limitRows(rows int) {
	if limit := MaxRows(s.binding.File); rows > limit {
		s.refusal = []finding.Finding{finding.TooManyRows.In(s.binding.File.Name).At(s.row.Line).With("limit", limit)}
	}
}

// limitDistinct ends the reading if so many different values of a field are too many.
func (s *Sheet) limitDistinct(field *vocab.Field, values int) {
	if values > sample.MaxParts {
		s.refusal = []finding.Finding{finding.LimitExceeded.In(s.binding.File.Name).With("limit", sample.MaxParts).With("field", field.Name)}
	}
}

// complete reports whether every row was read, so that totals over the rows are true.
func (s *Sheet) complete() bool {
	lostRows := s.noted(finding.RowsDamaged, nil) || s.noted(finding.NULBytes, nil) || s.noted(finding.TraceCut, nil)
	return s.table.Err == nil && s.refusal == nil && !lostRows
}
