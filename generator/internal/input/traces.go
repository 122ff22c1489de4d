package input

import (
	"errors"
	"io"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/trace"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/sample"
	"mkcatalog/generator/internal/text/table"
)

var unreadable = catalog.Result{Gap: catalog.NotUnderstood}

// traces holds what a case's tables and its engine metrics say.
type traces struct {
	tasks, handlers trace.Tasks
	traffic         map[sample.Axis]*sample.Traffic
	keys            trace.Keys
	engine          *sample.Engine
	engineFile      string
	// bytesKept is the memory that the tasks and the samples of traffic take.
	bytesKept int
}

func (r *caseReader) readTasks(s source) error {
	tasks, ok, err := readTable(r, s.schema, trace.ReadTasks)
	if !ok && r.has(s.schema.Name) {
		tasks.Gets, tasks.Source = unreadable, unreadable
	}
	r.traces.tasks = tasks
	return err
}

func (r *caseReader) readHandlers(s source) (err error) {
	r.traces.handlers, _, err = readTable(r, s.schema, trace.ReadHandlers)
	return err
}

func (r *caseReader) readTraffic(s source) (err error) {
	r.traces.traffic, _, err = readTable(r, s.schema, trace.ReadTraffic)
	return err
}

func (r *caseReader) readKeys(s source) error {
	keys, ok, err := readTable(r, s.schema, trace.ReadKeys)
	if !ok && r.has(s.schema.Name) {
		keys.Written = unreadable
	}
	r.traces.keys = keys
	return err
}

// readTable passes a CSV file's rows to read, and publishes its copy if that is allowed.
// It returns the zero T and false for a file of which nothing may be used.
func readTable[T any](r *caseReader, file *vocab.Schema, read func(*trace.Sheet) T) (result T, ok bool, err error) {
	pass := tablePass{caseReader: r, file: file, publish: r.takeAllowed(file.Name)}
	defer pass.discard()
	refused, err := r.refuseLongTrace(file)
	if refused || err != nil {
		return result, false, err
	}
	use := func(text io.Reader) error { return pass.over(text, func(s *trace.Sheet) { result = read(s) }) }
	ok, err = r.streamText(file.Name, use)
	if errors.Is(err, trace.ErrUnaligned) {
		pass.rawTimes = true
		ok, err = r.streamText(file.Name, use)
	}
	if ok {
		reading := r.reading(file.Name)
		pass.outcome.Reading.File, pass.outcome.Reading.Encoding = reading.File, reading.Encoding
		*reading = pass.outcome.Reading
		r.add(pass.outcome.Findings...)
		r.traces.bytesKept += pass.outcome.BytesKept
		r.out.Decisions.Add(pass.outcome.Decisions)
		if pass.outcome.Copied {
			err = pass.output.Finish()
		}
	}
	if !ok || !pass.outcome.Usable {
		return *new(T), false, err
	}
	return result, true, err
}

// refuseLongTrace refuses a file of tasks or traffic at once, if its lines alone show that it passes the limit on rows.
func (r *caseReader) refuseLongTrace(file *vocab.Schema) (bool, error) {
	const otherLines = 100 // lines that are no rows: a title, the header, comments
	if file != vocab.Tasks && file != vocab.Handlers && file != vocab.Traffic {
		return false, nil
	}
	room := trace.RoomFor(file, r.traces.bytesKept)
	tooLong, err := r.hasMoreLines(file.Name, room+otherLines)
	if tooLong {
		r.add(finding.TooManyRows.In(file.Name).With("limit", room))
	}
	return tooLong, err
}

// tablePass is one pass over a CSV file. An odd encoding or clock shows only on the way, and takes another pass.
type tablePass struct {
	*caseReader
	file              *vocab.Schema
	publish, rawTimes bool
	output            Output
	outcome           trace.Outcome
}

func (p *tablePass) over(text io.Reader, read func(*trace.Sheet)) (err error) {
	opts := trace.Options{
		Names: p.src.Config.Names[p.file.Name], Hosts: p.hosts, Planned: p.out.Record.Conditions.Hosts, Zone: p.run.zone,
		Labels: p.labels, Clocks: p.rules.Clocks, Ports: p.rules.Ports, BytesKept: p.traces.bytesKept,
	}
	p.discard() // what an earlier pass wrote
	if p.publish {
		p.output, err = p.outlet.Create(p.file.Name)
		if err != nil {
			return err
		}
		opts.Copy = &trace.Copy{To: p.output, Allows: p.src.Allowlist.Column, RawTimes: p.rawTimes}
	}
	sheet, err := trace.Open(text, p.file, opts)
	if fault, ok := errors.AsType[*table.Error](err); ok {
		p.outcome = trace.Outcome{Findings: []finding.Finding{trace.Unreadable(p.file.Name, fault)}}
		return nil
	} else if err != nil {
		return err
	}
	read(sheet)
	p.outcome, err = sheet.Finish()
	return err
}

func (p *tablePass) discard() {
	if p.output != nil {
		p.output.Discard()
		p.output = nil
	}
}
