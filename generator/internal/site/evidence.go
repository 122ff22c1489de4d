package site

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/digest"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/site/chart"
)

type metricRow struct {
	catalog.Metric
	markedValue
	// ShownUnit is that of the value's text, such as GB.
	ShownUnit string
	// Terms gives the unrounded value of each input.
	Terms []markedValue
	// Replaced is the value before a correction. Emptied says that a correction of another metric took it away.
	Replaced string
	Emptied  bool
}

func metricRows(c *catalog.Case) (rows []metricRow) {
	entry, correction := c.Entry(), cmp.Or(c.Correction, &catalog.Correction{})
	for _, m := range catalog.MetricTable {
		q := metric(c.Metrics, m.ID)
		row := metricRow{Metric: m, markedValue: marked(entry, m.ID, q.Value), ShownUnit: q.Unit, Emptied: slices.Contains(correction.Emptied, m.ID)}
		for _, id := range m.Inputs {
			row.Terms = append(row.Terms, marked(entry, id, string(id)+" = "+span(c.Metrics.Get(id), c.Metrics.Get(id), exact)))
		}
		if m.OfInputTokens {
			row.Terms = append(row.Terms, planValue(c, "input_tokens", "input_tokens = "+count(c.Plan.InputTokens)))
		}
		if old, replaced := correction.Replaced[m.ID]; replaced {
			row.Replaced = measure(old, m.Unit).String()
		}
		rows = append(rows, row)
	}
	return rows
}

// planValue marks a field of the plan that has been corrected.
func planValue(c *catalog.Case, name, text string) markedValue {
	_, corrected := cmp.Or(c.Correction, &catalog.Correction{}).ReplacedPlan[name]
	return markedValue{Text: text, Corrected: corrected}
}

// WarningsAbout returns the case's warnings about a metric or a check.
func (v *caseView) WarningsAbout(id any) []finding.Finding {
	return where(v.Case.Warnings, func(f finding.Finding) bool { return f.Subject == fmt.Sprint(id) })
}

type clockRow struct{ Host, Hostname, Offset, Uncertainty string }

func clockRows(c *catalog.Case) []clockRow {
	milliseconds := func(ns null.Nanos) string {
		if !ns.Valid {
			return missing
		}
		return decimals(float64(ns.V)/1e6, 3)
	}
	var rows []clockRow
	for _, host := range slices.Sorted(maps.Keys(c.ClockOffsets)) {
		clock := c.ClockOffsets[host]
		rows = append(rows, clockRow{host, orMissing(clock.Hostname), milliseconds(clock.OffsetNS), milliseconds(clock.UncertaintyNS)})
	}
	return rows
}

type volumeRow struct {
	chart.Volume
	Size markedValue
	// OfPayload is the volume as a multiple of the KV payload.
	OfPayload string
}

func volumeRows(c *catalog.Case, volumes []chart.Volume) []volumeRow {
	rows := make([]volumeRow, len(volumes))
	for i, v := range volumes {
		bytes := null.AsFloat(v.Bytes)
		rows[i] = volumeRow{v, markedValue{Text: measure(bytes, catalog.Bytes).String()}, times(catalog.Ratio(bytes, null.AsFloat(volumes[0].Bytes)))}
	}
	rows[0].Size = marked(c.Entry(), catalog.PayloadBytes, rows[0].Size.Text)
	return rows
}

type fileRow struct{ Name, URL, Size, SHA256 string }

func fileRows(files []catalog.FileDigest) []fileRow {
	rows := make([]fileRow, len(files))
	for i, f := range files {
		rows[i] = fileRow{f.Name, escapePath(f.Name), byteSize(float64(f.Bytes)).String(), f.SHA256}
	}
	slices.SortFunc(rows, func(a, b fileRow) int { return strings.Compare(a.Name, b.Name) })
	return rows
}

func describe(name string, data []byte) catalog.FileDigest {
	return catalog.FileDigest{Name: name, Bytes: int64(len(data)), SHA256: digest.Of(data)}
}

// images returns the names of the files that a browser can show, sorted.
func images(files []catalog.FileDigest) []string {
	var names []string
	for _, f := range files {
		switch strings.ToLower(path.Ext(f.Name)) {
		case ".png", ".jpg", ".jpeg", ".webp", ".svg":
			names = append(names, f.Name)
		}
	}
	slices.Sort(names)
	return names
}
