package trace

import (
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
	*taskReader
	sources *sourceCheck

	seen       bool
	receiver   string
	firstClock sample.Clock
	firstHost  *host

	phaseUnknown, statusUnknown, bytesUnknown, timeUnknown, clocksDiffer bool
	sourceMissing                                                        bool
}

func (t *transfers) add(r *taskRow) {
	if !t.seen {
		t.seen, t.receiver = true, r.Host
	}
	if r.Host != t.receiver {
		t.receiver = ""
	}
	if r.phase == "" {
		t.phaseUnknown = true
		t.noteWord(t.phaseWords.column)
	}
	switch {
	case r.status == "":
		t.statusUnknown = true
		t.noteWord(t.statusWords.column)
	case r.status == vocab.OK && !r.Bytes.Valid:
		t.bytesUnknown = true
		t.noteEmpty(t.bytes)
	}
	t.addTime(r)
	t.addSource(r)
}

func (t *transfers) addTime(r *taskRow) {
	if r.Clock == sample.NoClock {
		t.timeUnknown = true
		t.noteEmpty(t.start)
		t.noteEmpty(t.end)
		return
	}
	if t.firstHost == nil {
		t.firstClock, t.firstHost = r.Clock, r.host
	}
	oneHost := r.Host == t.firstHost.id && (r.Host != "" || t.start.aligned || t.end.aligned)
	if r.Clock != t.firstClock || r.Clock != sample.AlignedClock && !oneHost {
		t.clocksDiffer = true
	}
}

// measure sums up the sorted tasks, from which the repeated rows are gone.
func (t *transfers) measure(tasks *Tasks) {
	var count, succeeded int64
	var payload float64
	var active sample.Union
	for task := range tasks.Rows.All() {
		if task.Op != sample.Get || task.Warmup {
			continue
		}
		count++
		active.Add(task.Interval)
		if !task.Failed {
			succeeded++
			payload += float64(task.Bytes.V)
		}
	}
	tasks.Transfers = null.Of(count)
	tasks.Source, tasks.Receiver = t.source(), t.receiver
	if t.statusUnknown {
		tasks.Gets = notUnderstood
	} else {
		tasks.Measured[catalog.GetCount] = float64(succeeded)
		tasks.Measured.Set(catalog.PayloadBytes, null.Float{V: payload, Valid: !t.bytesUnknown && catalog.Bytes.Holds(payload)})
	}
	if count == 0 || t.timeUnknown {
		return
	}
	window := active.Hull()
	if reason := t.whyUnusable(window, payload); reason != "" {
		t.ifAnyRows = append(t.ifAnyRows, finding.TimesUnusable.In(t.binding.File.Name).Found("%s", reason))
		return
	}
	tasks.Window, tasks.WindowAxis = null.Of(window), t.firstClock.Axis(t.firstHost.id)
	tasks.Measured[catalog.GetWindowS] = sample.Seconds(window.Length())
	tasks.Measured[catalog.GetActiveUnionS] = sample.Seconds(active.Length)
}

// whyUnusable says why a window cannot be right, or "".
func (t *transfers) whyUnusable(window sample.Interval, payload float64) string {
	const fastestGbps = 3200 // eight 400G ports
	length := window.End - window.Start
	switch {
	case t.clocksDiffer:
		return "they are on several hosts or clocks, and not all are aligned"
	case length > int64(24*time.Hour):
		return "they lie more than a day apart"
	case t.firstClock == sample.MonotonicClock && isCoarserEpoch(window.Start) && payload*8 > fastestGbps*float64(length):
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

func (t *transfers) addSource(r *taskRow) {
	if number.IsMissing(t.cell(t.sources.column)) {
		t.sourceMissing = t.sourceMissing || !r.Failed // a GET that failed may have found no replica
	}
	t.sources.add()
}

// source passes only if every successful GET names its source.
func (t *transfers) source() catalog.Result {
	switch {
	case !t.seen, !t.opts.Planned.Warmup.Valid:
		return catalog.Result{}
	case t.sources.wrong != "", t.sources.unknown:
		return t.sources.verdict()
	case t.sourceMissing:
		return catalog.Result{}
	}
	return catalog.PassIf(true)
}
