package site

import (
	"html"
	"html/template"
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
	// Columns holds the metrics that follow the size, the concurrency and the prefix share.
	Columns []metricColumn
	// Runs holds the rows' runs by id. It is nil on a run's own page, which needs no columns to tell runs apart.
	Runs map[string]runSummary
}

func newCaseTable(p *page, rows []caseRow) *caseTable {
	return &caseTable{page: p, rows: rows, Columns: metricColumns(catalog.CaseTable, mapped(rows, func(r caseRow) analysis.Case { return r.Case }))}
}

// firstPage is how many rows are shown before the script takes over.
const firstPage = 40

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
	for i, row := range t.rows {
		if i == firstPage && t.Runs != nil {
			b.WriteString(`<tbody class="rest">`)
		}
		if t.Runs != nil && (i == 0 || row.run != t.rows[i-1].run) {
			runCells = t.runCells(t.Runs[row.RunID], words)
		}
		b.WriteString("<tr><td>" + t.anchor(row.Path, row.CaseID) + t.marks(row.Entry, words) + runCells)
		t.writeNumbers(&b, row, words)
	}
	return template.HTML(b.String()), nil
}

func (t *caseTable) anchor(folder, text string) string {
	return `<a href="` + t.page.Root + escapePath(folder) + "index" + t.page.Ext + `">` + html.EscapeString(text) + "</a>"
}

func (t *caseTable) runCells(run runSummary, words lang.Words) string {
	network, conditions := missing, ""
	if run.Network.Label.Valid {
		network = html.EscapeString(run.Network.Label.V) + ` <span class="unit">` + words["chart."+standing(run.Network)].In(t.page.Lang) + "</span>"
	}
	if text := run.Telling.In(t.page.Lang); text != "" {
		conditions = " <small>" + html.EscapeString(text) + "</small>"
	}
	return "<td>" + t.anchor(catalog.RunPath(run.RunID), run.RunID) + conditions + "<td>" + network
}

// marks returns the badges of a case that is not a plain main one.
func (t *caseTable) marks(e catalog.Entry, words lang.Words) string {
	var badges string
	if k := kind(e); k != catalog.Main {
		badges = ` <span class="badge">` + words["role."+k].In(t.page.Lang) + "</span>"
	}
	if len(e.FailedChecks) > 0 {
		badges += ` <span class="badge fail">` + words["likeness.failed"].In(t.page.Lang) + "</span>"
	}
	if e.WarningCount > 0 {
		badges += ` <span class="badge warn">` + words["field.warnings"].In(t.page.Lang) + " " + strconv.Itoa(e.WarningCount) + "</span>"
	}
	return badges
}

func (t *caseTable) writeNumbers(b *strings.Builder, row caseRow, words lang.Words) {
	labels := labelsOf(row.Entry)
	for _, label := range []string{labels.Size, labels.Concurrency, labels.Share} {
		b.WriteString(`<td class="num">` + label)
	}
	for _, column := range t.Columns {
		value := column.value(row.Entry)
		b.WriteString(`<td class="` + column.Class() + `"`)
		if column.NeedsBaseline() && row.Metrics.Get(column.ID).Valid {
			b.WriteString(` title="0%: ` + html.EscapeString(row.Baseline.Ref()) + `"`)
		} else if value.Text == asEffective {
			b.WriteString(` title="` + words["cases.as_effective"].In(t.page.Lang) + `"`)
		}
		b.WriteString(">" + value.Text + string(doubtMark(value.Doubts, words, t.page.Lang)))
		if value.Corrected {
			b.WriteString(string(correctedMark(words, t.page.Lang)))
		}
	}
}
