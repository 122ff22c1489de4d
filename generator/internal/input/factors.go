package input

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/config"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/privacy/allowlist"
	"mkcatalog/generator/internal/text/jsondoc"
	"mkcatalog/generator/internal/text/number"
)

// configuredFactors returns the request rate and the link's impairments that files record as settings.
func configuredFactors(objects ...*object) catalog.Factors {
	factors := catalog.Factors{}
	fields := []*vocab.Field{vocab.RequestRate}
	if !find(vocab.Impaired, value.flag, objects...).Is(false) {
		fields = append(fields, vocab.LinkFactors...)
	}
	for _, field := range fields {
		if n := find(field, value.factor, objects...); n.V > 0 || n.Valid && field != vocab.RequestRate { // a rate of 0 is no limit
			factors[field.Name] = strconv.FormatFloat(n.V, 'f', -1, 64)
		}
	}
	return factors
}

// factor returns a finite setting in its field's unit.
func (v value) factor() null.Float {
	n, status := number.Float(v.digits(), number.DecimalPoint)
	return null.Float{V: v.column.ToFieldUnit(n), Valid: status == number.OK && n >= 0}
}

// readFactors returns the manifest's factors, with those of mkcatalog.yaml added or put in their place.
func (r *Run) readFactors(f *folder, m *object) catalog.Factors {
	factors, v := configuredFactors(m), named(vocab.Factors, m)
	if v.Value != nil && (!v.Is(jsondoc.Object) || v.Len(catalog.MaxFactors+1) > catalog.MaxFactors) {
		v.refuse(fmt.Sprintf(`an object of at most %d factors, such as {"rtt_ms": 5}`, catalog.MaxFactors))
		v.Value = nil
	}
	for v.Value = range v.Items() {
		if _, replaced := r.overlay.Factors[v.Name]; replaced {
			continue
		} else if err := catalog.CheckFactorName(v.Name); err != nil {
			v.report(finding.ValueUnreadable, "%v", err)
		} else {
			f.addFactor(factors, v.Name, v.text(), v.finding(finding.FieldWithheld))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(r.overlay.Factors)) {
		f.addFactor(factors, name, r.overlay.Factors[name], finding.FieldWithheld.In(config.FileName).With("field", vocab.Factors.Name))
	}
	return factors
}

// addFactor scans the name and the value together, since "password" and "hunter2" are each harmless alone.
func (f *folder) addFactor(factors catalog.Factors, name, text string, withheld finding.Finding) {
	text = strings.TrimSpace(text)
	switch {
	case text == "":
	case allowlist.IsPrivateName(name):
		f.add(withheld.With("rule", "private-name"))
	case f.vet(name+"="+text, withheld).Valid:
		if public := f.vet(text, withheld); public.Valid {
			factors[name] = public.V
		}
	}
}
