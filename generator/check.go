package generator

import (
	"context"
	"reflect"
	"slices"
	"strings"

	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/pipeline"
)

// Check reads the workspace as [Build] does, writes nothing, and reports how each file was understood.
// It fails where Build would. With a run's id it reads only that run's cases.
func Check(ctx context.Context, opts Options, runID string) (Report, error) {
	s, err := opts.load()
	if err != nil {
		return Report{}, err
	}
	result, err := pipeline.Check(ctx, s, runID)
	r := reportOf(s, result)
	if result == nil {
		return r, err
	}
	survey := result.Survey()
	for _, coverage := range survey.Coverage() {
		r.Coverage = append(r.Coverage, Coverage(coverage))
	}
	r.Decisions, r.Questions, r.Advice = survey.Decisions(), survey.Questions(), survey.Advice()
	for i := range r.Runs {
		if run := result.Run(r.Runs[i].RunID); run != nil {
			r.Runs[i].Files = reportFiles(run)
		}
	}
	return r, err
}

// reportFiles counts the files of a run that were read alike.
func reportFiles(run *pipeline.Run) []FileReport {
	var distinct []*vocab.Reading
	var reports []FileReport
	for _, reading := range run.Readings() {
		at := slices.IndexFunc(distinct, func(other *vocab.Reading) bool { return reflect.DeepEqual(reading, other) })
		if at < 0 {
			at, distinct, reports = len(distinct), append(distinct, reading), append(reports, reportFile(reading))
		}
		reports[at].Count++
	}
	slices.SortStableFunc(reports, func(a, b FileReport) int { return strings.Compare(a.File, b.File) })
	return reports
}

func reportFile(r *vocab.Reading) FileReport {
	report := FileReport{
		File: r.File, Encoding: r.Encoding, Separator: r.Separator, PassedOver: r.PassedOver, NotUnderstood: r.Unknown, Dropped: r.Dropped,
	}
	for _, pair := range r.Fields {
		report.Fields = append(report.Fields, FieldReport{pair.Theirs, pair.Ours})
	}
	return report
}
