package input

import (
	"bytes"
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
	// cells holds those of each column. It is nil for a document.
	cells [][]cell
	rows  int
}

// cell is a request's value in a column.
type cell struct {
	row int32
	jsondoc.Place
}

// listOfObjects makes a table of the objects. It has no columns if they have too many names to be requests.
// The prefix leads to the list, for `check`.
func listOfObjects(f *folder, file, prefix string, objects iter.Seq[*jsondoc.Value]) requestList {
	const maxColumns = 500
	schema, rows := vocab.Request.In(file), 0
	var columns []leaf
	var cells [][]cell
	for item := range objects {
		for _, l := range f.flatten(schema, item) {
			at := slices.IndexFunc(columns, func(other leaf) bool { return l.name == other.name && slices.Equal(l.beside, other.beside) })
			if at < 0 { // the column has the item as its value, since a blank one would hide it
				at, columns, cells = len(columns), append(columns, leaf{l.name, item, l.beside, prefix + l.name}), append(cells, nil)
			}
			cells[at] = append(cells[at], cell{int32(rows), l.value.Place()})
		}
		if rows++; !item.Is(jsondoc.Object) || len(columns) > maxColumns {
			return requestList{}
		}
	}
	return requestList{f.bindLeaves(schema, nil, columns), cells, rows}
}

// column reads the cells under a name. A cell's Value is nil where a request lacks the name.
func column[T any](l requestList, v value, read func(value) T) []T {
	list := v.Value
	if l.cells == nil {
		values := make([]T, 0, list.Len(math.MaxInt))
		for v.Value = range list.Items() {
			values = append(values, read(v))
		}
		return values
	}
	v.Value = nil
	values := slices.Repeat([]T{read(v.quiet())}, l.rows)
	for _, c := range l.cells[v.column.Index] {
		v.Value = list.At(c.Place)
		values[c.row] = read(v.quiet())
	}
	return values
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
	same := func(a, b value) bool {
		return a == b || slices.Equal(column(l, a, value.Text), column(l, b, value.Text))
	}
	if len(rivals) == 0 || !agree(rivals, same) {
		return value{}, nil
	}
	accept(rivals...)
	return rivals[0], column(l, rivals[0], read)
}

// unreadableCell stands for a cell that holds no possible value. A nullable number would take twice the memory.
const unreadableCell = -1

// read returns one value of each request, without those of the warm-up. It returns none if a request that did not fail
// lacks the value, or if only some statuses are understood: statistics of the other requests would be a guess.
func (l requestList) read(wanted requestValue, zone *time.Location) requests {
	source, values := only(l, wanted.field, func(v value) float64 {
		if n := v.number(wanted.unit); n.Valid {
			return n.V
		} else if v.Is(jsondoc.Null) && wanted.duration != "" {
			return math.NaN()
		}
		return unreadableCell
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
	said := l.outcomes(len(values))
	var ids []string
	if wanted.field == vocab.TTFTs { // only they are joined with the trace
		_, ids = only(l, vocab.RequestIDs, value.Text)
	}
	someAreClear := slices.ContainsFunc(said, func(s signs) bool { return !s.has(saysUnclear) })
	r, known := requests{values: values[:0], ids: ids[:0], underOwnName: l.cells == nil && !source.column.Inferred}, true
	for i, v := range values {
		switch {
		case said[i].has(saysWarmup):
			continue
		case said[i].has(saysFailed | saysUnfinished | saysError):
			v, r.failed.V = math.NaN(), r.failed.V+1
		case v == unreadableCell, said[i].has(saysUnclear) && someAreClear:
			return requests{}
		}
		r.values, known = append(r.values, v), known && said[i]&^saysUnclear != 0
		if len(ids) == len(values) {
			r.ids = append(r.ids, strings.TrimSpace(ids[i]))
		}
	}
	r.failed.Valid = known || r.failed.V > 0
	return r
}

// outcomes returns how each request ended, and whether it was part of the warm-up. A list of another length says nothing.
func (l requestList) outcomes(rows int) []signs {
	said := make([]signs, rows)
	var last value
	var lastSaid signs
	read := func(v value) signs { // most requests end as the one before did
		if v.field != last.field || v.column != last.column || !bytes.Equal(v.JSON(), last.JSON()) {
			last, lastSaid = v, v.signs()
		}
		return lastSaid
	}
	for _, field := range slices.Concat(outcomeFields, []*vocab.Field{vocab.Finished, vocab.StopReason, vocab.IsWarmup, vocab.IsMeasured, vocab.RequestPhase}) {
		for _, source := range l.every(field) {
			if l.cells != nil || l.isColumn(source) && source.Len(rows+1) == rows {
				accept(source)
				for i, s := range column(l, source, read) {
					said[i] |= s
				}
			}
		}
	}
	return said
}

// durations returns the time from each request's start to a later moment of it, or nil.
func (l requestList) durations(until *vocab.Field, zone *time.Location) []float64 {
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
	durations := slices.Repeat([]float64{unreadableCell}, len(starts))
	for i := range durations {
		if starts[i].Valid && ends[i].Valid && ends[i].V > starts[i].V {
			durations[i] = float64(ends[i].V-starts[i].V) / 1e9
		}
	}
	return durations
}
