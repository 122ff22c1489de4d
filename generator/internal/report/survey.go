package report

import (
	"slices"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input"
	"mkcatalog/generator/internal/input/trace"
	"mkcatalog/generator/internal/input/vocab"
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
}

// surveyed is one thing that a site should have of each case.
type surveyed struct {
	name string
	// has is nil for a metric.
	has func(*catalog.Case, *input.Contents, *timeline.Timeline) bool
}

// surveyedThings lists what is surveyed, in the order of display.
var surveyedThings = func() []surveyed {
	ofRecord := func(name string, has func(*catalog.Case) bool) surveyed {
		return surveyed{name, func(c *catalog.Case, _ *input.Contents, _ *timeline.Timeline) bool { return has(c) }}
	}
	things := []surveyed{
		ofRecord("network", func(c *catalog.Case) bool { return c.Network.Label.Valid }),
		{"role", func(c *catalog.Case, read *input.Contents, _ *timeline.Timeline) bool {
			return !read.RoleAssumed || c.Status == catalog.Historical
		}},
		ofRecord("model", func(c *catalog.Case) bool { return c.Conditions.Model.Name.Valid }),
		ofRecord("hosts", func(c *catalog.Case) bool {
			return c.Conditions.Hosts.Warmup.Valid && c.Conditions.Hosts.Benchmark.Valid
		}),
		ofRecord("input_tokens", func(c *catalog.Case) bool { return c.Plan.InputTokens.Valid }),
		ofRecord("concurrency", func(c *catalog.Case) bool { return c.Plan.Concurrency.Valid }),
		ofRecord("requests", func(c *catalog.Case) bool { return c.Plan.Requests.Valid }),
		ofRecord("output_tokens", func(c *catalog.Case) bool { return c.Plan.OutputTokens.Valid }),
	}
	for _, metric := range catalog.MetricTable {
		if metric.RecordedIn != catalog.DerivedOnly {
			things = append(things, surveyed{name: string(metric.ID)})
		}
	}
	return append(things,
		ofRecord("mac_bytes", func(c *catalog.Case) bool {
			for _, counters := range c.MACBytes {
				if counters.Tx.Valid || counters.Rx.Valid {
					return true
				}
			}
			return false
		}),
		surveyed{"traffic chart", func(_ *catalog.Case, _ *input.Contents, t *timeline.Timeline) bool { return t.PortSpan().Valid }},
	)
}()

// SurveyCase notes what a case that is published has and lacks.
func SurveyCase(record *catalog.Case, contents *input.Contents, series *timeline.Timeline) *CaseSurvey {
	s := &CaseSurvey{
		runID: record.RunID, caseID: record.CaseID, has: map[string]bool{}, candidates: map[string]input.Candidates{},
		readings: contents.Readings, decisions: contents.Decisions,
	}
	noGets := record.Metrics.Get(catalog.GetCount).Or(record.Metrics.Get(catalog.PayloadBytes)).Is(0)
	for _, thing := range surveyedThings {
		metric, isMetric := catalog.LookupMetric(catalog.MetricID(thing.name))
		switch {
		case !isMetric:
			s.has[thing.name] = thing.has(record, contents, series)
		case metric.NeedsGets && noGets, record.Provenance[metric.ID] == catalog.Corrected:
			continue
		default:
			s.has[thing.name] = record.Metrics.Get(metric.ID).Valid
		}
		if s.has[thing.name] {
			continue
		}
		if found, ok := contents.Candidates[thing.name]; ok {
			s.candidates[thing.name] = found
		}
	}
	return s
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
	for _, thing := range surveyedThings {
		coverage := Coverage{Field: thing.name}
		for _, c := range s {
			if c.has[thing.name] {
				coverage.Found++
			}
			if !c.lacks(thing.name) {
				continue
			}
			coverage.Missing++
			coverage.Runs = appendNew(coverage.Runs, c.runID)
			found := c.candidates[thing.name]
			for _, name := range found.Names {
				coverage.Candidates = appendNew(coverage.Candidates, finding.Excerpt(name)+" in "+found.File)
			}
		}
		if coverage.Found+coverage.Missing > 0 {
			all = append(all, coverage)
		}
	}
	return all
}

func appendNew[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

// Advise adds the lines that would map what the cases lack, and takes out each line that might spoil a value.
func (g *Findings) Advise(s Survey) {
	for _, thing := range surveyedThings {
		for _, c := range s {
			if found, ok := c.candidates[thing.name]; ok {
				g.mappings = appendNew(g.mappings, found.Line)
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
