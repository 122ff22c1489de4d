package input

import (
	"cmp"
	"time"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/config"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/text/jsondoc"
	"mkcatalog/generator/internal/text/number"
)

// CreatedByInit is a manifest's created_by where `mkcatalog init` wrote it.
const CreatedByInit = "mkcatalog init"

// readManifest fills in the run from its overlay, and from what manifest it has.
func (r *Run) readManifest(f *folder) error {
	m, err := f.document(vocab.Manifest)
	if err != nil {
		return err
	}
	r.HasManifest = f.has(vocab.Manifest.Name)
	r.Unreadable = m == nil && r.HasManifest
	if id := m.get(vocab.RunID).text(); id != "" && id != r.Record.RunID {
		f.add(finding.RunIDMismatch.In(vocab.Manifest.Name).Found("found %s", finding.Quote(id)))
	}
	r.MadeByInit = m.get(vocab.CreatedBy).text() == CreatedByInit
	r.Record.Title = f.overlaid("title", r.overlay.Title, m.get(vocab.Title))
	r.role = cmp.Or(r.overlay.Role, m.get(vocab.Role).role())
	r.readTime(m)
	r.readNetwork(f, m)
	r.clocks = mergeClocks(f.overlayClocks(r.overlay.ClockOffsets), m.get(vocab.ClockOffsets).clocks())
	r.Record.Conditions = catalog.Conditions{
		Hosts: r.readHosts(f, m),
		Model: catalog.Model{
			Name:     f.overlaid("model.name", r.overlay.Model.Name, m.get(vocab.ModelName)),
			Revision: f.overlaid("model.revision", r.overlay.Model.Revision, m.get(vocab.ModelRevision)),
		},
		Image:        f.overlaid("image", r.overlay.Image, m.get(vocab.Image)),
		ScriptSHA256: m.get(vocab.ScriptSHA256).public(),
		Protocol:     m.get(vocab.Protocol).public(),
	}
	if repeated := m.get(vocab.RepeatOf); repeated.word() != "" {
		r.repeats = cmp.Or(repeated.public().V, finding.Hidden)
	}
	if m != nil && m.get(vocab.Cases).Value == nil && len(m.binding.Candidates(vocab.Cases)) > 0 {
		f.add(m.binding.Suggested(vocab.Cases))
	}
	r.plan = map[string]*jsondoc.Value{}
	for _, l := range f.caseEntries(vocab.PlanEntry, m.get(vocab.Cases).Value) {
		r.Planned, r.plan[l.id] = append(r.Planned, l.id), l.record
	}
	return nil
}

// setting returns a text of mkcatalog.yaml, if it may be published.
func (f *folder) setting(name, text string) null.String {
	return f.vet(text, finding.FieldWithheld.In(config.FileName).With("field", name))
}

// overlaid returns the text of mkcatalog.yaml if there is one, else the file's.
func (f *folder) overlaid(name, setting string, v value) null.String {
	if setting != "" {
		return f.setting(name, setting)
	}
	return v.public()
}

// role reads "main" or "control". Any other word counts as a control, which keeps the case out of every pooled figure.
func (v value) role() string {
	role := vocab.Fold(v.word())
	if role != "" && role != catalog.Main && role != catalog.Control {
		v.report(finding.RoleUnknown, "found %s", finding.Quote(v.Text))
		return catalog.Control
	}
	return role
}

func (r *Run) readTime(m *object) {
	zoneName := m.get(vocab.Timezone)
	if zone, ok := config.LoadZone(zoneName.text()); ok {
		r.zone = zone
	} else if zoneName.IsScalar() {
		zoneName.refuse("a time zone such as Asia/Shanghai")
	}
	created, known := timeFromID(r.Record.RunID, r.zone)
	if v := m.get(vocab.CreatedAt); v.text() != "" {
		if t, ok := number.Date(v.Text, r.zone); ok {
			created, known = t, true
		} else if ns, status := number.Timestamp(v.digits(), number.DecimalPoint, r.zone); status.Usable() {
			created, known = time.Unix(0, ns), true
		} else {
			v.refuse("a time such as 2026-10-20T09:30:00+08:00")
		}
	}
	if known {
		r.Record.CreatedAt = null.Of(created.In(r.zone).Format(time.RFC3339))
	}
}

func (r *Run) readNetwork(f *folder, m *object) {
	r.Record.NetworkFrom = f.setting("network_from", r.overlay.NetworkFrom)
	if n := r.overlay.Network; n != nil {
		r.Record.Network = catalog.Network{
			Label: f.setting("network.label", n.Label), Source: f.setting("network.source", n.Source), Verified: n.Verified,
		}
		return
	}
	r.Record.Network = catalog.Network{
		Label: m.get(vocab.NetworkLabel).public(), Source: m.get(vocab.NetworkSource).public(),
		Verified: m.get(vocab.NetworkVerified).flag().V,
	}
}

func (r *Run) readHosts(f *folder, m *object) catalog.Hosts {
	names := vocab.Hosts{Values: r.src.Config.Values, Clocks: r.clocks}
	host := func(field *vocab.Field, setting string) null.String {
		return null.NonEmpty(names.Named(f.overlaid(field.Name, setting, m.get(field)).V))
	}
	given := r.overlay.Hosts
	return catalog.Hosts{
		Client: host(vocab.ClientHost, given.Client), Warmup: host(vocab.WarmupHost, given.Warmup),
		Benchmark: host(vocab.BenchmarkHost, given.Benchmark), Master: host(vocab.MasterHost, given.Master),
	}
}
