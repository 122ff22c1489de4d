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
	r.Record.Title = f.overlaid("title", r.overlay.Title, m.findText(vocab.Title))
	r.role, r.inferredRole = cmp.Or(r.overlay.Role, m.get(vocab.Role).role()), inferRole(m)
	r.readTime(m)
	r.readNetwork(f, m)
	r.readConditions(f, m)
	if repeated := m.get(vocab.RepeatOf); repeated.word() != "" {
		r.repeats = cmp.Or(repeated.public().V, finding.Hidden)
	}
	r.sharedPlan = catalog.Plan{InputTokens: infer(vocab.InputTokens, value.count, m), OutputTokens: infer(vocab.OutputTokens, value.count, m)}
	r.plan = map[string]*jsondoc.Value{}
	for _, entry := range f.caseEntries(vocab.PlanEntry, f.planIn(m)) {
		r.Planned, r.plan[entry.id] = append(r.Planned, entry.id), entry.record
	}
	f.describeObjects()
	return nil
}

// planIn returns the manifest's list of cases, or nil.
func (f *folder) planIn(m *object) *jsondoc.Value {
	if v := m.get(vocab.Cases); v.Value != nil || m == nil {
		return v.Value
	}
	lists := matching(vocab.Cases, f.namesAFolder, m)
	if len(lists) == 0 {
		lists = f.soleListOfCases(m, vocab.Cases)
	}
	if len(lists) > 0 {
		accept(lists[0])
		return lists[0].Value
	}
	for _, l := range m.leaves {
		if v := (value{Value: l.value, owner: m}); !vocab.Says(l.name, "failed", "foreign") && f.namesAFolder(v) {
			suggestion := m.binding.MissingBut(vocab.Cases, l.name)
			suggestion.Code = finding.FieldSuggested
			f.add(suggestion)
			break
		}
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

func (r *Run) readTime(m *object) {
	zoneName := m.findText(vocab.Timezone)
	if zone, ok := config.LoadZone(zoneName.text()); ok {
		r.zone = zone
	} else if zoneName.IsScalar() {
		zoneName.refuse("a time zone such as Asia/Shanghai")
	}
	created, known := timeFromID(r.Record.RunID, r.zone)
	v := m.get(vocab.CreatedAt)
	if v.Value == nil {
		v = inferValue(vocab.CreatedAt, value.str, m)
	}
	if v.text() != "" {
		if t, ok := number.Date(v.Text(), r.zone); ok {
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
	r.Record.Network = m.network()
}

// readConditions reads the hosts, their clocks and the software. What mkcatalog.yaml gives replaces the manifest's.
func (r *Run) readConditions(f *folder, m *object) {
	hosts := vocab.HostsOfRun(r.Record.RunID, r.src.Config.Values)
	hosts.Clocks = f.overlayClocks(r.overlay.ClockOffsets)
	hosts = m.learnHostNames(hosts)
	host := func(name, setting string) null.String { return null.NonEmpty(hosts.Named(f.setting(name, setting).V)) }
	given := r.overlay
	r.Record.Conditions = catalog.Conditions{
		Hosts: catalog.Hosts{
			Client: host(vocab.ClientHost.Name, given.Hosts.Client), Warmup: host(vocab.WarmupHost.Name, given.Hosts.Warmup),
			Benchmark: host(vocab.BenchmarkHost.Name, given.Hosts.Benchmark), Master: host(vocab.MasterHost.Name, given.Hosts.Master),
		},
		Model:   catalog.Model{Name: f.setting("model.name", given.Model.Name), Revision: f.setting("model.revision", given.Model.Revision)},
		Image:   f.setting("image", given.Image),
		Factors: r.readFactors(f, m),
	}
	m.fillConditions(&r.Record.Conditions, hosts)
	r.hosts = hosts.WithParts(r.Record.Conditions.Hosts)
	r.hosts.Clocks = mergeClocks(hosts.Clocks, m.clocks(r.hosts))
}
