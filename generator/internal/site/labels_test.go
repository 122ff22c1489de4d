package site

import (
	"strings"
	"testing"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/timeline"
)

// A page fails on a missing label, but no fixture draws every row of these tables.
func TestEveryRowOfTheTablesHasItsLabels(t *testing.T) {
	var keys []string
	for _, m := range catalog.AllMetrics() {
		keys = append(keys, "metric."+string(m.ID), "meaning."+string(m.ID))
	}
	for _, field := range catalog.PlanFields {
		keys = append(keys, "field."+field.Name)
	}
	for _, d := range timeline.Definitions {
		keys = append(keys, "series."+string(d.Name), "time_chart."+d.Chart, "time_tab."+d.Chart)
		keys = append(keys, strings.Fields(d.Label)...)
	}
	for _, key := range keys {
		if _, err := mustWords(t).Say(key); err != nil {
			t.Error(err)
		}
	}
}
