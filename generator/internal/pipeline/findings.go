package pipeline

import (
	"path"
	"slices"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/report"
)

// placedFinding is a finding with the folders of its run and of its case, which are empty for one of the workspace.
type placedFinding struct {
	finding.Finding
	runDir, dir string
	oneTime     bool
}

// placedFindings lists the findings of the workspace, its runs and their cases.
func (r *Result) placedFindings() []placedFinding {
	var placed []placedFinding
	add := func(findings []finding.Finding, where placedFinding) {
		for _, f := range findings {
			where.Finding = f
			placed = append(placed, where)
		}
	}
	add(r.Findings, placedFinding{})
	for _, run := range r.Runs {
		dir := path.Join(input.ResultDir, run.ID())
		add(run.Findings, placedFinding{runDir: dir, dir: dir})
		for _, c := range run.Cases {
			add(c.Findings, placedFinding{runDir: dir, dir: c.Source.Dir()})
			add(c.OneTimeFindings, placedFinding{runDir: dir, dir: c.Source.Dir(), oneTime: true})
		}
	}
	return placed
}

// GroupFindings gathers all findings, and apart from them the warnings that the last build did not have.
func (r *Result) GroupFindings() (all, newWarnings *report.Findings) {
	all, newWarnings = &report.Findings{}, &report.Findings{}
	for _, f := range r.placedFindings() {
		all.Add(f.runDir, f.dir, f.Finding)
		if !f.IsNotice() && !r.last.had(f) {
			newWarnings.Add(f.runDir, f.dir, f.Finding)
		}
	}
	return all, newWarnings
}

func countWarnings(findings []finding.Finding) int { return len(warningsAmong(findings)) }

// warningsAmong leaves out the notices. It never returns nil, which JSON would show as null.
func warningsAmong(findings []finding.Finding) []finding.Finding {
	return slices.DeleteFunc(append([]finding.Finding{}, findings...), finding.Finding.IsNotice)
}

// Survey returns what the published cases have and lack. It is empty after a build.
func (r *Result) Survey() report.Survey {
	var survey report.Survey
	for _, run := range r.Runs {
		for _, attempt := range run.Attempts() {
			if attempt.IsPublished() && attempt.Case.survey != nil {
				survey = append(survey, attempt.Case.survey)
			}
		}
	}
	return survey
}

// Readings returns how the files of a run and of its cases were read. What a case read of the run's own files counts as the run's.
func (r *Run) Readings() []*vocab.Reading {
	own := r.Source.Readings
	readings := slices.Clone(own)
	for _, c := range r.Cases {
		for _, reading := range c.Readings {
			if i := slices.IndexFunc(own, func(o *vocab.Reading) bool { return o.File == reading.File }); i >= 0 {
				own[i].Add(reading.Fields)
			} else {
				readings = append(readings, reading)
			}
		}
	}
	return readings
}
