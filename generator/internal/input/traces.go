package input

import (
	"errors"
	"io"
	"slices"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/trace"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/privacy/allowlist"
	"mkcatalog/generator/internal/sample"
	"mkcatalog/generator/internal/text/table"
)

var unreadable = catalog.Result{Gap: catalog.NotUnderstood}

// traces holds what a case's tables and its engine metrics say.
type traces struct {
	tasks      trace.Tasks
	handlers   *sample.Tasks
	traffic    map[sample.Axis]*sample.Traffic
	keys       trace.Keys
	engine     *sample.Engine
	engineFile string
	decisions  trace.Decisions
	// copied names the tables whose copies are whole, and empty the files of tasks or keys that have not even a header.
	copied, empty []string
}

// readTraces reads a case's tables and its engine metrics. It copies the tables among publish to what copyTo returns.
func readTraces(f *folder, run *Run, record *catalog.Case, hosts vocab.Hosts, publish []string, copyTo func(name string) (io.Writer, error)) (traces, error) {
	var t traces
	type source struct {
		file *vocab.Schema
		read func(*trace.Sheet)
		// discard forgets what was read of a file that turns out not to be usable.
		discard func()
	}
	tables := []source{ // the keys come first, since they do not stay in memory
		{vocab.Keys, func(s *trace.Sheet) { t.keys = trace.ReadKeys(s) }, func() { t.keys = trace.Keys{Written: unreadable} }},
		{vocab.Tasks, func(s *trace.Sheet) { t.tasks = trace.ReadTasks(s) }, func() { t.tasks = trace.Tasks{Gets: unreadable, Source: unreadable} }},
		{vocab.Handlers, func(s *trace.Sheet) { t.handlers = trace.ReadHandlers(s) }, func() { t.handlers = nil }},
		{vocab.Traffic, func(s *trace.Sheet) { t.traffic = trace.ReadTraffic(s) }, func() { t.traffic = nil }},
	}
	for _, name := range publish {
		if allowlist.IsTable(name) && !slices.ContainsFunc(tables, func(known source) bool { return known.file.Name == name }) {
			tables = append(tables, source{vocab.NewSchema(name), func(*trace.Sheet) {}, func() {}})
		}
	}
	opts := trace.Options{
		Hosts: hosts, Offsets: record.ClockOffsets, Planned: record.Conditions.Hosts, Zone: run.zone, Clocks: f.rules.Clocks, Ports: f.rules.Ports,
		Labels: f.src.Allowlist.Labels(), Allows: f.src.Allowlist.Column,
	}
	for _, s := range tables {
		name := s.file.Name
		if !f.has(name) {
			if s.file == vocab.Tasks || s.file == vocab.Traffic {
				f.add(finding.FileAbsent.In(name))
			}
			continue
		}
		limit := trace.MaxRows(s.file)
		opts.Names, opts.Rows, opts.CopyTo, opts.RawTimes = f.src.Config.Names[name], countRows(f, name, limit), nil, false
		if opts.Rows > limit {
			f.add(finding.TooManyRows.In(name).With("limit", limit))
			s.discard()
			continue
		}
		var out trace.Outcome
		pass := func(text io.Reader) (err error) {
			if slices.Contains(publish, name) {
				opts.CopyTo, err = copyTo(name) // each pass starts the copy anew
			}
			if err == nil {
				out, err = trace.Read(text, s.file, opts, s.read)
			}
			return err
		}
		ok, err := f.streamText(name, pass)
		if errors.Is(err, trace.ErrUnaligned) {
			opts.RawTimes = true
			ok, err = f.streamText(name, pass)
		}
		switch {
		case err != nil:
			return t, err
		case !ok:
			s.discard()
			continue
		case out.Empty && s.file != vocab.Traffic:
			t.empty = append(t.empty, name)
			continue
		case !out.Usable:
			s.discard()
		case out.Copied:
			t.copied = append(t.copied, name)
		}
		reading := f.reading(name)
		out.Reading.File, out.Reading.Encoding = name, reading.Encoding
		*reading = out.Reading
		f.add(out.Findings...)
		t.decisions.Add(out.Decisions)
	}
	var err error
	t.engine, t.engineFile, err = readEngine(f, record.ClockOffsets[record.Conditions.Hosts.Client.V].OffsetNS)
	return t, err
}

// countRows counts the rows of a large table, since reading up to the limit would make a refusal slow. A small one's it estimates.
func countRows(f *folder, name string, limit int) (rows int) {
	const large, bytesPerRow = 64 << 20, 64
	_, _ = f.stream(name, maxStreamed, func(src *hashingReader) error { // what is wrong with the file shows when it is read
		rows = int(src.size / bytesPerRow)
		if src.size > large {
			rows = table.CountRows(src, limit)
		}
		return io.EOF // and the rest need not be hashed
	})
	return rows
}
