package input

import (
	"math"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/text/charset"
	"mkcatalog/generator/internal/text/jsondoc"
)

// requestLog is a client's own file with a line for each request. The lab's rules do not name such a file,
// so it is used only where it bears out the summary, and nothing that is wrong with it is reported.
type requestLog struct {
	*requestTable
	// read is the account of reading it, which joins the case's if the file is used.
	read *folder
}

func (r *caseReader) readRequestLog(s source) error {
	names := r.present(s.names)
	if len(names) != 1 {
		return nil
	}
	read := &folder{ctx: r.ctx, src: r.src, dir: r.Dir(), modes: r.modes, rules: r.rules}
	data, err := read.readAll(names[0])
	if data == nil {
		return err
	}
	text, encoding := charset.Decode(data)
	root, fault := jsondoc.Parse(text)
	if fault != nil {
		return nil
	}
	requests := root.Items()
	if root.Is(jsondoc.Object) { // a single line
		requests = func(yield func(*jsondoc.Value) bool) { yield(root) }
	}
	read.reading(names[0]).Encoding = string(encoding)
	reader := requestReader{folder: read, schema: vocab.Request.In(names[0]), zone: r.run.zone}
	r.documents.requestLog = requestLog{reader.readAll(requests), read}
	r.documents.requestLog.outcomesKnown = false // only the lab's own files may exclude a case
	return nil
}

// useRequestLog takes a duration from the log, if that has each of the case's requests and gives the mean that the lab recorded.
func (r *caseReader) useRequestLog(wanted requestValue) bool {
	log := r.documents.requestLog
	counted := r.out.Record.Plan.Requests.Valid || r.recorded(catalog.SuccessfulRequests).Valid
	if log.requestTable == nil || wanted.duration == "" || !counted || !r.hasAllRequests(log.requestTable, wanted) {
		return false
	}
	mean, _ := catalog.LookupMetric(wanted.mean)
	own := mean.Derive(catalog.Inputs{PerRequest: map[catalog.RequestValue][]float64{wanted.duration: log.columns[wanted.field]}})
	recorded := r.out.Evidence.Recorded[mean.ID]
	if !own.Valid || math.IsNaN(own.V) || len(recorded) > 0 && !recorded[0].Agrees(catalog.Reading{Value: own.V}, mean) {
		return false
	}
	r.useRequests(log.requestTable, wanted)
	r.hashed, r.readings = append(r.hashed, log.read.hashed...), append(r.readings, log.read.readings...)
	log.read.hashed, log.read.readings = nil, nil
	return true
}
