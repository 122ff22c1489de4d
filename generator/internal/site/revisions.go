package site

import (
	"slices"
	"strings"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
)

type revisionRow struct {
	catalog.Revision
	Changes []changeRow
}

// changeRow is a change with what it takes to word it for a reader.
type changeRow struct {
	catalog.Change
	// Metric is set where the field is a metric's value.
	Metric string
	// OldFindings and NewFindings stand for Old and New where the field is a kind of warning or notice.
	OldFindings, NewFindings []finding.Finding
}

// revisionRows lists a case's revisions, newest first, each with what it changed.
func revisionRows(history []*catalog.Case, current *catalog.Case) []revisionRow {
	records := append(slices.Clone(history), current)
	rows := make([]revisionRow, len(records))
	for i, record := range records {
		rows[i].Revision = record.Revision
		if i > 0 {
			rows[i].Changes = changeRows(records[i-1], record)
		}
	}
	slices.Reverse(rows)
	return rows
}

// changeRows puts the metrics first.
func changeRows(older, newer *catalog.Case) []changeRow {
	var metrics, others []changeRow
	for _, change := range catalog.Changes(older, newer) {
		row := changeRow{Change: change}
		switch group, name, _ := strings.Cut(change.Field, "."); group {
		case "metrics":
			row.Metric = name
			metrics = append(metrics, row)
		case "correction": // It would repeat the revision's reason and the metrics' old values.
		case "warnings", "notices":
			ofKind := func(f finding.Finding) bool { return string(f.Code) == name }
			row.OldFindings = where(slices.Concat(older.Warnings, older.Notices), ofKind)
			row.NewFindings = where(slices.Concat(newer.Warnings, newer.Notices), ofKind)
			others = append(others, row)
		default:
			others = append(others, row)
		}
	}
	return append(metrics, others...)
}
