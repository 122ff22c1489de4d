// Package chart builds ECharts options with go-echarts. It does no I/O.
//
// An option is complete and pure JSON, so any ECharts can draw it: its words are English and its colours
// are the light palette. The site's script swaps both as it draws, which lets one copy of the data serve
// two languages and two themes. For that, take every colour from palette.go, and make every name from
// the English of the locale keys that start with "chart.", joined by [Separator] to anything else.
package chart

import (
	"encoding/json"
	"fmt"

	"github.com/go-echarts/go-echarts/v2/charts"
)

// Separator joins the parts of a name, which are translated one by one.
const Separator = " · "

// Option is one complete ECharts option.
type Option = map[string]any

// Set is charts.json: options by chart id.
type Set map[string]Option

// Encode returns the set as JSON in which <, > and & are escaped, so it is safe as script text too.
func (s Set) Encode() ([]byte, error) {
	data, err := json.Marshal(s)
	if err != nil {
		return nil, fmt.Errorf("encode charts: %w", err)
	}
	return append(data, '\n'), nil
}

// finish takes the option out of a chart, without the parts that go-echarts adds unasked.
func finish(c *charts.RectChart) Option {
	c.Validate()
	option := c.JSON()
	delete(option, "toolbox")
	delete(option, "color")
	option["animation"] = false
	return option
}
