package input

import (
	"cmp"
	"context"
	"encoding/json"
	"io"
	"maps"
	"path"
	"slices"
	"strings"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/trace"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/privacy/allowlist"
	"mkcatalog/generator/internal/sample"
	"mkcatalog/generator/internal/text/jsondoc"
)

// Case is a case that the runner accepted, found but not yet read.
type Case struct {
	ID  string
	run *Run
	dir string
	// planned and record are its entries in manifest.json and suite_results.json. Either may be nil.
	planned, record *jsondoc.Value
}

func (r *Run) newCase(l caseEntry) *Case {
	c := &Case{ID: l.id, run: r, dir: path.Join(ResultDir, r.Record.RunID), record: l.record}
	if r.Record.Status != catalog.Historical {
		c.dir = path.Join(c.dir, l.id)
	}
	c.planned = cmp.Or(r.plan[l.id], r.plan[catalog.PlanKey(l.id)]) // a retry fulfils the entry of the first attempt
	return c
}

// Dir returns the case's folder, from the workspace.
func (c *Case) Dir() string { return c.dir }

// Inputs returns all that Read takes from outside the case's folder, apart from the workspace-wide settings.
// The run's files grow, so they count only through these values.
func (c *Case) Inputs() []byte {
	r := c.run
	data, err := json.Marshal([]any{
		c.dir, r.Record.Status == catalog.Historical, r.Record.CreatedAt, r.Record.Network, r.Record.Conditions,
		r.zone.String(), r.role, r.repeats, r.clocks, r.hosts.Aliases, r.sharedPlan, r.overlay.Model,
		r.overlay.Role, r.overlay.ReadingRules, r.overlay.RunPlan, r.overlay.Rulings, r.overlay.Cases[c.ID],
	})
	if err != nil {
		panic(err) // the configuration admits only finite numbers
	}
	return c.record.AppendCompact(append(c.planned.AppendCompact(data), '\n'))
}

// Contents is what a case's folder says.
type Contents struct {
	// Record has all but its metrics, checks, timeline, findings and revision.
	Record    *catalog.Case
	Evidence  catalog.Evidence
	Recording sample.Recording
	// Receiver is the host that ran the GETs, or "". TaskRows counts the tasks in kv_tasks.csv.
	Receiver string
	TaskRows int
	// TTFTByRequest holds the TTFT in seconds of each request whose id the lab recorded beside it.
	TTFTByRequest map[string]float64
	// Namespace is not for publishing.
	Namespace string
	// SummaryUnreadable is set if the case lacks the one file it must have.
	SummaryUnreadable bool
	// Copied names the files whose copies are whole, and may be kept.
	Copied   []string
	Findings []finding.Finding

	// The rest is for `check`. RoleAssumed is set if nothing says that the case is of the main matrix,
	// and RoleRuled if mkcatalog.yaml gives its role.
	Readings               []*vocab.Reading
	Decisions              trace.Decisions
	RoleAssumed, RoleRuled bool
	// Candidates holds the near misses for each number that was not found, by the field's name.
	Candidates map[string]Candidates
}

// Read reads each file of the listing once. A file that the allowlist admits is copied on the way, to the writer that
// copyTo returns for its name. A second call with a name starts that copy anew.
func (c *Case) Read(ctx context.Context, listing *Listing, copyTo func(name string) (io.Writer, error)) (*Contents, error) {
	run, f := c.run, c.open(ctx, listing)
	allowed := f.publishable(slices.DeleteFunc(slices.Sorted(maps.Keys(f.modes)), func(name string) bool {
		return IsRead(name) && f.src.Allowlist.File(allowlist.CaseFolder, name) != allowlist.Allowed
	}))
	docs, err := c.readDocuments(f)
	if err != nil {
		return nil, err
	}
	record, hosts := c.newRecord(f, docs)
	record.Plan = c.readPlan(f, docs)
	record.MACBytes = readMACBytes(docs.in(vocab.TrafficSummary), hosts)
	record.RepeatOf = c.readRepeat(f, docs)
	traces, err := readTraces(f, run, record, hosts, allowed, copyTo)
	if err != nil {
		return nil, err
	}
	out := &Contents{Record: record, Evidence: traces.evidence(), Copied: traces.copied, Namespace: find(vocab.Namespace, value.str, docs...).V}
	out.TTFTByRequest, err = c.readMetrics(f, docs, record.Plan, &out.Evidence)
	if err != nil {
		return nil, err
	}
	readVerdicts(f, docs, record, hosts, &out.Evidence)
	c.applyRulings(f, record, &out.Evidence)
	out.Recording, out.Decisions = traces.complete(f, run, out), traces.decisions
	c.readRole(docs, out)

	// An observation, or a case whose summary is ignored, does without one.
	present, optional := f.has(vocab.Summary.Name), record.Status == catalog.Historical || f.ignores(vocab.Summary.Name)
	out.SummaryUnreadable = docs.in(vocab.Summary) == nil && (present || !optional)
	if out.SummaryUnreadable && !present {
		f.add(finding.SummaryAbsent.In(vocab.Summary.Name))
	}
	for _, name := range slices.DeleteFunc(allowed, allowlist.IsTable) { // images, and whatever the user added to the allowlist
		data, err := f.vetted(name)
		if data != nil {
			var w io.Writer
			if w, err = copyTo(name); err == nil {
				_, err = w.Write(data)
			}
			out.Copied = append(out.Copied, name)
		}
		if err != nil {
			return nil, err
		}
	}
	for _, o := range docs {
		o.describe()
	}
	record.Sources = append([]catalog.FileDigest{}, f.hashed...)
	slices.SortFunc(record.Sources, func(a, b catalog.FileDigest) int { return strings.Compare(a.Name, b.Name) })
	slices.SortStableFunc(f.findings, func(a, b finding.Finding) int { return cmp.Compare(a.File, b.File) })
	out.Findings, out.Readings, out.Candidates = f.findings, f.readings, docs.candidates()
	return out, nil
}
