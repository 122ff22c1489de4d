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

// requestsInObjects reads a list with an object for each request.
func (v value) requestsInObjects(zone *time.Location) *requestTable {
	reader := requestReader{folder: v.owner.folder, schema: vocab.Request.In(v.file()), prefix: v.name() + "[].", zone: zone}
	t := reader.readAll(v.Items())
	if len(t.columns) > 0 {
		accept(v)
	}
	return t
}

// readAll leaves out the warm-up's requests, and each value that some request lacks.
func (r *requestReader) readAll(requests iter.Seq[*jsondoc.Value]) *requestTable {
	t := newRequestTable()
	t.outcomesKnown = true
	wanted := slices.Clone(requestValues)
	for item := range requests {
		if !item.Is(jsondoc.Object) || !r.moveTo(item) {
			return newRequestTable()
		}
		if r.isWarmup() {
			continue
		}
		failed := r.failed()
		t.ids, t.failed = append(t.ids, strings.TrimSpace(r.get(vocab.RequestIDs).Text())), append(t.failed, failed.V)
		t.outcomesKnown = t.outcomesKnown && failed.Valid
		wanted = slices.DeleteFunc(wanted, func(w requestValue) bool {
			v := r.measure(w)
			t.columns[w.field] = append(t.columns[w.field], v)
			lacking := math.IsNaN(v) && !failed.V // statistics of only some requests would be a guess
			if lacking {
				delete(t.columns, w.field)
			}
			return lacking
		})
		if len(wanted) == 0 {
			return newRequestTable()
		}
	}
	for _, shape := range r.shapes {
		shape.describe()
	}
	return t
}

// requestReader reads the objects of one list. Most have the same names, so each set of names is matched only once.
type requestReader struct {
	*folder
	schema *vocab.Schema
	// prefix leads to the list, for `check`.
	prefix string
	zone   *time.Location
	leaves []leaf
	shapes []*requestShape
	shape  *requestShape
}

// requestShape says where the fields stand in objects with one set of names.
type requestShape struct {
	*object
	columns map[*vocab.Field][]vocab.Column
}

// moveTo reports false if the objects differ too much to be requests.
func (r *requestReader) moveTo(item *jsondoc.Value) bool {
	const maxShapes = 32
	r.leaves = r.flatten(vocab.Request, item)
	i := slices.IndexFunc(r.shapes, func(s *requestShape) bool {
		return slices.EqualFunc(s.leaves, r.leaves, func(a, b leaf) bool { return a.name == b.name && a.beside == b.beside })
	})
	if i < 0 {
		if len(r.shapes) == maxShapes {
			return false
		}
		for j := range r.leaves {
			r.leaves[j].shownAs = r.prefix + r.leaves[j].name
		}
		shape := &requestShape{r.bindLeaves(r.schema, r.leaves), map[*vocab.Field][]vocab.Column{}}
		i, r.shapes = len(r.shapes), append(r.shapes, shape)
	}
	r.shape = r.shapes[i]
	return true
}

// all returns the current request's values under the names that best mean a field.
func (r *requestReader) all(field *vocab.Field) []value {
	columns, matched := r.shape.columns[field]
	if !matched {
		columns = r.shape.binding.Best(field)
		r.shape.columns[field] = columns
	}
	var values []value
	for _, column := range columns {
		values = append(values, value{r.leaves[column.Index].value, column, field, r.shape.object}.quiet())
	}
	return values
}

// get returns the current request's value of a field that only one name means.
func (r *requestReader) get(field *vocab.Field) value {
	values := r.all(field)
	if len(values) != 1 {
		return value{field: field}
	}
	accept(values[0])
	return values[0]
}

func (r *requestReader) isWarmup() bool {
	return slices.ContainsFunc(r.all(vocab.RequestPhase), func(v value) bool {
		return v.boolean().V || r.src.Config.Values.Meaning(vocab.Phase, v.Text()) == vocab.Warmup
	})
}

// failed goes by an error text, an HTTP status or a word. It is null for a request that has none of them.
func (r *requestReader) failed() null.Bool {
	var failed null.Bool
	for _, v := range r.all(vocab.RequestErrors) {
		failed = null.Of(failed.V || isError(v.Value))
	}
	for _, v := range r.all(vocab.RequestOutcome) {
		if code := v.count(); code.V >= 100 && code.V < 600 {
			failed = null.Of(failed.V || code.V >= 300)
		} else if ok := v.flag(); ok.Valid && (!v.Is(jsondoc.Number) || vocab.Says(v.name(), "ok")) {
			failed = null.Of(failed.V || !ok.V)
		}
	}
	return failed
}

// measure returns NaN where the request has no such value.
func (r *requestReader) measure(wanted requestValue) float64 {
	if wanted.duration != "" && !r.isClientsRecord(wanted) {
		return math.NaN()
	}
	v := r.get(wanted.field)
	if n := v.number(wanted.unit); n.Valid {
		return n.V
	}
	if v.Value == nil && wanted.until != nil {
		start, end := r.time(vocab.RequestStart), r.time(wanted.until)
		if start.Valid && end.V > start.V {
			return float64(end.V-start.V) / 1e9
		}
	}
	return math.NaN()
}

// isClientsRecord reports whether the object times a request as its client saw it. A list of each request's
// transfers has a start, an end and a latency too, but no first token.
func (r *requestReader) isClientsRecord(wanted requestValue) bool {
	namedClearly := slices.ContainsFunc(r.all(wanted.field), func(v value) bool { return !v.column.Vague })
	return namedClearly || len(r.all(vocab.TTFTs)) > 0 || len(r.all(vocab.FirstToken)) > 0
}

// time returns a wall-clock time that is written at least to the microsecond. A coarser one would spoil a TTFT.
func (r *requestReader) time(field *vocab.Field) null.Int {
	const microsecondDigits = 6
	v := r.get(field)
	ns, status := number.Timestamp(v.digits(), number.DecimalPoint, r.zone)
	whole, fraction, _ := strings.Cut(v.Text(), ".")
	decimals := len(fraction) - len(strings.TrimLeft(fraction, "0123456789"))
	fine := decimals >= microsecondDigits-1 || vocab.IsNumber(whole) && len(whole)+decimals >= 10+microsecondDigits-2
	return null.Int{V: ns, Valid: status.Usable() && fine}
}
