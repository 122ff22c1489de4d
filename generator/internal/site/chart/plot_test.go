package chart

import (
	"strings"
	"testing"

	"mkcatalog/generator/internal/null"
)

func plotJSON(t *testing.T, p Plot, values ...null.Float) string {
	t.Helper()
	s := Series{Name: "</script>", Joined: true}
	for i, v := range values {
		s.Points = append(s.Points, Point{Category: i, Value: v})
	}
	p.Series = []Series{s}
	data, err := Set{"plot": p.Option()}.Encode()
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestPlot(t *testing.T) {
	link, logarithmic := Plot{Limit: null.Of(10.0)}, Plot{Log: true}
	for name, test := range map[string]struct {
		json, text string
		present    bool
	}{
		"null is a gap":                 {plotJSON(t, Plot{}, null.Of(1.0), null.Float{}), `"value":[1,null]`, true},
		"zero is a point":               {plotJSON(t, Plot{}, null.Of(0.0)), `"value":[0,0]`, true},
		"names cannot end a script":     {plotJSON(t, Plot{}, null.Of(1.0)), "<", false},
		"the axis reaches the limit":    {plotJSON(t, link, null.Of(2.0)), `"max":10`, true},
		"the limit cuts no point off":   {plotJSON(t, link, null.Of(12.0)), `"max"`, false},
		"a wide range is logarithmic":   {plotJSON(t, logarithmic, null.Of(1.0), null.Of(50.0)), `"type":"log"`, true},
		"a narrow range is not":         {plotJSON(t, logarithmic, null.Of(1.0), null.Of(5.0)), `"type":"log"`, false},
		"nor is one that includes zero": {plotJSON(t, logarithmic, null.Of(0.0), null.Of(50.0)), `"type":"log"`, false},
	} {
		if strings.Contains(test.json, test.text) != test.present {
			t.Errorf("%s: %s", name, test.json)
		}
	}
}
