package input

import (
	"cmp"
	"slices"
	"strings"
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
func (r *Run) readManifest(f *folder) (*object, error) {
	m, err := f.document(vocab.Manifest)
	if err != nil {
		return nil, err
	}
	defer m.describe()
	r.HasManifest = f.has(vocab.Manifest.Name)
	r.Unreadable = m == nil && r.HasManifest
	if id := named(vocab.RunID, m).text(); id != "" && id != r.Record.RunID {
		f.add(finding.RunIDMismatch.In(vocab.Manifest.Name).Found("found %s", finding.Quote(id)))
	}
	r.MadeByInit = named(vocab.CreatedBy, m).text() == CreatedByInit
	r.Record.Title = f.overlaid("title", r.overlay.Title, findValue(vocab.Title, value.str, m))
	if r.overlay.Role == "" {
		r.role = roleIn(m)
	}
	r.readTime(m)
	r.Record.NetworkFrom = f.setting("network_from", r.overlay.NetworkFrom)
	if n := r.overlay.Network; n != nil {
		source := f.setting("network.source", n.Source)
		r.Record.Network = catalog.Network{Label: f.setting("network.label", n.Label), Source: source, Verified: n.Verified && source.Valid}
	} else {
		r.Record.Network = m.network()
	}
	r.readConditions(f, m)
	if repeated := named(vocab.RepeatOf, m); repeated.word() != "" {
		r.repeats = cmp.Or(repeated.public().V, finding.Hidden)
	}
	for _, c := range append(conditionFields(&r.Record.Conditions), condition{vocab.NetworkLabel, &r.Record.Network.Label}) {
		if near := m.values(c.field, (*vocab.Binding).Beneath); !c.into.Valid && len(near) > 0 && near[0].str().Valid {
			f.add(m.binding.Suggested(c.field, near[0].name()))
		}
	}
	r.sharedPlan = catalog.Plan{InputTokens: find(vocab.InputTokens, value.count, m), OutputTokens: find(vocab.OutputTokens, value.count, m)}
	r.plan = map[string]*jsondoc.Value{}
	for _, entry := range f.caseEntries(vocab.PlanEntry, f.planIn(m)) {
		r.Planned, r.plan[entry.id] = append(r.Planned, entry.id), entry.record
		r.plan[catalog.PlanKey(entry.id)] = cmp.Or(r.plan[catalog.PlanKey(entry.id)], entry.record)
	}
	return m, nil
}

// planIn returns the manifest's list of cases, or nil.
func (f *folder) planIn(m *object) *jsondoc.Value {
	if v := named(vocab.Cases, m); v.Value != nil || m == nil {
		return v.Value
	}
	found := cmp.Or(f.listsOfCases(m, vocab.Cases, f.namesAFolder)...)
	if others := m.unexplained(vocab.Cases, f.namesAFolder); found == nil && len(others) > 0 {
		f.add(m.binding.Suggested(vocab.Cases, others[0].name()))
	}
	return found
}

// checkManifest warns of a manifest that says it follows the lab's rules, and lacks what they require.
// What mkcatalog.yaml gives counts. So do the clock offsets and the plan in a case's run_metadata.json.
func (r *Run) checkManifest(f *folder, m *object) error {
	if named(vocab.SchemaVersion, m).Value == nil {
		return nil
	}
	// One program writes all cases, so the first stands for them.
	lacking := r.lacking(m, nil)
	if len(lacking) > 0 && len(r.Cases) > 0 {
		listing, err := r.Cases[0].List()
		if err != nil {
			return err
		}
		metadata, err := r.Cases[0].open(f.ctx, listing).document(vocab.RunMetadata)
		if err != nil {
			return err
		}
		lacking = r.lacking(m, metadata)
	}
	if len(lacking) > 0 {
		f.add(finding.ManifestIncomplete.In(vocab.Manifest.Name).With("fields", strings.Join(lacking, ", ")))
	}
	return nil
}

// lacking returns the names of the required fields that neither a manifest nor a case's metadata has.
func (r *Run) lacking(m, metadata *object) (names []string) {
	isStated := func(v value) bool { return !v.IsScalar() || v.word() != "" }
	require := func(field *vocab.Field, has bool) {
		if !has && !slices.ContainsFunc(m.every(field), isStated) { // one that is withheld or unreadable has a warning of its own
			names = append(names, field.Name)
		}
	}
	require(vocab.RunID, false)
	require(vocab.Title, r.Record.Title.Valid)
	require(vocab.CreatedAt, false)
	require(vocab.Timezone, false)
	for _, condition := range conditionFields(&r.Record.Conditions) {
		require(condition.field, condition.into.Valid)
	}
	require(vocab.NetworkLabel, r.Record.Network.Label.Valid || r.Record.NetworkFrom.Valid)
	require(vocab.NetworkSource, r.Record.Network.Source.Valid || r.Record.NetworkFrom.Valid)
	clocks, _ := metadata.clocks(r.clocks, metadata.learnHostNames(r.hosts))
	require(vocab.ClockOffsets, len(clocks) > 0 || r.MadeByInit || len(r.Cases) == 0) // nobody knows them when a run is planned
	if len(r.Planned) == 0 {
		return append(names, vocab.Cases.Name)
	}
	planned, docs := r.newCase(caseEntry{id: r.Planned[0]}).planWith(metadata)
	for _, field := range catalog.PlanFields {
		require(vocab.PlanEntry.Field(field.Name), field.In(&planned.Plan).Valid)
	}
	require(vocab.NominalHitPct, planned.NominalPct.Valid || r.overlay.NominalHitPct != nil)
	require(vocab.Namespace, find(vocab.Namespace, value.str, docs...).Valid)
	return names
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
	zoneName := findValue(vocab.Timezone, value.str, m)
	if zone, ok := config.LoadZone(zoneName.text()); ok {
		r.zone = zone
	} else if zoneName.IsScalar() {
		zoneName.refuse("a time zone such as Asia/Shanghai")
	}
	created, known := timeFromID(r.Record.RunID, r.zone)
	if v := findValue(vocab.CreatedAt, value.str, m); v.text() != "" {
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

// readConditions reads the hosts, their clocks and the software. What mkcatalog.yaml gives replaces the manifest's.
func (r *Run) readConditions(f *folder, m *object) {
	clocks, hosts := f.givenClocks(r.overlay.ClockOffsets, vocab.HostsOfRun(r.Record.RunID, r.src.Config.Values))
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
	r.clocks, r.hosts = m.clocks(clocks, hosts.WithParts(vocab.Parts(r.Record.Conditions.Hosts)))
}
