package input

import (
	"regexp"
	"slices"
	"strconv"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/text/jsondoc"
)

// fillConditions takes each condition that is still unknown from a manifest, or from a case's run_metadata.json.
func (o *object) fillConditions(c *catalog.Conditions, hosts vocab.Hosts) {
	for _, text := range []struct {
		field *vocab.Field
		into  *null.String
	}{
		{vocab.ModelName, &c.Model.Name}, {vocab.ModelRevision, &c.Model.Revision}, {vocab.Image, &c.Image},
		{vocab.ScriptSHA256, &c.ScriptSHA256}, {vocab.Protocol, &c.Protocol},
	} {
		if !text.into.Valid {
			*text.into = o.findText(text.field).public()
		}
	}
	for _, part := range []struct {
		field *vocab.Field
		into  *null.String
	}{
		{vocab.ClientHost, &c.Hosts.Client}, {vocab.WarmupHost, &c.Hosts.Warmup},
		{vocab.BenchmarkHost, &c.Hosts.Benchmark}, {vocab.MasterHost, &c.Hosts.Master},
	} {
		if !part.into.Valid {
			*part.into = o.host(part.field, hosts)
		}
	}
}

// host returns the id of the host that plays a part in the run.
func (o *object) host(part *vocab.Field, hosts vocab.Hosts) null.String {
	if v := o.get(part); v.Value != nil {
		return null.NonEmpty(hosts.Named(v.public().V))
	}
	// "client": "aiperf" and "warmup": 2 name no host, so the value must look like one.
	recognised := func(v value) null.String {
		id, _ := hosts.Recognise(v.Text())
		return null.NonEmpty(id)
	}
	if id := infer(part, recognised, o); id.Valid {
		return id
	}
	named := func(v value) null.String {
		return null.String{V: hosts.Named(v.str().V), Valid: v.str().Valid && vocab.Says(v.name(), "host", "hostname") && v.public().Valid}
	}
	if id := infer(part, named, o); id.Valid {
		return id
	}
	plays := func(entry *hostEntry) bool {
		// A host's entry may be nothing but its part, as in "nodes": {"40": "warmup"}.
		for _, l := range entry.leaves {
			if vocab.Is(l.name, "host") && slices.ContainsFunc(value{Value: l.value}.texts(), part.Means) {
				return true
			}
		}
		return len(matching(vocab.HostRole, func(v value) bool { return slices.ContainsFunc(v.texts(), part.Means) }, entry.object)) > 0
	}
	if entries := o.hostEntries(vocab.ClockOffsets, hosts, plays); len(entries) == 1 {
		return null.Of(entries[0].id)
	}
	return null.String{}
}

// network returns the link condition that a document declares.
func (o *object) network() catalog.Network {
	label := o.get(vocab.NetworkLabel).public()
	if o.get(vocab.NetworkLabel).Value == nil {
		label = infer(vocab.NetworkLabel, value.linkLabel, o)
	}
	if gbps := infer(vocab.NetworkGbps, value.count, o); gbps.V > 0 {
		label = label.Or(null.Of(strconv.FormatInt(gbps.V, 10) + "G"))
	}
	verified := o.get(vocab.NetworkVerified).flag()
	if !verified.Valid {
		verified = infer(vocab.NetworkVerified, value.flag, o)
	}
	return catalog.Network{Label: label, Source: o.findText(vocab.NetworkSource).public(), Verified: verified.V}
}

var linkSpeed = regexp.MustCompile(`(?i)^(\d+(?:\.\d+)?) ?G(?:bps|bit/s|b/s|bit|bE|E)?$`)

// linkLabel reads "10G" or "10 Gbps" as 10G. Other text is a label only under a name that says so.
func (v value) linkLabel() null.String {
	text := v.str().V
	if m := linkSpeed.FindStringSubmatch(text); m != nil && !vocab.MeansBytes(text) {
		return null.Of(m[1] + "G")
	}
	if v.Is(jsondoc.String) && vocab.Says(v.name(), "label") {
		return v.public()
	}
	return null.String{}
}
