package site

import (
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
	ID string
	quantity
	Doubts []finding.Code
	// Emptied says that a correction of another metric left it without a value.
	Corrected, Emptied bool
	Formula            string
	// Inputs gives the unrounded value of each name in Formula.
	Inputs     []markedValue
	Provenance string
	// Replaced is the value before a correction.
	Replaced string
	Warnings []finding.Finding
}

func metricRows(c *catalog.Case) []metricRow {
	rows := make([]metricRow, 0, len(catalog.MetricTable))
	for _, m := range catalog.MetricTable {
		value := c.Metrics.Get(m.ID)
		row := metricRow{
			ID: string(m.ID), quantity: measure(value, m.Unit), Doubts: c.Doubts[m.ID], Formula: m.Formula,
			Provenance: string(c.Provenance[m.ID]), Warnings: about(c.Warnings, string(m.ID)),
		}
		if value.Valid {
			row.Inputs = inputs(c, m)
		}
		if c.Correction != nil {
			row.Corrected, row.Emptied = anyCorrected(c, m.ID), slices.Contains(c.Correction.Emptied, m.ID)
			if old, replaced := c.Correction.Replaced[m.ID]; replaced {
				row.Replaced = measure(old, m.Unit).String()
			}
		}
		rows = append(rows, row)
	}
	return rows
}

func inputs(c *catalog.Case, m catalog.Metric) (terms []markedValue) {
	for _, id := range m.Inputs {
		v := c.Metrics.Get(id)
		terms = append(terms, marked(c.Entry(), id, string(id)+" = "+span(v, v, exact)))
	}
	if m.OfInputTokens {
		terms = append(terms, planValue(c, "input_tokens", "input_tokens = "+count(c.Plan.InputTokens)))
	}
	return terms
}

// planValue marks a field of the plan that has been corrected.
func planValue(c *catalog.Case, name, text string) markedValue {
	v := markedValue{Text: text}
	if c.Correction != nil {
		_, v.Corrected = c.Correction.ReplacedPlan[name]
	}
	return v
}

func about(findings []finding.Finding, subject string) []finding.Finding {
	return where(findings, func(f finding.Finding) bool { return f.Subject == subject })
}

type checkRow struct {
	ID string
	// State is the verdict, or else why there is none.
	State    string
	Waiver   string
	Warnings []finding.Finding
}

func checkRows(c *catalog.Case) []checkRow {
	rows := make([]checkRow, len(catalog.CheckIDs))
	for i, id := range catalog.CheckIDs {
		state := null.NonEmpty(string(c.Checks[id])).
			Or(null.NonEmpty(string(c.Unchecked[id]))).Or(null.Of(string(catalog.NotRecorded)))
		rows[i] = checkRow{string(id), state.V, c.Waivers[id], about(c.Warnings, string(id))}
	}
	return rows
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
