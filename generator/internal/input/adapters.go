package input

import (
	"io"
	"slices"

	"mkcatalog/generator/internal/input/trace"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/privacy/allowlist"
)

// This file joins caseReader to readTraces, and goes with caseReader.

func (r *caseReader) readKeys(source) (err error) {
	outputs := map[string]Output{}
	r.traces, err = readTraces(&r.folder, r.run, r.out.Record, r.hosts, r.allowed, func(name string) (io.Writer, error) {
		if outputs[name] != nil {
			outputs[name].Discard()
		}
		out, err := r.outlet.Create(name)
		outputs[name] = out
		return out, err
	})
	for name, out := range outputs {
		if err == nil && slices.Contains(r.traces.copied, name) {
			err = out.Finish()
		}
		out.Discard()
	}
	r.allowed = slices.DeleteFunc(r.allowed, allowlist.IsTable)
	r.out.Decisions.Add(r.traces.decisions)
	return err
}

func (r *caseReader) readTasks(source) error    { return nil }
func (r *caseReader) readHandlers(source) error { return nil }
func (r *caseReader) readTraffic(source) error  { return nil }
func (r *caseReader) readEngine(source) error   { return nil }
func (r *caseReader) startEvidence()            { r.out.Evidence = r.traces.evidence() }
func (r *caseReader) combineTraces()            { r.out.Timeline = r.traces.complete(&r.folder, r.run, &r.out) }

func readTable[T any](*caseReader, *vocab.Schema, func(*trace.Sheet) T) (result T, ok bool, err error) {
	return result, false, nil
}
