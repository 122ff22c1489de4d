// Package chart builds ECharts options with go-echarts.
//
// An option is pure JSON that names its words by locale key (see [Label]) and its colours by role (see palette.go).
// So one copy of the data serves two languages and two themes. [Portable] fills them in for charts.json.
package chart

import (
	"encoding/json"
	"fmt"

	"github.com/go-echarts/go-echarts/v2/charts"
)

// Option is one ECharts option.
type Option = map[string]any

// Set holds a page's options by chart id.
type Set map[string]Option

// Encode returns the set as JSON in which <, > and & are escaped, so it is safe as script text too.
func (s Set) Encode() ([]byte, error) {
	encoded, err := json.Marshal(s)
	if err != nil {
		return nil, fmt.Errorf("encode charts: %w", err)
	}
	return append(encoded, '\n'), nil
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
