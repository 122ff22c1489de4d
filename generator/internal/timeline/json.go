package timeline

import (
	"encoding/binary"
	"encoding/json"
	"slices"
	"time"

	"mkcatalog/generator/internal/digest"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/sample"
)

const schemaVersion = 1

// document is timeline.json. docs/schemas/timeline.schema.json describes its fields.
type document struct {
	SchemaVersion int              `json:"schema_version"`
	SeriesVersion int              `json:"series_version"`
	Origin        null.Nanos       `json:"origin_ns"`
	Began         null.String      `json:"origin_time"`
	Step          null.Float       `json:"step_s"`
	Tick          null.Float       `json:"native_step_s"`
	GetWindow     []float64        `json:"get_window_s"`
	Benchmark     []float64        `json:"benchmark_s"`
	Clocks        []Clock          `json:"clocks"`
	Mirrors       []Mirror         `json:"mirrors"`
	Series        []seriesDocument `json:"series"`
	Tasks         tasksDocument    `json:"tasks"`
}

type seriesDocument struct {
	ID      string          `json:"id"`
	Unit    string          `json:"unit"`
	Spacing float64         `json:"sample_s"`
	Peak    json.RawMessage `json:"peak"`
	Partial []int           `json:"partial"`
	Mean    Numbers         `json:"mean"`
	Min     Numbers         `json:"min,omitempty"`
	Max     Numbers         `json:"max,omitempty"`
}

type tasksDocument struct {
	Count   int            `json:"count"`
	Drawn   int            `json:"drawn"`
	Digest  string         `json:"sha256"`
	GetBusy Numbers        `json:"get_busy,omitempty"`
	Lanes   []laneDocument `json:"lanes"`
}

type laneDocument struct {
	Host   null.String `json:"host"`
	Worker null.String `json:"worker"`
	Count  int         `json:"count"`
	Busy   Numbers     `json:"busy,omitempty"`
}

// JSON returns timeline.json. It changes whenever anything that the charts show does.
func (t *Timeline) JSON() []byte {
	data, err := json.Marshal(t.document())
	if err != nil {
		panic(err) // The fields are strings and finite numbers.
	}
	return append(data, '\n')
}

func (t *Timeline) document() document {
	drawn := t.Buckets > 0
	d := document{
		SchemaVersion: schemaVersion,
		SeriesVersion: SeriesVersion,
		Origin:        null.Nanos{V: null.NS(t.Origin), Valid: drawn},
		Step:          null.Float{V: sample.Seconds(t.Step), Valid: drawn},
		Tick:          null.Float{V: sample.Seconds(t.Tick), Valid: drawn},
		GetWindow:     secondsPair(t.GetWindow),
		Benchmark:     secondsPair(t.Benchmark),
		Clocks:        append([]Clock{}, t.Clocks...),
		Mirrors:       append([]Mirror{}, t.Mirrors...),
		Series:        []seriesDocument{},
		Tasks:         t.Tasks.document(),
	}
	if !t.Began.IsZero() {
		d.Began = null.Of(t.Began.Format(time.RFC3339Nano))
	}
	for _, s := range t.Series {
		line := seriesDocument{
			ID: s.ID, Unit: s.Unit, Spacing: sample.Seconds(s.Spacing), Peak: AppendNumber(nil, s.Peak()),
			Partial: append([]int{}, s.Partial...), Mean: s.Mean,
		}
		if t.Downsampled() {
			line.Min, line.Max = s.Min, s.Max
		} else if s.IsPort() && s.hidesPeak() {
			// Without a max, a reader would take the greatest mean for the peak, which traffic_rates.csv contradicts.
			line.Min, line.Max = s.Min, slices.Clone(s.Max)
			line.Max[s.peakBucket] = s.samplePeak
		}
		d.Series = append(d.Series, line)
	}
	return d
}

func (t *Tasks) document() tasksDocument {
	d := tasksDocument{Count: t.Count, Drawn: len(t.Bars), Digest: t.digest(), GetBusy: t.GetBusy, Lanes: []laneDocument{}}
	for _, lane := range t.Lanes {
		d.Lanes = append(d.Lanes, laneDocument{null.NonEmpty(lane.Host), null.NonEmpty(lane.Worker), lane.Count, lane.Busy})
	}
	return d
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

func secondsPair(v null.Value[sample.Interval]) []float64 {
	if !v.Valid {
		return nil
	}
	return []float64{sample.Seconds(v.V.Start), sample.Seconds(v.V.End)}
}
