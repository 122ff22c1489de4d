package chart

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/go-echarts/go-echarts/v2/charts"
	"github.com/go-echarts/go-echarts/v2/opts"
)

// Set is charts.json: options by chart id.
type Set map[string]Option

// numbers is JSON that this package wrote, of numbers and plain keys. It is nearly all of a case's charts.
type numbers []byte

// MarshalJSON implements [json.Marshaler].
func (n numbers) MarshalJSON() ([]byte, error) { return n, nil }

// gap keeps the place of numbers. No text can pass for it, since encoding/json never escapes a slash.
var gap = numbers(`"\/"`)

// Encode returns the set as JSON in which <, > and & are escaped, so it is safe as script text too.
// The numbers are put in afterwards: encoding/json would take longer to scan them than they took to write.
func (s Set) Encode() ([]byte, error) {
	var taken []numbers
	hollow := make(Set, len(s))
	for _, id := range slices.Sorted(maps.Keys(s)) {
		hollow[id], taken = takeNumbers(s[id], taken)
	}
	rest, err := json.Marshal(hollow)
	if err != nil {
		return nil, fmt.Errorf("encode charts: %w", err)
	}
	var parts [][]byte
	for _, data := range taken {
		var before []byte
		before, rest, _ = bytes.Cut(rest, gap)
		parts = append(parts, before, data)
	}
	return bytes.Join(append(parts, rest, []byte("\n")), nil), nil
}

// takeNumbers returns a copy of option with gaps, and appends what belongs in them, in the order of the JSON.
func takeNumbers(option Option, taken []numbers) (Option, []numbers) {
	take := func(data *any) {
		if n, ok := (*data).(numbers); ok {
			*data, taken = gap, append(taken, n)
		}
	}
	option = maps.Clone(option)
	if datasets, ok := option["dataset"].([]opts.Dataset); ok {
		datasets = slices.Clone(datasets)
		for i := range datasets {
			take(&datasets[i].Source)
		}
		option["dataset"] = datasets
	}
	if series, ok := option["series"].(charts.MultiSeries); ok {
		series = slices.Clone(series)
		for i := range series {
			take(&series[i].Data)
		}
		option["series"] = series
	}
	return option, taken
}
