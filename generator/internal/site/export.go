package site

import (
	"encoding/json"
	"strconv"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/privacy/allowlist"
)

// column is one column of catalog.csv. It has either text or number.
type column[T any] struct {
	name   string
	text   func(T) null.String
	number func(T) null.Float
}

func textColumn[T any](name string, get func(T) null.String) column[T] {
	return column[T]{name: name, text: get}
}

func numberColumn(name string, get func(*caseRow) null.Float) column[*caseRow] {
	return column[*caseRow]{name: name, number: get}
}

// caseColumns and then runColumns make catalog.csv. The scripts get the same, so that their export matches it.
var caseColumns = func() []column[*caseRow] {
	columns := []column[*caseRow]{
		textColumn("run_id", func(r *caseRow) null.String { return null.Of(r.run.RunID) }),
		textColumn("case_id", func(r *caseRow) null.String { return null.Of(r.CaseID) }),
		textColumn("status", func(r *caseRow) null.String { return null.Of(r.Status) }),
		textColumn("role", func(r *caseRow) null.String { return null.Of(r.Role) }),
		textColumn("repeat_of", func(r *caseRow) null.String { return r.RepeatOf }),
		numberColumn("input_tokens", func(r *caseRow) null.Float { return null.AsFloat(r.Plan.InputTokens) }),
		numberColumn("concurrency", func(r *caseRow) null.Float { return null.AsFloat(r.Plan.Concurrency) }),
		numberColumn("requests", func(r *caseRow) null.Float { return null.AsFloat(r.Plan.Requests) }),
		numberColumn("output_tokens", func(r *caseRow) null.Float { return null.AsFloat(r.Plan.OutputTokens) }),
		numberColumn("expected_matched_tokens", func(r *caseRow) null.Float { return null.AsFloat(r.Plan.ExpectedMatchedTokens) }),
	}
	for _, m := range catalog.MetricTable {
		columns = append(columns, numberColumn(string(m.ID), func(r *caseRow) null.Float { return r.Metrics.Get(m.ID) }))
	}
	return append(columns,
		numberColumn("ttft_speedup", func(r *caseRow) null.Float { return r.speedup }),
		textColumn("ttft_baseline", func(r *caseRow) null.String { return r.baseline }),
		numberColumn("warning_count", func(r *caseRow) null.Float { return null.Of(float64(r.WarningCount)) }),
		numberColumn("revision", func(r *caseRow) null.Float { return null.Of(float64(r.Revision)) }),
	)
}()

var runColumns = []column[*catalog.Run]{
	textColumn("run_title", func(r *catalog.Run) null.String { return r.Title }),
	textColumn("created_at", func(r *catalog.Run) null.String { return r.CreatedAt }),
	textColumn("network", func(r *catalog.Run) null.String { return r.Network.Label }),
	textColumn("network_verified", func(r *catalog.Run) null.String { return null.Of(strconv.FormatBool(r.Network.Verified)) }),
	textColumn("sender", func(r *catalog.Run) null.String { return r.Conditions.Hosts.Warmup }),
	textColumn("receiver", func(r *catalog.Run) null.String { return r.Conditions.Hosts.Benchmark }),
	textColumn("protocol", func(r *catalog.Run) null.String { return r.Conditions.Protocol }),
	textColumn("model", func(r *catalog.Run) null.String { return r.Conditions.Model.Name }),
	textColumn("model_revision", func(r *catalog.Run) null.String { return r.Conditions.Model.Revision }),
	textColumn("image", func(r *catalog.Run) null.String { return r.Conditions.Image }),
	textColumn("script_sha256", func(r *catalog.Run) null.String { return r.Conditions.ScriptSHA256 }),
}

func names[T any](columns []column[T]) []string {
	return mapped(columns, func(c column[T]) string { return c.name })
}

// notation is how a format writes what is not a number.
type notation struct {
	null       string
	appendText func(dst []byte, text string) []byte
}

var (
	csvNotation  = notation{"", func(dst []byte, text string) []byte { return allowlist.AppendCell(dst, []byte(text)) }}
	jsonNotation = notation{"null", func(dst []byte, text string) []byte { return append(dst, mustJSON(text)...) }}
)

// appendValues appends a record's values, with commas between them.
func appendValues[T any](dst []byte, n notation, columns []column[T], record T) []byte {
	for _, c := range columns {
		var text null.String
		var number null.Float
		if c.text != nil {
			text = c.text(record)
		} else {
			number = c.number(record)
		}
		switch {
		case text.Valid:
			dst = n.appendText(dst, text.V)
		case number.Valid:
			dst = strconv.AppendFloat(dst, number.V, 'f', -1, 64)
		default:
			dst = append(dst, n.null...)
		}
		dst = append(dst, ',')
	}
	return dst[:len(dst)-1]
}

// spreadsheet returns catalog.csv. Its byte order mark makes Excel read it as UTF-8.
func spreadsheet(rows []caseRow) []byte {
	out := append(make([]byte, 0, 600*len(rows)), "\uFEFF"...)
	for _, name := range append(names(caseColumns), names(runColumns)...) {
		out = append(append(out, name...), ',')
	}
	out[len(out)-1] = '\n'
	var runValues []byte
	for i := range rows {
		if i == 0 || rows[i].run != rows[i-1].run {
			runValues = appendValues(append(runValues[:0], ','), csvNotation, runColumns, rows[i].run)
		}
		out = append(append(appendValues(out, csvNotation, caseColumns, &rows[i]), runValues...), '\n')
	}
	return out
}

// scriptData returns the JSON that assets/js/records.js reads. Its cases are in the order of the table's rows.
func scriptData(c *catalog.Catalog, rows []caseRow) []byte {
	type metricInfo struct {
		ID     catalog.MetricID  `json:"id"`
		Unit   catalog.Unit      `json:"unit"`
		Better catalog.Direction `json:"better"`
	}
	sizes := map[int64]string{}
	for _, row := range rows {
		if size := row.Plan.InputTokens; size.Valid && sizes[size.V] == "" {
			sizes[size.V] = catalog.SizeLabel(size.V)
		}
	}
	head := mustJSON(map[string]any{
		"caseColumns": names(caseColumns), "runColumns": names(runColumns), "sizes": sizes,
		"metrics": mapped(catalog.MetricTable, func(m catalog.Metric) metricInfo { return metricInfo{m.ID, m.Unit, m.Better} }),
		"runs": mapped(c.Runs, func(run catalog.Run) []null.String {
			return append([]null.String{null.Of(run.RunID)}, mapped(runColumns, func(c column[*catalog.Run]) null.String { return c.text(&run) })...)
		}),
	})
	out := append(append(make([]byte, 0, len(head)+350*len(rows)), head[:len(head)-1]...), `,"cases":[`...)
	for i := range rows {
		if i > 0 {
			out = append(out, ',')
		}
		out = append(appendValues(append(out, '['), jsonNotation, caseColumns, &rows[i]), ']')
	}
	return append(out, "]}\n"...)
}

func mustJSON(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err) // Only strings and integers come here.
	}
	return data
}
