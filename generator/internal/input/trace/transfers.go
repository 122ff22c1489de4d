package trace

import (
	"cmp"
	"fmt"
	"time"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/sample"
	"mkcatalog/generator/internal/text/number"
)

// transfers sums up the GETs. A total is left null if any value that it needs is unknown.
type transfers struct {
	sheet      *Sheet
	columns    *taskColumns
	sourceHost *column

	count, succeeded int64
	payload          float64
	intervals        []sample.Interval
	firstClock       clock
	firstHost        *host

	phaseUnknown, statusUnknown, bytesUnknown, timeUnknown, clocksDiffer bool
	sourceUnknown, sourceMissing                                         bool
	// wrongSource describes the first GET from another host than the plan's.
	wrongSource string
}

func (t *transfers) add(r *taskRow) {
	s, c := t.sheet, t.columns
	t.count++
	if r.phase == "" {
		t.phaseUnknown = true
		s.noteWord(c.phase.column)
	}
	switch r.status {
	case "":
		t.statusUnknown = true
		s.noteWord(c.status.column)
	case vocab.OK:
		t.succeeded++
		t.payload += float64(r.Bytes.V)
		if !r.Bytes.Valid {
			t.bytesUnknown = true
			s.noteEmpty(c.bytes)
		}
	}
	t.addTime(r)
	t.addSource(r)
}

func (t *transfers) addTime(r *taskRow) {
	if r.clock == noClock {
		t.timeUnknown = true
		t.sheet.noteEmpty(t.columns.start)
		t.sheet.noteEmpty(t.columns.end)
		return
	}
	t.intervals = append(t.intervals, r.Interval)
	if t.firstHost == nil {
		t.firstClock, t.firstHost = r.clock, r.host
	}
	oneHost := r.Host == t.firstHost.id && (r.Host != "" || t.columns.start.aligned || t.columns.end.aligned)
	if r.clock != t.firstClock || r.clock != sharedClock && !oneHost {
		t.clocksDiffer = true
	}
}

func (t *transfers) addSource(r *taskRow) {
	if number.IsMissing(t.sheet.cell(t.sourceHost)) {
		t.sourceMissing = t.sourceMissing || !r.Failed // a GET that failed may have found no replica
		return
	}
	switch source := t.sheet.host(t.sourceHost); {
	case t.sheet.opts.WarmupHost.Is(source.id):
	case source.understood:
		t.wrongSource = cmp.Or(t.wrongSource, fmt.Sprintf("the GET on line %d of kv_tasks.csv came from %s, read as host %s",
			t.sheet.row.Line, finding.Quote(string(t.sheet.cell(t.sourceHost))), source.id))
	default:
		t.sourceUnknown = true
	}
}

func (t *transfers) measure(tasks *Tasks) {
	tasks.Transfers = null.Of(t.count)
	tasks.Source = t.source()
	if t.statusUnknown {
		tasks.Gets = notUnderstood
	} else {
		tasks.Measured[catalog.GetCount] = float64(t.succeeded)
		tasks.Measured.Set(catalog.PayloadBytes, null.Float{V: t.payload, Valid: !t.bytesUnknown && catalog.Bytes.Holds(t.payload)})
	}
	if t.count == 0 || t.timeUnknown {
		return
	}
	window := t.intervals[0]
	for _, iv := range t.intervals {
		window = sample.Interval{Start: min(window.Start, iv.Start), End: max(window.End, iv.End)}
	}
	if reason := t.whyUnusable(window); reason != "" {
		t.sheet.ifAnyRows = append(t.sheet.ifAnyRows, finding.TimesUnusable.In(t.sheet.binding.File.Name).Found("%s", reason))
		return
	}
	tasks.Window, tasks.WindowAxis = null.Of(window), t.firstClock.axis(t.firstHost)
	tasks.Measured[catalog.GetWindowS] = float64(window.End-window.Start) / 1e9
	tasks.Measured[catalog.GetActiveUnionS] = float64(sample.UnionLength(t.intervals)) / 1e9
}

// whyUnusable says why a window cannot be right, or "".
func (t *transfers) whyUnusable(window sample.Interval) string {
	const fastestGbps = 3200 // eight 400G ports
	length := window.End - window.Start
	switch {
	case t.clocksDiffer:
		return "they are on several hosts or clocks, and not all are aligned"
	case length > int64(24*time.Hour):
		return "they lie more than a day apart"
	case t.firstClock == monotonicClock && isCoarserEpoch(window.Start) && t.payload*8 > fastestGbps*float64(length):
		return "they look like seconds, milliseconds or microseconds; " + otherUnitAdvice
	}
	return ""
}

// isCoarserEpoch reports whether a number would be a plausible epoch in s, ms or µs.
func isCoarserEpoch(v int64) bool {
	for _, unit := range []float64{1e3, 1e6, 1e9} {
		if ns := float64(v) * unit; ns < 9e18 && number.IsEpoch(int64(ns)) {
			return true
		}
	}
	return false
}

func (t *transfers) source() catalog.Result {
	switch {
	case t.count == 0, !t.sheet.opts.WarmupHost.Valid:
		return catalog.Result{}
	case t.wrongSource != "":
		return t.sheet.failForWarmupHost(t.wrongSource)
	case t.sourceUnknown:
		return notUnderstood
	case t.sourceMissing:
		return catalog.Result{}
	}
	return catalog.PassIf(true)
}

// failForWarmupHost fails a check only if the plan's own name for the host is understood.
func (s *Sheet) failForWarmupHost(found string) catalog.Result {
	if _, understood := s.opts.Hosts.Resolve(s.opts.WarmupHost.V); !understood {
		return notUnderstood
	}
	return catalog.Result{Verdict: catalog.Fail, Detail: found + "; the warm-up host is " + s.opts.WarmupHost.V}
}
