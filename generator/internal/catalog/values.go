package catalog

import (
	"encoding/json"
	"strconv"

	"mkcatalog/generator/internal/null"
)

// Provenance says where a published value comes from.
type Provenance string

// The provenances.
const (
	Recorded  Provenance = "recorded"
	Derived   Provenance = "derived"
	Corrected Provenance = "corrected"
)

// Metrics holds the finite values that are known. JSON shows every other metric as null.
type Metrics map[MetricID]float64

// Get returns one value.
func (m Metrics) Get(id MetricID) null.Float {
	v, ok := m[id]
	return null.Float{V: v, Valid: ok}
}

// Set stores a value, or removes a missing one.
func (m Metrics) Set(id MetricID, v null.Float) {
	if v.Valid {
		m[id] = v.V
	} else {
		delete(m, id)
	}
}

// MarshalJSON implements [json.Marshaler].
func (m Metrics) MarshalJSON() ([]byte, error) {
	out := append(make([]byte, 0, 512), '{')
	for _, metric := range MetricTable {
		out = append(append(append(out, '"'), metric.ID...), `":`...)
		if v, ok := m[metric.ID]; ok {
			out = strconv.AppendFloat(out, v, 'f', -1, 64)
		} else {
			out = append(out, "null"...)
		}
		out = append(out, ',')
	}
	out[len(out)-1] = '}'
	return out, nil
}

// UnmarshalJSON implements [json.Unmarshaler].
func (m *Metrics) UnmarshalJSON(data []byte) error {
	var values map[MetricID]null.Float
	if err := json.Unmarshal(data, &values); err != nil {
		return err
	}
	*m = Metrics{}
	for id, v := range values {
		m.Set(id, v)
	}
	return nil
}

// Encode returns a record as it is published: indented JSON with a final newline.
func Encode(record any) []byte {
	data, err := json.MarshalIndent(record, "", " ")
	if err != nil {
		panic(err) // Records hold only strings and finite numbers.
	}
	return append(data, '\n')
}
