package analysis

import (
	"cmp"

	"mkcatalog/generator/internal/catalog"
)

// Conclusions is what a catalog's cases show together. The pages draw it, and conclude nothing themselves.
type Conclusions struct {
	Catalog *catalog.Catalog
	// Runs are in the catalog's order, the newest first.
	Runs   []*Run
	Setups []*Setup
	Sweeps []Sweep
	// Varying holds the ids of the conditions of setup and version in which the runs differ.
	Varying []string

	runs      map[string]*Run
	cases     map[string]*Case
	baselines map[string][]Case
}

// Run is a run with what was concluded about it.
type Run struct {
	Record *catalog.Run
	// Setup is nil for a run without a published case.
	Setup  *Setup
	Stated catalog.ConditionList
	// Cases are in the record's order.
	Cases []Case
	// Steps sets each case that has a previous one against it, in the order of their cells.
	Steps []Pair
	// Changes holds the steps and the drifts beyond noise.
	Changes []Change
	// Previous is the id of the other run that has most of the previous cases, or empty.
	Previous string
	// Families holds the repeats and controls that have a member in this run.
	Families []Family
	// Noise is each judged metric's pooled noise, as estimated without this run.
	Noise map[catalog.MetricID]Noise
}

// Conclude works out all that takes several cases to see. It does not change the catalog.
func Conclude(c *catalog.Catalog) *Conclusions {
	all := &Conclusions{Catalog: c, runs: map[string]*Run{}, cases: map[string]*Case{}}
	for i := range c.Runs {
		record := &c.Runs[i]
		run := &Run{Record: record, Stated: catalog.RunConditions(record.Network, record.Conditions, c.Factors)}
		run.Cases = make([]Case, len(record.Cases))
		id := setupID(run.Stated)
		for j, e := range record.Cases {
			run.Cases[j] = Case{Entry: e, RunID: record.RunID, Network: record.Network, SetupID: id, Stated: run.Stated}
			all.cases[run.Cases[j].Ref()] = &run.Cases[j]
		}
		all.Runs, all.runs[record.RunID] = append(all.Runs, run), run
	}
	all.Setups = groupBySetup(all.Runs)
	all.Varying = varyingConditions(all.Runs)
	all.baselines = setBaselines(all.Runs, c.Factors)
	setBands(all.Runs)
	for _, setup := range all.Setups {
		all.followCells(setup)
		setup.Transfer = fitTransfer(setup)
	}
	all.Sweeps = sweepsOf(all.Setups, c.Factors)
	all.setFamilies()
	return all
}

// Run returns the run with an id, or nil.
func (c *Conclusions) Run(id string) *Run { return c.runs[id] }

// Case returns the published case that "<run_id>/<case_id>" names, or nil. A failed attempt stands for its retry.
func (c *Conclusions) Case(ref string) *Case {
	if found := c.cases[ref]; found != nil {
		return found
	}
	runID, caseID := catalog.SplitRef(ref)
	run := cmp.Or(c.runs[runID], &Run{Record: &catalog.Run{}})
	if retry := run.Record.Find(caseID); retry != nil {
		return c.cases[catalog.Ref(runID, retry.CaseID)]
	}
	return nil
}

// BaselinesOf returns all 0% cases that match a case equally well. They belong to one run.
func (c *Conclusions) BaselinesOf(one Case) []Case { return c.baselines[one.Ref()] }
