package site

import (
	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
)

// cellLabels is a case's place in the matrix, ready to show.
type cellLabels struct{ Size, Concurrency, Share string }

func labelsOf(e catalog.Entry) cellLabels {
	cell := analysis.CellOf(e)
	labels := cellLabels{sizeLabel(cell.Size), count(cell.Concurrency), missing}
	if cell.Prefix.Valid {
		labels.Share = plain(cell.Prefix.V) + "%"
	}
	return labels
}

// Any reports whether there is anything to show.
func (l cellLabels) Any() bool { return l != cellLabels{missing, missing, missing} }

// Cell returns the three labels as one, such as "16K / 8 / 100%".
func (l cellLabels) Cell() string { return l.Size + " / " + l.Concurrency + " / " + l.Share }

// caseLink leads to a case's page.
type caseLink struct {
	// Folder is the escaped path from the site's root.
	Folder string
	// Name includes the run's id where that is not the page's.
	Name string
	// Failed holds the checks that the case failed. The template "failed" marks them.
	Failed []catalog.CheckID
}

func linkTo(c analysis.Case) caseLink { return caseLink{escapePath(c.Path), c.Ref(), c.FailedChecks} }

// shownCase is a case with all that a template needs to name it, to link to it, and to show its values.
type shownCase struct {
	analysis.Case
	cellLabels
	caseLink
}

func showCase(c analysis.Case) *shownCase { return &shownCase{c, labelsOf(c.Entry), linkTo(c)} }

// Value returns a metric with its unit and its marks.
func (c *shownCase) Value(id catalog.MetricID) markedValue {
	return marked(c.Entry, id, measure(c.Metrics.Get(id), columnOf(id).Unit).String())
}

// InColumn returns a metric as it stands under the template "metric-heading".
func (c *shownCase) InColumn(id catalog.MetricID) markedValue { return columnOf(id).value(c.Entry) }

// extremes returns the cases with the least and the greatest value that can be relied on, or nil for both.
func extremes(cases []analysis.Case, id catalog.MetricID) (least, greatest *shownCase) {
	if ranked := analysis.Ranked(cases, id); len(ranked) > 0 {
		return showCase(ranked[0]), showCase(ranked[len(ranked)-1])
	}
	return nil, nil
}

// The kinds of case that are neither a role nor a status.
const (
	repeat   = "repeat"   // a main case that repeats another
	replaced = "replaced" // an attempt in whose place a later one counts
)

// kind sums up a case's status and role in one word, which the locale key "role.<kind>" names.
func kind(e catalog.Entry) string {
	switch {
	case e.Status == catalog.Historical:
		return catalog.Historical
	case e.ReplacedBy.Valid:
		return replaced
	case e.Role == catalog.Main && e.RepeatOf.Valid:
		return repeat
	}
	return e.Role
}
