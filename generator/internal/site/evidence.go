package site

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/digest"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/null"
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

// Milliseconds shows a clock's offset or uncertainty, without the unit.
func (*caseView) Milliseconds(ns null.Nanos) string {
	if !ns.Valid {
		return missing
	}
	return decimals(float64(ns.V)/1e6, 3)
}

// volumeRow is one count of bytes that crossed the link. The KV payload's has no Host and no Counter.
type volumeRow struct {
	Host, Counter string
	Size          markedValue
	// OfPayload is the volume as a multiple of the KV payload.
	OfPayload string
}

// volumeRows lists a case's payload and then each host's MAC counters, the sender's first.
func volumeRows(c *catalog.Case) []volumeRow {
	payload := c.Metrics.Get(catalog.PayloadBytes)
	row := func(host, counter string, bytes null.Float) volumeRow {
		return volumeRow{host, counter, markedValue{Text: measure(bytes, catalog.Bytes).String()}, times(catalog.Ratio(bytes, payload))}
	}
	rows := []volumeRow{row("", "", payload)}
	rows[0].Size = marked(c.Entry(), catalog.PayloadBytes, rows[0].Size.Text)
	for _, host := range slices.Sorted(maps.Keys(c.MACBytes)) {
		at, mac := len(rows), c.MACBytes[host]
		if c.Conditions.Hosts.Warmup.Is(host) {
			at = 1
		}
		rows = slices.Insert(rows, at, row(host, "MAC TX", null.AsFloat(mac.Tx)), row(host, "MAC RX", null.AsFloat(mac.Rx)))
	}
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
