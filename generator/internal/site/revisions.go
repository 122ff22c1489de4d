package site

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/lang"
)

const revisionsFolder = "revisions/"

// RevisionFile returns the path of a revision's record from its case's folder.
func RevisionFile(number int) string { return revisionsFolder + strconv.Itoa(number) + ".json" }

type revisionRow struct {
	catalog.Revision
	// Record is the revision's file. It is zero where the revision stays in the index.
	Record fileRow
	// Changes leads from the revision before to this one, and Since from this one to the current one.
	Changes, Since changeRows
	// TTFT has every digit, so that a cited speed-up can be worked out again.
	TTFT string
}

// changeRows sets what a reader looks for apart from hashes, provenance and the like.
type changeRows struct{ Plain, Technical []changeRow }

// changeRow is a change with what it takes to describe it to a reader.
type changeRow struct {
	catalog.Change
	// Label is empty where the field's path names it. OldWords and NewWords stand for Old and New where those are codes.
	Label, OldWords, NewWords lang.Text
	// OldFindings and NewFindings stand for Old and New where the field is a kind of warning or notice.
	OldFindings, NewFindings []finding.Finding
}

// revisionRows lists a case's revisions, newest first.
func revisionRows(in CasePage) []revisionRow {
	records := append(slices.Clone(in.History), in.Case)
	rows := make([]revisionRow, len(records))
	for i, record := range records {
		row := &rows[i]
		row.Revision = record.Revision
		if in.hides(row.Reason.V) {
			row.Reason.V, row.AutomaticReason = finding.Hidden, nil
		}
		if ttft := record.Metrics.Get(catalog.TTFTMeanS); ttft.Valid {
			row.TTFT = in.shown(plain(ttft.V))
		}
		for _, file := range fileRows(in.Files) {
			if file.Name == RevisionFile(row.Number) {
				row.Record = file
			}
		}
		if i > 0 {
			row.Changes = in.changeRows(records[i-1], record)
		}
		if record != in.Case {
			row.Since = in.changeRows(record, in.Case)
		}
	}
	slices.Reverse(rows)
	return rows
}

// changeRows puts the metrics first. It compares the records as they are, so that hiding a text invents no change.
func (in CasePage) changeRows(older, newer *catalog.Case) changeRows {
	words, _ := lang.Site() // Rendering the page reports the error.
	var metrics, others, technical []changeRow
	for _, change := range catalog.Changes(older, newer) {
		row := changeRow{Change: catalog.Change{Field: change.Field, Old: in.shown(change.Old), New: in.shown(change.New)}}
		group, name, _ := strings.Cut(change.Field, ".")
		switch group {
		case "correction": // It would repeat the revision's reason and the metrics' old values.
			continue
		case "metrics":
			if row.Old != finding.Hidden && row.New != finding.Hidden {
				row.Old, row.New = measuredChange(catalog.MetricID(name), older.Metrics, newer.Metrics)
			}
			row.Label = words.Term("metric", name)
			metrics = append(metrics, row)
			continue
		case "warnings", "notices":
			row.OldFindings, row.Old = in.shownFindings(older, finding.Code(name))
			row.NewFindings, row.New = in.shownFindings(newer, finding.Code(name))
			row.Label = words.Term("field", group)
		case "plan":
			row.Label = words.Term("field", name)
		case "checks":
			row.Label, row.OldWords, row.NewWords = words.Term("check", name), words.Term("verdict", row.Old), words.Term("verdict", row.New)
		default:
			// A key may be the lab's text too, such as a host's or a factor's name, and may be what marks its value as secret.
			if in.hides(name) || in.hides(name+"="+change.Old) && !in.hides(change.Old) {
				row.Change = catalog.Change{Field: group + "." + finding.Hidden, Old: hidden(change.Old), New: hidden(change.New)}
			}
		}
		if slices.Contains([]string{"status", "role", "repeat_of", "network", "conditions", "plan", "checks", "waivers", "warnings"}, group) {
			others = append(others, row)
		} else {
			technical = append(technical, row)
		}
	}
	return changeRows{append(metrics, others...), technical}
}

// measuredChange gives two values their unit and usual digits, or all digits where the usual ones would read alike.
func measuredChange(id catalog.MetricID, older, newer catalog.Metrics) (before, after string) {
	m, _ := catalog.LookupMetric(id)
	a, b := older.Get(id), newer.Get(id)
	if before, after = measure(a, m.Unit).String(), measure(b, m.Unit).String(); before != after {
		return before, after
	}
	return quantity{exact(a.V), string(m.Unit)}.String(), quantity{exact(b.V), string(m.Unit)}.String()
}

// shownFindings returns a record's findings of one kind, or else the text that stands for them.
func (in CasePage) shownFindings(c *catalog.Case, code finding.Code) ([]finding.Finding, string) {
	findings := where(slices.Concat(c.Warnings, c.Notices), func(f finding.Finding) bool { return f.Code == code })
	for _, f := range findings {
		if slices.ContainsFunc(slices.AppendSeq([]string{f.File, f.Subject}, maps.Values(f.Args)), in.hides) {
			return nil, finding.Hidden
		}
	}
	return findings, ""
}

func (in CasePage) hides(text string) bool { return text != "" && in.Hides != nil && in.Hides(text) }

func (in CasePage) shown(text string) string {
	if in.hides(text) {
		return finding.Hidden
	}
	return text
}

// hidden keeps null apart from a value.
func hidden(text string) string {
	if text == "" {
		return ""
	}
	return finding.Hidden
}
