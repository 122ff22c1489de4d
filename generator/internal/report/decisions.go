package report

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/input/trace"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/sample"
)

// Decisions returns a sentence for each thing that the readers took for granted: the clocks first.
func (s Survey) Decisions() []string {
	return append(s.clockDecisions(), s.gather(func(c *CaseSurvey) []string { return c.decisions.Others })...)
}

// Advice returns a sentence for each column that would let the cases' pages show more.
func (s Survey) Advice() []string { return s.gather(func(c *CaseSurvey) []string { return c.advice }) }

// gather returns each of the cases' sentences once, with the cases that it holds for.
func (s Survey) gather(sentencesOf func(*CaseSurvey) []string) []string {
	var sentences []string
	cases := map[string][]*CaseSurvey{}
	for _, c := range s {
		for _, sentence := range sentencesOf(c) {
			sentences, cases[sentence] = analysis.AppendNew(sentences, sentence), append(cases[sentence], c)
		}
	}
	for i, sentence := range sentences {
		sentences[i] = sentence + " (" + describeCases(cases[sentence]) + ")"
	}
	return sentences
}

// describeCases names one case, or counts several.
func describeCases(cases []*CaseSurvey) string {
	first := cases[0]
	switch {
	case len(cases) == 1:
		return first.runID + "/" + first.caseID
	case !slices.ContainsFunc(cases, func(c *CaseSurvey) bool { return c.runID != first.runID }):
		return fmt.Sprintf("%d cases of %s", len(cases), first.runID)
	}
	return fmt.Sprintf("%d cases", len(cases))
}

func (s Survey) clockDecisions() []string {
	// shift is what was subtracted from one host's times. Each case may have measured its own offset.
	type shift struct {
		files     []string
		low, high int64
	}
	byHost := map[string]*shift{}
	for _, c := range s {
		for _, d := range c.decisions.Clocks {
			if byHost[d.Host] == nil {
				byHost[d.Host] = &shift{low: d.OffsetNS, high: d.OffsetNS}
			}
			host := byHost[d.Host]
			host.files, host.low, host.high = analysis.AppendNew(host.files, d.File), min(host.low, d.OffsetNS), max(host.high, d.OffsetNS)
		}
	}
	var sentences []string
	for _, id := range slices.SortedFunc(maps.Keys(byHost), sample.CompareNames) {
		host := byHost[id]
		amount, files := milliseconds(host.low), strings.Join(host.files, ", ")
		if host.high != host.low {
			amount += " to " + milliseconds(host.high)
		}
		if id == "" {
			sentences = append(sentences, "subtracting nothing from the aligned times in "+files)
		} else {
			sentences = append(sentences, fmt.Sprintf("subtracting %s ms from host %s's times in %s", amount, id, files))
		}
	}
	return sentences
}

func milliseconds(ns int64) string { return strconv.FormatFloat(float64(ns)/1e6, 'f', -1, 64) }

// Questions returns lines for mkcatalog.yaml whose values no file holds, so that the user must fill them in.
func (s Survey) Questions() string {
	var paste PasteBlock
	var runs []string
	roles, firstIn := map[string][][2]string{}, map[string]*CaseSurvey{}
	for _, c := range s {
		runs = analysis.AppendNew(runs, c.runID)
		if slices.ContainsFunc(c.decisions.Clocks, func(d trace.ClockDecision) bool { return !d.Settled }) {
			paste.Add(vocab.Placeholder, "aligned if the runner has subtracted the offsets already, else local", "clocks")
		}
		// A second case in a cell may be a control that nothing calls one.
		if first := firstIn[c.cell]; first == nil {
			firstIn[c.cell] = c
		} else if c.cell != "" && !c.roleRuled && catalog.PlanKey(c.caseID) != catalog.PlanKey(first.caseID) {
			roles[c.runID] = append(roles[c.runID], [2]string{c.caseID, first.caseID})
		}
	}
	for _, runID := range runs {
		var entries []string
		for _, question := range []struct{ name, value string }{
			{"network", "{label: " + vocab.Placeholder + "}"}, {"nominal_hit_pct", vocab.Placeholder}, {"output_tokens", vocab.Placeholder},
		} {
			switch {
			case !s.wholeRunLacks(runID, question.name):
			case roles[runID] != nil:
				paste.Add(question.value, "", "runs", runID, question.name)
			default:
				entries = append(entries, question.name+": "+question.value)
			}
		}
		if entries != nil {
			paste.Add("{"+strings.Join(entries, ", ")+"}", "", "runs", runID)
		}
		for _, pair := range roles[runID] {
			paste.Add("{role: "+vocab.Placeholder+"}", "main or control; it shares a cell with "+pair[1], "runs", runID, "cases", pair[0])
		}
	}
	return paste.String()
}

// wholeRunLacks reports whether none of a run's cases has a thing, or any name that might be it.
func (s Survey) wholeRunLacks(runID, name string) bool {
	return !slices.ContainsFunc(s, func(c *CaseSurvey) bool {
		_, hasCandidates := c.candidates[name]
		return c.runID == runID && (!c.lacks(name) || hasCandidates)
	})
}
