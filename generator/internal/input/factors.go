package input

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/config"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/privacy/allowlist"
	"mkcatalog/generator/internal/text/jsondoc"
)

// readFactors returns the manifest's factors, with those of mkcatalog.yaml added or put in their place.
func (r *Run) readFactors(f *folder, m *object) catalog.Factors {
	factors := catalog.Factors{}
	for _, item := range recordedFactors(m.get(vocab.Factors)) {
		if _, replaced := r.overlay.Factors[item.Name]; replaced {
			continue
		}
		if err := catalog.CheckFactorName(item.Name); err != nil {
			item.report(finding.ValueUnreadable, "%v", err)
			continue
		}
		f.addFactor(factors, item.Name, item.text(), item.finding(finding.FieldWithheld))
	}
	for _, name := range slices.Sorted(maps.Keys(r.overlay.Factors)) {
		f.addFactor(factors, name, r.overlay.Factors[name], finding.FieldWithheld.In(config.FileName).With("field", vocab.Factors.Name))
	}
	return factors
}

// recordedFactors returns the entries of a manifest's factors.
func recordedFactors(v value) []value {
	if v.Is(jsondoc.Null) {
		return nil
	}
	expected := fmt.Sprintf(`an object of at most %d factors, such as {"rtt_ms": 5}`, catalog.MaxFactors)
	if !v.Is(jsondoc.Object) {
		v.refuse(expected)
		return nil
	}
	var items []value
	for entry := range v.Items() {
		if len(items) == catalog.MaxFactors {
			v.refuse(expected)
			return nil
		}
		item := v
		item.Value = entry
		items = append(items, item)
	}
	return items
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
