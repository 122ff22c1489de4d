package input

import (
	"fmt"
	"maps"
	"regexp"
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
)

// condition is a field, and its place in the conditions.
type condition struct {
	field *vocab.Field
	into  *null.String
}

func conditionFields(c *catalog.Conditions) []condition {
	return []condition{
		{vocab.ClientHost, &c.Hosts.Client}, {vocab.WarmupHost, &c.Hosts.Warmup},
		{vocab.BenchmarkHost, &c.Hosts.Benchmark}, {vocab.MasterHost, &c.Hosts.Master},
		{vocab.ModelName, &c.Model.Name}, {vocab.ModelRevision, &c.Model.Revision}, {vocab.Image, &c.Image},
		{vocab.ScriptSHA256, &c.ScriptSHA256}, {vocab.Protocol, &c.Protocol},
	}
}

// fillConditions takes each condition that is still unknown from a manifest, or from a case's run_metadata.json.
func (o *object) fillConditions(conditions *catalog.Conditions, hosts vocab.Hosts) {
	for _, c := range conditionFields(conditions) {
		switch {
		case c.into.Valid:
		case c.field.Type == vocab.HostName:
			*c.into = o.host(c.field, hosts)
		default:
			*c.into = find(c.field, value.public, o)
		}
	}
}

// host returns the id of the host that plays a part in the run.
func (o *object) host(part *vocab.Field, hosts vocab.Hosts) null.String {
	id := find(part, func(v value) null.String {
		if id, _ := hosts.Recognise(v.Text()); v.column.Inferred && (id != "" || v.column.Vague) {
			return null.NonEmpty(id)
		}
		return null.NonEmpty(hosts.Named(v.public().V))
	}, o)
	if id.Valid {
		return id
	}
	plays := func(entry *hostEntry) bool {
		return slices.ContainsFunc(entry.every(vocab.HostRole), func(v value) bool { return slices.ContainsFunc(v.texts(), part.Means) })
	}
	if entries := o.hostEntries(vocab.ClockOffsets, hosts, plays); len(entries) == 1 {
		return null.Of(entries[0].id)
	}
	return null.String{}
}

// network returns the link condition that a document declares. Without a source, it is not verified.
func (o *object) network() catalog.Network {
	n := catalog.Network{Label: find(vocab.NetworkLabel, value.linkLabel, o), Source: find(vocab.NetworkSource, value.public, o)}
	if gbps := find(vocab.NetworkGbps, value.count, o); gbps.V > 0 {
		n.Label = n.Label.Or(null.Of(strconv.FormatInt(gbps.V, 10) + "G"))
	}
	n.Verified = find(vocab.NetworkVerified, value.flag, o).V && n.Source.Valid
	return n
}

var linkSpeed = regexp.MustCompile(`(?i)^(\d+(?:\.\d+)?) ?G(?:bps|bit/s|b/s|bit|bE|E)?$`)

// linkLabel reads "10 Gbps" as 10G under a name of the lab's choosing. Other text is a label only under a name that says so.
func (v value) linkLabel() null.String {
	if m := linkSpeed.FindStringSubmatch(v.str().V); m != nil && v.column.Inferred && !vocab.MeansBytes(v.Text()) {
		return null.Of(m[1] + "G")
	} else if v.column.Vague {
		return null.String{}
	}
	return v.public()
}

// configuredFactors returns the request rate and the link's impairments that files record as settings.
func configuredFactors(objects ...*object) catalog.Factors {
	factors := catalog.Factors{}
	fields := []*vocab.Field{vocab.RequestRate}
	if !find(vocab.Impaired, value.flag, objects...).Is(false) && !find(vocab.Unimpaired, value.flag, objects...).V {
		fields = append(fields, vocab.LinkFactors...)
	}
	for _, field := range fields {
		if n := find(field, value.float, objects...); n.V > 0 || n.Is(0) && field != vocab.RequestRate { // a rate of 0 is no limit
			factors[field.Name] = strconv.FormatFloat(n.V, 'f', -1, 64)
		}
	}
	return factors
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
