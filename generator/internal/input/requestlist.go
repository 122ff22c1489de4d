package input

import (
	"iter"
	"math"
	"slices"
	"strings"
	"time"

	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/text/jsondoc"
	"mkcatalog/generator/internal/text/number"
)

// requestList is a table of requests, read by column. In a document each column is a list, as vLLM's ttfts and errors are.
// In a list with an object for each request, a column is what the objects have under one name.
type requestList struct {
	*object
	// cells is nil for a document. A cell is nil where a request lacks the name.
	cells [][]*jsondoc.Value
}

// listOfObjects makes a table of the objects. It has no columns if they have too many names to be requests.
// The prefix leads to the list, for `check`.
func listOfObjects(f *folder, file, prefix string, items iter.Seq[*jsondoc.Value]) requestList {
	const maxColumns = 500
	schema := vocab.Request.In(file)
	var leaves []leaf
	var cells [][]*jsondoc.Value
	rows := 0
	for item := range items {
		for _, l := range f.flatten(schema, item) {
			i := slices.IndexFunc(leaves, func(other leaf) bool { return other.name == l.name && slices.Equal(other.beside, l.beside) })
			if i < 0 { // its value stands for the column, so it must not be blank
				i, leaves, cells = len(leaves), append(leaves, leaf{l.name, item, l.beside, prefix + l.name}), append(cells, nil)
			}
			cells[i] = append(append(cells[i], make([]*jsondoc.Value, max(rows-len(cells[i]), 0))...)[:rows], l.value)
		}
		if rows++; !item.Is(jsondoc.Object) || len(leaves) > maxColumns {
			return requestList{}
		}
	}
	for i := range cells {
		cells[i] = append(cells[i], make([]*jsondoc.Value, rows-len(cells[i]))...)
	}
	return requestList{f.bindLeaves(schema, leaves), cells}
}

// column reads the cells under a name.
func column[T any](l requestList, v value, read func(value) T) []T {
	items := v.Items()
	if l.cells != nil {
		items, v = slices.Values(l.cells[v.column.Index]), v.quiet()
	}
	var cells []T
	for v.Value = range items {
		cells = append(cells, read(v))
	}
	return cells
}

func (l requestList) isColumn(v value) bool {
	return l.cells != nil || v.Is(jsondoc.Array) && !v.isListOfObjects()
}

// only reads the column under a field's own name, or else the columns that mean the field if they are all the same.
func only[T any](l requestList, field *vocab.Field, read func(value) T) (value, []T) {
	rivals := []value{named(field, l.object)}
	if rivals[0].Value == nil || !l.isColumn(rivals[0]) {
		rivals = worded(field, l.isColumn, l.object)
	}
	if len(rivals) == 0 || !agree(rivals, func(a, b value) bool { return slices.Equal(column(l, a, value.Text), column(l, b, value.Text)) }) {
		return value{}, nil
	}
	accept(rivals...)
	return rivals[0], column(l, rivals[0], read)
}

// read returns one value of each request, without those of the warm-up. It returns none if a request that did not fail
// lacks the value, or if only some statuses are understood: statistics of the other requests would be a guess.
func (l requestList) read(wanted requestValue, zone *time.Location) requests {
	source, values := only(l, wanted.field, func(v value) null.Float {
		if v.Is(jsondoc.Null) && wanted.duration != "" {
			return null.Of(math.NaN())
		}
		return v.number(wanted.unit)
	})
	// A list of each request's transfers has a start, an end and a latency too, but no first token.
	isClients := l.cells == nil || len(l.every(vocab.TTFTs))+len(l.every(vocab.FirstToken)) > 0
	if source.column.Vague && !isClients {
		return requests{}
	}
	if values == nil && wanted.until != nil && isClients {
		values = l.durations(wanted.until, zone)
	}
	if values == nil {
		return requests{}
	}
	said, warmup := l.outcomes(len(values))
	_, ids := only(l, vocab.RequestIDs, value.Text)
	r, known := requests{underOwnName: l.cells == nil && !source.column.Inferred}, true
	for i, v := range values {
		failed := said[i].has(saysFailed | saysUnfinished | saysError)
		switch {
		case warmup[i]:
			continue
		case failed:
			v.V = math.NaN()
		case !v.Valid, said[i].has(saysUnclear) && slices.ContainsFunc(said, func(s signs) bool { return !s.has(saysUnclear) }):
			return requests{}
		}
		r.values, r.failed, known = append(r.values, v.V), append(r.failed, failed), known && said[i]&^saysUnclear != 0
		if len(ids) == len(values) {
			r.ids = append(r.ids, strings.TrimSpace(ids[i]))
		}
	}
	if !known && !slices.Contains(r.failed, true) {
		r.failed = nil
	}
	return r
}

// outcomes returns how each request ended, and whether it was part of the warm-up. A list of another length says nothing.
func (l requestList) outcomes(rows int) (said []signs, warmup []bool) {
	said, warmup = make([]signs, rows), make([]bool, rows)
	for _, field := range slices.Concat(outcomeFields, []*vocab.Field{vocab.Finished, vocab.StopReason, vocab.IsWarmup, vocab.RequestPhase}) {
		for _, source := range l.every(field) {
			if !l.isColumn(source) || l.cells == nil && source.Len(rows+1) != rows {
				continue
			}
			accept(source)
			for i, v := range column(l, source, value.quiet) {
				switch field {
				case vocab.IsWarmup:
					warmup[i] = warmup[i] || v.flag().V
				case vocab.RequestPhase:
					phase := l.folder.src.Config.Values.Meaning(vocab.Phase, v.Text())
					warmup[i] = warmup[i] || phase == vocab.Warmup || phase == vocab.Precheck
				default:
					said[i] |= v.signs()
				}
			}
		}
	}
	return said, warmup
}

// durations returns the time from each request's start to a later moment of it, or nil.
func (l requestList) durations(until *vocab.Field, zone *time.Location) []null.Float {
	// A time that is coarser than a few microseconds would spoil a TTFT.
	fineTime := func(v value) null.Int {
		const microsecondDigits = 6
		ns, status := number.Timestamp(v.digits(), number.DecimalPoint, zone)
		whole, fraction, _ := strings.Cut(v.Text(), ".")
		decimals := len(fraction) - len(strings.TrimLeft(fraction, "0123456789"))
		fine := decimals >= microsecondDigits-1 || vocab.IsNumber(whole) && len(whole)+decimals >= 10+microsecondDigits-2
		return null.Int{V: ns, Valid: status.Usable() && fine}
	}
	start, starts := only(l, vocab.RequestStart, fineTime)
	end, ends := only(l, until, fineTime)
	if starts == nil || len(starts) != len(ends) || !vocab.OnOneClock(start.name(), end.name()) {
		return nil
	}
	durations := make([]null.Float, len(starts))
	for i := range durations {
		durations[i] = null.Float{V: float64(ends[i].V-starts[i].V) / 1e9, Valid: starts[i].Valid && ends[i].Valid && ends[i].V > starts[i].V}
	}
	return durations
}
