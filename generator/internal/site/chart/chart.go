// Package chart builds ECharts options with go-echarts. It does no I/O.
//
// An option is complete and pure JSON, so any ECharts can draw it: its words are English and its colours
// are the light palette. The site's script swaps both as it draws, which lets one copy of the data serve
// two languages and two themes. For that, take every colour from palette.go, and make every name from
// the English of the locale keys that start with "chart.", joined by [Separator] to anything else.
package chart

import "github.com/go-echarts/go-echarts/v2/charts"

// Separator joins the parts of a name, which are translated one by one.
const Separator = " · "

// Option is one complete ECharts option.
type Option = map[string]any

// finish takes the option out of a chart, without the parts that go-echarts adds unasked.
func finish(c *charts.RectChart) Option {
	c.Validate()
	option := c.JSON()
	delete(option, "toolbox")
	delete(option, "color")
	option["animation"] = false
	return option
}
