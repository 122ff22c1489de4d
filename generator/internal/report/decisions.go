package report

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/sample"
)

// Decisions returns a sentence for each thing that the readers took for granted: the clocks first.
func (s Survey) Decisions() []string {
	var sentences []string
	cases := map[string][]*CaseSurvey{}
	for _, c := range s {
		for _, sentence := range c.decisions.Others {
			sentences, cases[sentence] = appendNew(sentences, sentence), append(cases[sentence], c)
		}
	}
	for i, sentence := range sentences {
		sentences[i] = sentence + " (" + describeCases(cases[sentence]) + ")"
	}
	return append(s.clockDecisions(), sentences...)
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
			host.files, host.low, host.high = appendNew(host.files, d.File), min(host.low, d.OffsetNS), max(host.high, d.OffsetNS)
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
	var lines, runs []string
	for _, c := range s {
		runs = appendNew(runs, c.runID)
		for _, d := range c.decisions.Clocks {
			if !d.Settled {
				lines = appendNew(lines, "clocks: "+vocab.Placeholder+"  # aligned if the runner has subtracted the offsets already, else local")
			}
		}
	}
	for _, runID := range runs {
		var entries []string
		for _, question := range []struct{ name, value string }{
			{"network", "{label: " + vocab.Placeholder + "}"}, {"nominal_hit_pct", vocab.Placeholder}, {"output_tokens", vocab.Placeholder},
		} {
			if s.wholeRunLacks(runID, question.name) {
				entries = append(entries, question.name+": "+question.value)
			}
		}
		if len(entries) > 0 {
			lines = append(appendNew(lines, "runs:"), "  "+yamlText(runID)+": {"+strings.Join(entries, ", ")+"}")
		}
	}
	return strings.Join(lines, "\n")
}

// wholeRunLacks reports whether none of a run's cases has a thing, or any name that might be it.
func (s Survey) wholeRunLacks(runID, name string) bool {
	return !slices.ContainsFunc(s, func(c *CaseSurvey) bool {
		_, hasCandidates := c.candidates[name]
		return c.runID == runID && (!c.lacks(name) || hasCandidates)
	})
}
