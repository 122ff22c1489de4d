package generator

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"strings"

	"mkcatalog/generator/internal/input"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/release"
)

// Check reads the workspace as [Build] does, writes nothing, and reports how each file was understood.
// It fails where Build would. With a run's id it reads only that run's cases.
func Check(ctx context.Context, opts Options, runID string) (Report, error) {
	p, err := survey(ctx, opts, runID)
	if err != nil {
		return Report{}, err
	}
	if _, foreign := errors.AsType[*release.ForeignError](p.obstacle); p.obstacle != nil && (!foreign || !opts.Adopt) {
		return p.report(), p.obstacle
	}
	return p.report(), p.gate(ctx)
}

// surveyed is a pipeline that has read and weighed the cases without writing.
type surveyed struct {
	*pipeline
	// obstacle is set if the site or the index cannot be read, or holds another tool's work.
	obstacle error
}

func survey(ctx context.Context, opts Options, runID string) (surveyed, error) {
	p, err := newPipeline(opts)
	if err != nil {
		return surveyed{}, err
	}
	if err := p.requireRuns(); err != nil {
		return surveyed{}, err
	}
	p.only = runID
	p.source.Published, err = release.Inspect(p.layout)
	return surveyed{p, explainForeign(err)}, inOrder(ctx, p.scan, p.workCases, p.assemble)
}

// reportFiles counts the files of a run that were read alike.
func reportFiles(run *input.Run, cases []*caseWork) []FileReport {
	var distinct []*vocab.Reading
	var reports []FileReport
	readings := slices.Clone(run.Readings)
	for _, c := range cases {
		readings = append(readings, c.readings...)
	}
	for _, reading := range readings {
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
