package report

import (
	"fmt"
	"maps"
	"slices"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input"
	"mkcatalog/generator/internal/input/trace"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/sample"
	"mkcatalog/generator/internal/timeline"
)

// CaseSurvey is what `check` keeps of a case, to say what the site will lack.
type CaseSurvey struct {
	runID, caseID string
	// has says whether the case has each thing that applies to it. A case without GETs needs no bandwidth.
	has        map[string]bool
	candidates map[string]input.Candidates
	readings   []*vocab.Reading
	decisions  trace.Decisions
	advice     []string
	// cell is the case's place in its run's matrix. It is empty for a control or a repeat, which fill none.
	cell      string
	roleRuled bool
}

// surveyed lists what a site should have of each case, in the order of display.
var surveyed = func() []string {
	names := []string{"network", "role", "model", "hosts", "input_tokens", "concurrency", "requests", "output_tokens"}
	for _, metric := range catalog.MetricTable {
		if vocab.Metrics[string(metric.ID)] != nil {
			names = append(names, string(metric.ID))
		}
	}
	return append(names, "mac_bytes", "traffic chart")
}()

// SurveyCase notes what a case that is published has and lacks.
func SurveyCase(record *catalog.Case, contents *input.Contents, series *timeline.Timeline) *CaseSurvey {
	plan, hosts := record.Plan, record.Conditions.Hosts
	s := &CaseSurvey{
		runID: record.RunID, caseID: record.CaseID, candidates: contents.Candidates,
		readings: contents.Readings, decisions: contents.Decisions, roleRuled: contents.RoleRuled,
		has: map[string]bool{
			"network": record.Network.Label.Valid, "role": !contents.RoleAssumed || record.Status == catalog.Historical,
			"model": record.Conditions.Model.Name.Valid, "hosts": hosts.Warmup.Valid && hosts.Benchmark.Valid,
			"input_tokens": plan.InputTokens.Valid, "concurrency": plan.Concurrency.Valid,
			"requests": plan.Requests.Valid, "output_tokens": plan.OutputTokens.Valid,
			"mac_bytes": false, "traffic chart": series.PortSpan().Valid,
		},
	}
	for _, counters := range record.MACBytes {
		s.has["mac_bytes"] = s.has["mac_bytes"] || counters != catalog.MACBytes{}
	}
	noGets := record.Metrics.Get(catalog.GetCount).Or(record.Metrics.Get(catalog.PayloadBytes)).Is(0)
	for _, metric := range catalog.MetricTable {
		if (!metric.NeedsGets || !noGets) && record.Provenance[metric.ID] != catalog.Corrected {
			s.has[string(metric.ID)] = record.Metrics.Get(metric.ID).Valid
		}
	}
	if cell := analysis.CellOf(record.Entry()); cell.Known() && record.Role == catalog.Main && !record.RepeatOf.Valid {
		s.cell = fmt.Sprint(record.RunID, cell, record.Network.Label, record.Conditions.Factors)
	}
	if !noGets {
		s.advice = adviceFor(record, contents)
	}
	return s
}

// adviceFor says which columns would let a case's page show more.
func adviceFor(record *catalog.Case, contents *input.Contents) []string {
	lacks := func(file *vocab.Schema, field *vocab.Field) bool {
		i := slices.IndexFunc(contents.Readings, func(r *vocab.Reading) bool { return r.File == file.Name })
		return i >= 0 && !slices.ContainsFunc(contents.Readings[i].Fields, func(column vocab.Pair) bool {
			return column.Ours == field.Name && !slices.Contains(contents.Readings[i].Dropped, column.Theirs)
		})
	}
	var advice []string
	if lacks(vocab.Tasks, vocab.RequestID) {
		advice = append(advice, "a request_id column in kv_tasks.csv would give requests.csv, the waterfall and the parts of the TTFT")
	} else if contents.TaskRows > 0 && len(contents.TTFTByRequest) == 0 && record.Plan.Concurrency.V > 1 {
		advice = append(advice, "each request's request_id and ttft_s under per_request in summary.json would give its whole wait for other requests' GETs")
	}
	if lacks(vocab.Tasks, vocab.Worker) {
		advice = append(advice, "a worker column in kv_tasks.csv would give the table of workers")
	}
	if traffic := contents.Recording.Traffic; traffic != nil && lacks(vocab.Traffic, vocab.Port) &&
		!slices.ContainsFunc(slices.Collect(maps.Values(traffic.Hosts)), func(ports map[string]*sample.Port) bool { return len(ports) > 1 }) {
		advice = append(advice, "an npu column in traffic_rates.csv would give the map of ports")
	}
	return advice
}

func (c *CaseSurvey) lacks(name string) bool {
	has, applies := c.has[name]
	return applies && !has
}

// Survey holds the cases that a build would publish.
type Survey []*CaseSurvey

// Coverage counts the cases that have one thing. Package generator describes its fields.
type Coverage struct {
	Field            string
	Found, Missing   int
	Runs, Candidates []string
}

// Coverage returns what the cases have and lack.
func (s Survey) Coverage() []Coverage {
	var all []Coverage
	for _, thing := range surveyed {
		coverage := Coverage{Field: thing}
		for _, c := range s {
			if c.has[thing] {
				coverage.Found++
			}
			if !c.lacks(thing) {
				continue
			}
			coverage.Missing++
			coverage.Runs = analysis.AppendNew(coverage.Runs, c.runID)
			found := c.candidates[thing]
			for _, name := range found.Names {
				coverage.Candidates = analysis.AppendNew(coverage.Candidates, finding.Excerpt(name)+" in "+found.File)
			}
		}
		if coverage.Found+coverage.Missing > 0 {
			all = append(all, coverage)
		}
	}
	return all
}

// Advise adds the lines that would map what the cases lack, and takes out each line that might spoil a value.
func (g *Findings) Advise(s Survey) {
	for _, thing := range surveyed {
		for _, c := range s {
			if found, ok := c.candidates[thing]; ok && c.lacks(thing) {
				g.mappings = analysis.AppendNew(g.mappings, found.Line)
			}
		}
	}
	g.mappings = slices.DeleteFunc(g.mappings, s.mightSpoil)
}

// mightSpoil reports whether a line would replace a value that some case has already. A line under names: holds for every run.
func (s Survey) mightSpoil(line finding.Mapping) bool {
	i := slices.IndexFunc(vocab.Files, func(file *vocab.Schema) bool { return file.Name == line.Group })
	if line.Block != "names" || i < 0 || vocab.Files[i].Field(line.Key) == nil {
		return false
	}
	file := vocab.Files[i]
	field := file.Field(line.Key)
	return slices.ContainsFunc(s, func(c *CaseSurvey) bool {
		return slices.ContainsFunc(c.readings, func(r *vocab.Reading) bool {
			readsField := slices.ContainsFunc(r.Fields, func(pair vocab.Pair) bool { return file.Field(pair.Ours) == field })
			return r.File == line.Group && slices.Contains(r.Unknown, line.Value) && (readsField || c.has[field.Name])
		})
	})
}
