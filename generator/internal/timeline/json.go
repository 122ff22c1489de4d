package timeline

import (
	"encoding/binary"
	"encoding/json"
	"time"

	"mkcatalog/generator/internal/digest"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/sample"
)

const schemaVersion = 1

// JSON returns timeline.json. It changes whenever anything that the charts show does.
func (t *Timeline) JSON() []byte {
	// The arrays are written by hand: encoding/json would box, copy and scan each of their numbers again.
	b := make([]byte, 0, 2048+len(t.Series)*t.Buckets*10)
	b = appendOpenObject(b, t.header())
	b = append(b, ",\n\"series\":["...)
	for i := range t.Series {
		b = t.appendSeries(appendItemBreak(b, i), &t.Series[i])
	}
	b = append(b, "],\n\"tasks\":"...)
	return append(t.Tasks.appendJSON(b), "}\n"...)
}

func (t *Timeline) header() any {
	drawn := t.Buckets > 0
	var began null.String
	if !t.Began.IsZero() {
		began = null.Of(t.Began.Format(time.RFC3339Nano))
	}
	return struct {
		SchemaVersion int         `json:"schema_version"`
		SeriesVersion int         `json:"series_version"`
		Origin        null.Nanos  `json:"origin_ns"`
		Began         null.String `json:"origin_time"`
		Step          null.Float  `json:"step_s"`
		Tick          null.Float  `json:"native_step_s"`
		GetWindow     []float64   `json:"get_window_s"`
		Benchmark     []float64   `json:"benchmark_s"`
		Clocks        []Clock     `json:"clocks"`
		Mirrors       []Mirror    `json:"mirrors"`
	}{
		schemaVersion, SeriesVersion,
		null.Nanos{V: null.NS(t.Origin), Valid: drawn}, began,
		null.Float{V: sample.Seconds(t.Step), Valid: drawn}, null.Float{V: sample.Seconds(t.Tick), Valid: drawn},
		secondsPair(t.GetWindow), secondsPair(t.Benchmark),
		append([]Clock{}, t.Clocks...), append([]Mirror{}, t.Mirrors...),
	}
}

func (t *Timeline) appendSeries(b []byte, s *Series) []byte {
	b = appendOpenObject(b, struct {
		ID      string  `json:"id"`
		Unit    string  `json:"unit"`
		Spacing float64 `json:"sample_s"`
		Partial []int   `json:"partial"`
	}{s.ID, s.Unit, sample.Seconds(s.Spacing), append([]int{}, s.Partial...)})
	b = AppendNumbers(append(b, `,"mean":`...), s.Mean)
	if t.Downsampled() {
		b = AppendNumbers(append(b, `,"min":`...), s.Min)
		b = AppendNumbers(append(b, `,"max":`...), s.Max)
	}
	return append(b, '}')
}

func (t *Tasks) appendJSON(b []byte) []byte {
	b = appendOpenObject(b, struct {
		Count  int    `json:"count"`
		Drawn  int    `json:"drawn"`
		Digest string `json:"sha256"`
	}{t.Count, len(t.Bars), t.digest()})
	if !t.Exact() {
		b = AppendNumbers(append(b, `,"get_busy":`...), t.GetBusy)
	}
	b = append(b, `,"lanes":[`...)
	for i, lane := range t.Lanes {
		b = appendOpenObject(appendItemBreak(b, i), struct {
			Host   null.String `json:"host"`
			Worker null.String `json:"worker"`
			Count  int         `json:"count"`
		}{null.NonEmpty(lane.Host), null.NonEmpty(lane.Worker), lane.Count})
		if !t.Exact() {
			b = AppendNumbers(append(b, `,"busy":`...), lane.Busy)
		}
		b = append(b, '}')
	}
	return append(b, "]}"...)
}

// digest stands in for the bars and their summary, which would make the file several times larger.
func (t *Tasks) digest() string {
	b := make([]byte, 0, 32*len(t.Bars))
	add := func(numbers ...int64) {
		for _, n := range numbers {
			b = binary.AppendVarint(b, n)
		}
	}
	for i := range t.Bars {
		shown := facts(&t.Bars[i].Task, t.Bars[i].Lane)
		add(shown[:]...)
	}
	for _, s := range t.ByOp {
		add(int64(s.Count), int64(s.Failed), s.Longest, s.Busy)
	}
	for _, lane := range t.Lanes {
		for _, op := range lane.Mostly {
			add(int64(op))
		}
	}
	return digest.Of(b)
}

// appendOpenObject appends a struct as a JSON object that more members can follow.
func appendOpenObject(b []byte, fields any) []byte {
	data, err := json.Marshal(fields)
	if err != nil {
		panic(err) // The fields are strings and finite numbers.
	}
	return append(b, data[:len(data)-1]...)
}

func appendItemBreak(b []byte, index int) []byte {
	if index > 0 {
		b = append(b, ',')
	}
	return append(b, '\n')
}

func secondsPair(v null.Value[sample.Interval]) []float64 {
	if !v.Valid {
		return nil
	}
	return []float64{sample.Seconds(v.V.Start), sample.Seconds(v.V.End)}
}
