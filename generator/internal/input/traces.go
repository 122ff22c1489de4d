package input

import (
	"cmp"
	"errors"
	"io"
	"maps"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/trace"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/sample"
	"mkcatalog/generator/internal/text/table"
)

var unreadable = catalog.Result{Gap: catalog.NotUnderstood}

func (r *caseReader) readTraces() error {
	awaitKeys := r.startKeys()
	defer awaitKeys() //nolint:errcheck // where its result is not taken below, an earlier error is returned
	tasks, tasksOK, err := readTable(r, vocab.Tasks, trace.ReadTasks)
	if err != nil {
		return err
	}
	handlers, _, err := readTable(r, vocab.Handlers, trace.ReadHandlers)
	if err != nil {
		return err
	}
	traffic, _, err := readTable(r, vocab.Traffic, trace.ReadTraffic)
	if err != nil {
		return err
	}
	keys, err := awaitKeys()
	if err != nil {
		return err
	}
	if !tasksOK && r.has(vocab.Tasks.Name) {
		tasks.Gets, tasks.Source = unreadable, unreadable
	}
	for _, file := range []*vocab.File{vocab.Tasks, vocab.Traffic} {
		if !r.has(file.Name) {
			r.add(finding.FileAbsent.In(file.Name))
		}
	}
	e := &r.out.Evidence
	maps.Copy(e.Measured, tasks.Measured)
	e.Transfers = tasks.Transfers
	e.Results[catalog.CheckGets], e.Results[catalog.CheckSource], e.Results[catalog.CheckKeys] = tasks.Gets, tasks.Source, keys
	r.placeOnAxis(tasks, handlers, traffic)
	return nil
}

// startKeys reads the key file beside the others, since it is the largest and a hash cannot be split.
// The function that it returns waits for that.
func (r *caseReader) startKeys() func() (catalog.Result, error) {
	if slices.Contains(r.allowed, vocab.Keys.Name) {
		return sync.OnceValues(r.readKeys) // the outlet takes one file at a time
	}
	aside := &caseReader{Case: r.Case, out: r.out, hosts: r.hosts, folder: r.fork()}
	var keys catalog.Result
	var group errgroup.Group
	group.Go(func() (err error) {
		keys, err = aside.readKeys()
		return err
	})
	return sync.OnceValues(func() (catalog.Result, error) {
		err := group.Wait()
		r.join(&aside.folder)
		return keys, err
	})
}

func (r *caseReader) readKeys() (catalog.Result, error) {
	keys, ok, err := readTable(r, vocab.Keys, trace.ReadKeys)
	if !ok && r.has(vocab.Keys.Name) {
		keys = unreadable
	}
	return keys, err
}

// placeOnAxis hands the timeline what shares one clock: all wall-clock times if there are any, else one host's.
func (r *caseReader) placeOnAxis(tasks, handlers trace.Tasks, traffic map[trace.Axis]*sample.Traffic) {
	axes := slices.Concat(slices.Collect(maps.Keys(tasks.Drawn)), slices.Collect(maps.Keys(handlers.Drawn)), slices.Collect(maps.Keys(traffic)))
	var axis trace.Axis
	if len(axes) > 0 && !slices.Contains(axes, axis) {
		axis = cmp.Or(tasks.WindowAxis, slices.MinFunc(axes, func(a, b trace.Axis) int { return cmp.Compare(a.Host, b.Host) }))
	}
	r.out.Timeline = sample.Recording{
		Tasks: append(tasks.Drawn[axis], handlers.Drawn[axis]...), Traffic: traffic[axis],
		WallClock: !axis.Monotonic, Zone: r.run.zone, Uncertainty: map[string]null.Nanos{},
		Endpoints: sample.EndpointRules(r.src.Config.Endpoints),
	}
	if tasks.WindowAxis == axis {
		r.out.Timeline.GetWindow = tasks.Window
	}
	for host, clock := range r.out.Record.ClockOffsets {
		r.out.Timeline.Uncertainty[host] = clock.UncertaintyNS
	}
}

// readTable passes a CSV file's rows to read, and publishes its copy if that is allowed.
// It returns the zero T and false for a file of which nothing may be used.
func readTable[T any](r *caseReader, file *vocab.File, read func(*trace.Sheet) T) (result T, ok bool, err error) {
	pass := tablePass{caseReader: r, file: file, publish: r.takeAllowed(file.Name)}
	defer pass.discard()
	use := func(text io.Reader) error { return pass.over(text, func(s *trace.Sheet) { result = read(s) }) }
	if ok, err = r.streamText(file.Name, use); errors.Is(err, trace.ErrUnaligned) {
		pass.rawTimes = true
		ok, err = r.streamText(file.Name, use)
	}
	if ok {
		reading := r.reading(file.Name)
		pass.outcome.Reading.File, pass.outcome.Reading.Encoding = reading.File, reading.Encoding
		*reading = pass.outcome.Reading
		r.add(pass.outcome.Findings...)
		if pass.outcome.Copied {
			err = pass.output.Finish()
		}
	}
	if !ok || !pass.outcome.Usable {
		return *new(T), false, err
	}
	return result, true, err
}

// tablePass is one pass over a CSV file. An odd encoding or clock shows only on the way, and takes another pass.
type tablePass struct {
	*caseReader
	file              *vocab.File
	publish, rawTimes bool
	output            Output
	outcome           trace.Outcome
}

func (p *tablePass) over(text io.Reader, read func(*trace.Sheet)) (err error) {
	opts := trace.Options{
		Names: p.src.Config.Names[p.file.Name], Hosts: p.hosts, WarmupHost: p.out.Record.Conditions.Hosts.Warmup, Zone: p.run.zone,
	}
	if p.discard(); p.publish {
		if p.output, err = p.outlet.Create(p.file.Name); err != nil {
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
