package site

import (
	"regexp"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/lang"
	"mkcatalog/generator/internal/null"
)

// setupName names a setup by what tells it from the others. It is empty where the catalog has only one.
func (o Options) setupName(setup *analysis.Setup) lang.Text { return o.describe(setup.Telling) }

// describe words some conditions on one line, such as "model-a · 100G · RTT 5 ms". A template shows it with {{say .}}.
// A factor that is not stated is left out, unless nothing else would be said.
func (o Options) describe(conditions catalog.ConditionList) lang.Text {
	stated := conditions.Where(func(c catalog.Condition) bool {
		_, isFactor := c.Factor()
		return c.Value.Valid || !isFactor
	})
	if len(stated) == 0 {
		stated = conditions
	}
	return lang.Join(" · ", mapped(stated, func(c catalog.Condition) lang.Text {
		if c.Value.Valid && (c.ID == catalog.ModelID || c.ID == catalog.NetworkID || c.ID == catalog.ImageID) {
			return o.conditionValue(c.ID, c.Value) // these say what they are
		}
		return lang.Join(" ", o.conditionName(c.ID), o.conditionValue(c.ID, c.Value))
	})...)
}

// conditionName returns the label of a condition, by its id.
func (o Options) conditionName(id string) lang.Text {
	if name, isFactor := (catalog.Condition{ID: id}).Factor(); isFactor {
		return o.Factors.Of(name).Label
	}
	words, _ := lang.Site() // no page is rendered if they do not load
	return words["field."+id]
}

// conditionValue returns a value with its unit.
func (o Options) conditionValue(id string, value null.String) lang.Text {
	if !value.Valid {
		words, _ := lang.Site()
		return words["likeness.not_stated"]
	}
	if name, isFactor := (catalog.Condition{ID: id}).Factor(); isFactor {
		if kind := o.Factors.Of(name); (catalog.FactorKind{}).Number(value.V).Valid {
			return lang.Same(quantity{value.V, kind.Unit}.String())
		}
	}
	return lang.Same(shortened(value))
}

// describeDifferences words what changed on one line, such as "RTT 5 ms → 10 ms".
func (o Options) describeDifferences(differences []catalog.Difference) lang.Text {
	return lang.Join(" · ", mapped(differences, func(d catalog.Difference) lang.Text {
		return lang.Join(" ", o.conditionName(d.Condition), o.conditionValue(d.Condition, d.A), lang.Same("→"), o.conditionValue(d.Condition, d.B))
	})...)
}

var longHash = regexp.MustCompile(`([0-9a-f]{12})[0-9a-f]{20,}`)

// shortened cuts a hash to its first twelve digits, as container tools do.
func shortened(s null.String) string { return longHash.ReplaceAllString(orMissing(s), "$1…") }
