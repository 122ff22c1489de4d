package input

import (
	"cmp"
	"context"
	"encoding/json"
	"io"
	"io/fs"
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
	c.planned = r.plan[l.id]
	if c.planned == nil { // a retry fulfils the entry of the first attempt
		key := catalog.PlanKey(l.id)
		if i := slices.IndexFunc(r.Planned, func(id string) bool { return catalog.PlanKey(id) == key }); i >= 0 {
			c.planned = r.plan[r.Planned[i]]
		}
	}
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
		r.zone.String(), r.role, r.inferredRole, r.repeats, r.hosts.Clocks, r.hosts.Aliases, r.sharedPlan,
		r.overlay.Role, r.overlay.ReadingRules, r.overlay.RunPlan, r.overlay.Rulings, r.overlay.Cases[c.ID],
	})
	if err != nil {
		panic(err) // the configuration admits only finite numbers
	}
	return c.record.AppendCompact(append(c.planned.AppendCompact(data), '\n'))
}

// Outlet takes the files that are published beside a case's page.
type Outlet interface {
	Create(name string) (Output, error)
}

// Output is one such file. It is published only if it is finished.
type Output interface {
	io.Writer
	Finish() error
	// Discard does nothing after Finish.
	Discard()
}

// Contents is what a case's folder says.
type Contents struct {
	// Record has all but its metrics, checks, timeline, findings and revision.
	Record   *catalog.Case
	Evidence catalog.Evidence
	Timeline sample.Recording
	// Receiver is the host that ran the GETs, or "". TaskRows counts the tasks in kv_tasks.csv.
	Receiver string
	TaskRows int
	// TTFTByRequest holds the TTFT in seconds of each request whose id the lab recorded beside it.
	TTFTByRequest map[string]float64
	// Namespace is not for publishing.
	Namespace string
	// SummaryUnreadable is set if the case lacks the one file it must have.
	SummaryUnreadable bool
	Findings          []finding.Finding

	// The rest is for `check`. RoleAssumed is set if nothing says that the case is of the main matrix.
	Readings    []*vocab.Reading
	Decisions   trace.Decisions
	RoleAssumed bool
	documents   documents
}

// caseReader holds the state of one Read.
type caseReader struct {
	folder
	*Case
	out    Contents
	outlet Outlet
	hosts  vocab.Hosts
	labels *allowlist.Labels
	// documents and traces hold what the sources gave, until all are read and can be put together.
	documents documents
	traces    traces
	// allowed holds the files to publish that have not been yet.
	allowed []string
}

// Read reads each file of the listing once, and passes those that may be published to outlet.
func (c *Case) Read(ctx context.Context, listing *Listing, outlet Outlet) (*Contents, error) {
	r := &caseReader{Case: c, outlet: outlet, folder: folder{ctx: ctx, src: c.run.src, dir: c.dir, modes: map[string]fs.FileMode{}}}
	for _, entry := range listing.Files {
		r.modes[entry.Name] = entry.Mode
	}
	r.rules = r.src.Config.RulesFor(c.run.Record.RunID, c.ID)
	r.labels = r.src.Allowlist.Labels()
	r.chooseAllowed(listing)
	r.bindRunEntries()
	for _, s := range sources {
		if s.expected && !r.has(s.schema.Name) {
			r.add(finding.FileAbsent.In(s.schema.Name))
		}
		if err := s.read(r, s); err != nil {
			return nil, err
		}
	}
	r.startEvidence()
	r.combineDocuments()
	r.combineTraces()
	if err := r.publishOthers(); err != nil {
		return nil, err
	}
	r.out.Record.Sources = append([]catalog.FileDigest{}, r.hashed...)
	slices.SortFunc(r.out.Record.Sources, func(a, b catalog.FileDigest) int { return strings.Compare(a.Name, b.Name) })
	slices.SortStableFunc(r.findings, func(a, b finding.Finding) int { return cmp.Compare(a.File, b.File) })
	r.out.Findings, r.out.Readings = r.findings, r.readings
	return &r.out, nil
}
