package site

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/text/csvcell"
)

// column is one column of catalog.csv.
type column struct {
	name string
	// value returns a string, a float64 or nil.
	value func(*caseRow) any
	// ofRun says that the value is the same for all cases of a run.
	ofRun bool
}

func valueOf[T string | float64](v null.Value[T]) any {
	if !v.Valid {
		return nil
	}
	return v.V
}

func textColumn(name string, get func(*caseRow) null.String) column {
	return column{name: name, value: func(r *caseRow) any { return valueOf(get(r)) }}
}

func numberColumn(name string, get func(*caseRow) null.Float) column {
	return column{name: name, value: func(r *caseRow) any { return valueOf(get(r)) }}
}

func runColumn(name string, get func(*caseRow) null.String) column {
	return column{name: name, value: func(r *caseRow) any { return valueOf(get(r)) }, ofRun: true}
}

func spaced[T ~string](ids []T) null.String {
	return null.NonEmpty(strings.Join(mapped(ids, func(id T) string { return string(id) }), " "))
}

// releasedColumns is the order of catalog.csv as it has been released. Programs may count on these positions,
// so any other column comes after them. A release appends its new columns here.
var releasedColumns = strings.Fields(`
	run_id case_id status role repeat_of input_tokens concurrency requests output_tokens expected_matched_tokens
	nominal_hit_pct matched_tokens_min matched_tokens_max actual_hit_pct_min actual_hit_pct_max payload_bytes get_count
	get_window_s effective_gbps get_active_union_s get_active_gbps ttft_mean_s ttft_median_s ttft_p99_s
	successful_requests failed_requests cache_remaining_keys ttft_speedup ttft_baseline warning_count revision
	run_title created_at network network_verified sender receiver protocol model model_revision image script_sha256
	replaced_by doubted ttft_p95_s e2e_mean_s lookup_mean_s transfer_mean_s transfer_share_pct break_even_gbps client master factors
	setup previous other_gets_mean_s corrected failed_checks at_least`)

// csvColumns returns the columns of catalog.csv. The scripts get the same, so that their export matches it.
func csvColumns() []column {
	columns := []column{
		textColumn("run_id", func(r *caseRow) null.String { return null.Of(r.run.RunID) }),
		textColumn("case_id", func(r *caseRow) null.String { return null.Of(r.CaseID) }),
		textColumn("status", func(r *caseRow) null.String { return null.Of(r.Status) }),
		textColumn("role", func(r *caseRow) null.String { return null.Of(r.Role) }),
		textColumn("repeat_of", func(r *caseRow) null.String { return r.RepeatOf }),
		textColumn("ttft_baseline", func(r *caseRow) null.String {
			if r.Baseline == nil {
				return null.String{}
			}
			return null.Of(r.Baseline.Ref())
		}),
		textColumn("replaced_by", func(r *caseRow) null.String { return r.ReplacedBy }),
		textColumn("previous", func(r *caseRow) null.String { return null.NonEmpty(r.Previous) }),
		textColumn("doubted", func(r *caseRow) null.String { return spaced(r.Doubts.IDs()) }),
		textColumn("corrected", func(r *caseRow) null.String { return spaced(r.Corrected) }),
		textColumn("at_least", func(r *caseRow) null.String { return spaced(r.AtLeast) }),
		textColumn("failed_checks", func(r *caseRow) null.String { return spaced(r.FailedChecks) }),
		numberColumn("warning_count", func(r *caseRow) null.Float { return null.Of(float64(r.WarningCount)) }),
		numberColumn("revision", func(r *caseRow) null.Float { return null.Of(float64(r.Revision)) }),
		runColumn("run_title", func(r *caseRow) null.String { return r.run.Title }),
		runColumn("created_at", func(r *caseRow) null.String { return r.run.CreatedAt }),
		runColumn("network_verified", func(r *caseRow) null.String { return null.Of(strconv.FormatBool(r.Network.Verified)) }),
		runColumn("factors", func(r *caseRow) null.String { return null.Of(r.run.Conditions.Factors.String()) }),
		runColumn("setup", func(r *caseRow) null.String { return null.Of(r.SetupID) }),
	}
	for _, field := range catalog.PlanFields {
		columns = append(columns, numberColumn(field.Name, func(r *caseRow) null.Float { return null.AsFloat(*field.In(&r.Plan)) }))
	}
	for _, m := range catalog.AllMetrics() {
		columns = append(columns, numberColumn(string(m.ID), func(r *caseRow) null.Float { return r.Metrics.Get(m.ID) }))
	}
	for _, condition := range catalog.RunConditions(catalog.Network{}, catalog.Conditions{}, nil) {
		columns = append(columns, runColumn(condition.ID, func(r *caseRow) null.String { return r.Stated.Get(condition.ID) }))
	}
	position := func(c column) int {
		if i := slices.Index(releasedColumns, c.name); i >= 0 {
			return i
		}
		return len(releasedColumns)
	}
	slices.SortStableFunc(columns, func(a, b column) int { return cmp.Compare(position(a), position(b)) })
	return columns
}

func columnNames(columns []column) []string {
	return mapped(columns, func(c column) string { return c.name })
}

// spreadsheet returns catalog.csv. Its byte order mark makes Excel read it as UTF-8.
func spreadsheet(rows []caseRow) []byte {
	columns := csvColumns()
	out := []byte("\uFEFF" + strings.Join(columnNames(columns), ",") + "\n")
	for i := range rows {
		for _, c := range columns {
			switch value := c.value(&rows[i]).(type) {
			case string:
				out = csvcell.Append(out, []byte(value))
			case float64:
				out = append(out, plain(value)...)
			}
			out = append(out, ',')
		}
		out[len(out)-1] = '\n'
	}
	return out
}
