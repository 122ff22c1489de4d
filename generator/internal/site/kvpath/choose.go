package kvpath

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"mkcatalog/generator/internal/catalog"
)

// Choose picks at most one partial hit, one 0% case and one full prefix, in that order.
// The candidates are every published case, newest run first; named is kv_path.samples, each "run/case".
//
// Named cases come first. The other kinds are filled from the main matrix, and never with a case that has a doubted value
// or a failed check: the page presents its samples as evidence. A named case may have doubted values, which the page marks.
// A kind that only ran between other hosts gets one of those cases, so that the page can say why it shows none.
// A name that cannot be used is an error, which comes together with the best samples there are without it.
// A nil topology means the default one.
func (t *Topology) Choose(candidates []Sample, named []string) ([]Sample, error) {
	t = t.orDefault()
	chosen := map[sampleKind]*Sample{}
	var problems []error
	for _, ref := range named {
		s := find(candidates, ref)
		if problem := t.whyUnusable(s, chosen); problem != "" {
			problems = append(problems, fmt.Errorf("kv_path.samples: %q %s", ref, problem))
		} else {
			chosen[s.kind()] = s
		}
	}
	var samples []Sample
	for _, kind := range sampleKinds {
		if chosen[kind] == nil {
			chosen[kind] = t.best(candidates, kind, chosen[partialHit])
		}
		elsewhere := first(candidates, func(s Sample) bool { return s.Entry.InMatrix() && s.kind() == kind && !t.fits(&s) })
		if s := cmp.Or(chosen[kind], elsewhere); s != nil {
			samples = append(samples, *s)
		}
	}
	return samples, errors.Join(problems...)
}

// LeftOut lists the pairs of hosts of the samples that the page does not show, or is empty.
// A nil topology means the default one.
func (t *Topology) LeftOut(samples []Sample) string {
	var routes []string
	for _, s := range samples {
		if !t.orDefault().fits(&s) {
			routes = append(routes, cmp.Or(s.Hosts.Warmup.V, missing)+" → "+cmp.Or(s.Hosts.Benchmark.V, missing))
		}
	}
	slices.Sort(routes)
	return strings.Join(slices.Compact(routes), ", ")
}

// find takes the name of a failed attempt to mean its accepted retry, as [catalog.Catalog.Find] does.
func find(candidates []Sample, ref string) *Sample {
	runID, caseID := catalog.SplitRef(ref)
	var retry *Sample
	for i := range candidates {
		switch s := &candidates[i]; {
		case s.RunID != runID:
		case s.CaseID == caseID:
			return s
		case catalog.PlanKey(s.CaseID) == catalog.PlanKey(caseID):
			retry = s
		}
	}
	return retry
}

// whyUnusable says why a named case cannot be a sample, and is empty if it can.
func (t *Topology) whyUnusable(s *Sample, chosen map[sampleKind]*Sample) string {
	switch {
	case s == nil:
		return "is not a published case; write <run_id>/<case_id> as catalog.json lists it, or remove the name"
	case !t.fits(s):
		return fmt.Sprintf("ran from %q to %q, but the page draws %q to %q; name another case, or set kv_path.topology",
			s.Hosts.Warmup.V, s.Hosts.Benchmark.V, t.Hosts.Source.Name, t.Hosts.Target.Name)
	case len(s.Entry.FailedChecks) > 0:
		return fmt.Sprintf("failed its %s check; name another case, or waive the check", s.Entry.FailedChecks[0])
	case s.kind() == "":
		return "has matched tokens and GET figures that are missing or disagree, so its kind is unknown; name another case"
	case chosen[s.kind()] != nil:
		return fmt.Sprintf("is a second %s sample, after %q; name at most one of each kind", s.kind().name(), chosen[s.kind()].ref())
	}
	return ""
}

// best returns the first of the candidates of a kind that have the highest score, or nil.
func (t *Topology) best(candidates []Sample, kind sampleKind, partial *Sample) *Sample {
	var best *Sample
	bestScore := -1
	for i := range candidates {
		if s := &candidates[i]; s.Entry.InMatrix() && len(s.Entry.Doubts)+len(s.Entry.FailedChecks) == 0 && s.kind() == kind && t.fits(s) {
			if score := t.score(s, partial); score > bestScore {
				best, bestScore = s, score
			}
		}
	}
	return best
}

// score prefers the documented case, then the case that compares best with the partial hit.
// Each criterion outweighs all those after it.
func (t *Topology) score(s, partial *Sample) int {
	score := 0
	for _, holds := range []bool{
		slices.ContainsFunc(t.Documented, func(d documented) bool { return d.Run == s.RunID && d.Case == s.CaseID }),
		partial != nil && s.RunID == partial.RunID,
		s.Entry.Metrics.Get(catalog.NominalHitPct).Is(0),
		partial != nil && s.Entry.Plan.InputTokens == partial.Entry.Plan.InputTokens,
		partial != nil && s.Entry.Plan.Concurrency == partial.Entry.Plan.Concurrency,
	} {
		score *= 2
		if holds {
			score++
		}
	}
	return score
}
