package plan

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/null"
)

// Original is a case of the run that is repeated.
type Original struct {
	// Ref is "<run_id>/<case_id>".
	Ref        string
	Plan       catalog.Plan
	NominalPct null.Float
	Role       string
}

func (o Original) cell() (cell Cell, known bool) {
	p, pct := o.Plan, o.NominalPct
	return Cell{p.InputTokens.V, p.Concurrency.V, int64(pct.V)}, p.InputTokens.Valid && p.Concurrency.Valid && pct.Valid && pct.V == math.Trunc(pct.V)
}

// RepeatsWhole reports whether the request takes its whole plan from the run that it repeats.
func (r Request) RepeatsWhole() bool { return r.RepeatOf != "" && len(r.Matrix) == 0 }

// RepeatWhole plans each of the originals again. What the request leaves empty comes from their run, or else from [Defaults].
// The warnings name what had to be assumed.
func (r Request) RepeatWhole(run catalog.Run, originals []Original) (_ Request, entries []Entry, warnings []string, err error) {
	if len(originals) == 0 {
		return r, nil, nil, fmt.Errorf("%s plans no case and lists none; give the plan with --matrix", r.RepeatOf)
	}
	if _, err := parseFactors(r.Factors); err != nil {
		return r, nil, nil, fmt.Errorf("%w: %w", ErrInvalid, err)
	}
	assumed := 0
	for _, o := range originals {
		cell, known := o.cell()
		if !known {
			return r, nil, nil, fmt.Errorf("%s does not record a size, a concurrency and a whole percent; give the plan with --matrix", o.Ref)
		}
		requests, outputTokens := cmp.Or(r.Requests, o.Plan.Requests.V), cmp.Or(r.OutputTokens, o.Plan.OutputTokens.V)
		if requests == 0 || outputTokens == 0 {
			assumed++
		}
		entries = append(entries, Entry{
			Cell: cell, Requests: cmp.Or(requests, cell.Concurrency), OutputTokens: cmp.Or(outputTokens, Defaults.OutputTokens),
			ExpectedMatch: o.Plan.ExpectedMatchedTokens, Role: cmp.Or(r.Role, o.Role), RepeatOf: o.Ref,
		})
	}
	if assumed > 0 {
		warnings = append(warnings, fmt.Sprintf("%s does not record the requests or the output tokens of %d of its cases, "+
			"so those get the defaults; --requests and --output-tokens set others", r.RepeatOf, assumed))
	}
	if !slices.ContainsFunc(entries, func(e Entry) bool { return e.Role != catalog.Control }) {
		r.Role = cmp.Or(r.Role, catalog.Control)
	}
	return r.inherit(run), entries, warnings, nil
}

// inherit fills the request's empty values from a run.
func (r Request) inherit(run catalog.Run) Request {
	c := run.Conditions
	r.Title = cmp.Or(r.Title, run.Title.V, run.RunID)
	r.Network, r.ConditionSource = cmp.Or(r.Network, run.Network.Label.V), cmp.Or(r.ConditionSource, run.Network.Source.V)
	r.Model, r.ModelRevision, r.Image = cmp.Or(r.Model, c.Model.Name.V), cmp.Or(r.ModelRevision, c.Model.Revision.V), cmp.Or(r.Image, c.Image.V)
	r.Sender, r.Receiver = cmp.Or(r.Sender, c.Hosts.Warmup.V, Defaults.Sender), cmp.Or(r.Receiver, c.Hosts.Benchmark.V, Defaults.Receiver)
	r.Client, r.Master = cmp.Or(r.Client, c.Hosts.Client.V, Defaults.Client), cmp.Or(r.Master, c.Hosts.Master.V, Defaults.Master)
	r.Protocol = cmp.Or(r.Protocol, c.Protocol.V, Defaults.Protocol)
	r.OutputTokens, r.Role = cmp.Or(r.OutputTokens, Defaults.OutputTokens), cmp.Or(r.Role, Defaults.Role)
	r.Factors = slices.Clone(r.Factors)
	given, _ := parseFactors(r.Factors) // RepeatWhole has refused any mistake
	for _, name := range slices.Sorted(maps.Keys(c.Factors)) {
		if given[name] == "" {
			r.Factors = append(r.Factors, name+"="+c.Factors[name])
		}
	}
	return r
}

// RepeatMatrix pairs each case of the request's matrix with the first original in its cell.
// The warnings say where the two plans differ.
func (r Request) RepeatMatrix(originals []Original) (entries []Entry, warnings []string, err error) {
	for _, e := range r.Entries() {
		i := slices.IndexFunc(originals, func(o Original) bool {
			cell, known := o.cell()
			return known && cell == e.Cell
		})
		if i < 0 {
			return nil, nil, fmt.Errorf("%s has no case %s to repeat; plan that one in a run of its own", r.RepeatOf, e.Cell)
		}
		o := originals[i]
		compare := func(what string, planned int64, original null.Int, remedy string) {
			if original.Valid && original.V != planned {
				warnings = append(warnings, fmt.Sprintf("%s differs from its original %s in the %s: %d against %d. For the same plan, give %s",
					e.Cell, o.Ref, what, planned, original.V, remedy))
			}
		}
		compare("requests", e.Requests, o.Plan.Requests, fmt.Sprintf("--matrix %s:%d", e.Cell, o.Plan.Requests.V))
		compare("output tokens", e.OutputTokens, o.Plan.OutputTokens, fmt.Sprintf("--output-tokens %d", o.Plan.OutputTokens.V))
		e.RepeatOf = o.Ref
		entries = append(entries, e)
	}
	return entries, warnings, nil
}
