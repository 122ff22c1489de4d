package site

import (
	"html"
	"html/template"
	"slices"
	"strconv"
	"strings"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/lang"
)

// caseRow is one case in a table of cases, in catalog.csv and in the scripts' data.
type caseRow struct {
	run *catalog.Run
	analysis.Case
}

func caseRows(run *catalog.Run, cases []analysis.Case) []caseRow {
	return mapped(cases, func(c analysis.Case) caseRow { return caseRow{run, c} })
}

// caseTable is the body of the table that templates/cases.html heads. It is written here and not there,
// because a template takes over ten times as long, for thousands of rows after every change.
type caseTable struct {
	page *page
	rows []caseRow
	// WithRuns adds the columns that tell runs apart.
	WithRuns bool
}

// firstPage is how many rows are shown before the script takes over.
const firstPage = 40

// Columns returns the metrics that follow the size, the concurrency and the prefix share.
func (*caseTable) Columns() []metricColumn { return metricColumns(catalog.CaseTable) }

// Body returns the rows. Those after the first page are in a group of their own,
// which a browser that runs scripts need not lay out.
func (t *caseTable) Body() (template.HTML, error) {
	words, err := lang.Site()
	if err != nil {
		return "", err
	}
	var b strings.Builder
	b.Grow(400 * len(t.rows))
	b.WriteString("<tbody>")
	var runCells string
	columns := t.Columns()
	for i, row := range t.rows {
		if i == firstPage && t.WithRuns {
			b.WriteString(`<tbody class="rest">`)
		}
		if t.WithRuns && (i == 0 || row.run != t.rows[i-1].run) {
			runCells = t.runCells(row.run, words)
		}
		b.WriteString("<tr><td>" + t.anchor(row.Path, row.CaseID) + t.marks(row.Entry, words) + runCells)
		t.writeNumbers(&b, row, columns, words)
	}
	return template.HTML(b.String()), nil
}

func (t *caseTable) anchor(folder, text string) string {
	return `<a href="` + t.page.Root + escapePath(folder) + "index" + t.page.Ext + `">` + html.EscapeString(text) + "</a>"
}

func (t *caseTable) runCells(run *catalog.Run, words lang.Words) string {
	network := missing
	if run.Network.Label.Valid {
		network = html.EscapeString(run.Network.Label.V) + ` <span class="unit">` + words.Term("chart", standing(run.Network)).In(t.page.Lang) + "</span>"
	}
	return "<td>" + t.anchor(catalog.RunPath(run.RunID), run.RunID) + "<td>" + network
}

// marks returns the badges of a case that is not a plain main one.
func (t *caseTable) marks(e catalog.Entry, words lang.Words) string {
	var badges string
	if k := kind(e); k != catalog.Main {
		badges = ` <span class="badge">` + html.EscapeString(words.Term("role", k).In(t.page.Lang)) + "</span>"
	}
	if e.WarningCount > 0 {
		badges += ` <span class="badge warn">` + words["field.warnings"].In(t.page.Lang) + " " + strconv.Itoa(e.WarningCount) + "</span>"
	}
	return badges
}

func (t *caseTable) writeNumbers(b *strings.Builder, row caseRow, columns []metricColumn, words lang.Words) {
	labels := labelsOf(row.Entry)
	for _, label := range []string{labels.Size, labels.Concurrency, labels.Share} {
		b.WriteString(`<td class="num">` + label)
	}
	for _, column := range columns {
		b.WriteString(`<td class="` + column.Class() + `"`)
		if column.NeedsBaseline() && row.Metrics.Get(column.ID).Valid {
			b.WriteString(` title="0%: ` + html.EscapeString(row.Baseline.Ref()) + `"`)
		}
		b.WriteString(">" + column.text(row.Metrics))
		b.WriteString(string(doubtMark(doubtsOf(row.Doubts, column.ID, column.RangeTo), words, t.page.Lang)))
		if slices.Contains(row.Corrected, column.ID) || slices.Contains(row.Corrected, column.RangeTo) {
			b.WriteString(string(correctedMark(words, t.page.Lang)))
		}
	}
}
