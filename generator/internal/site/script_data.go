package site

import (
	"encoding/json"
	"slices"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/lang"
)

// catalogData is catalog.js, which assets/js/records.js reads. It holds the values of catalog.csv, with those of a run
// written only once, and what package analysis concluded that the scripts draw.
type catalogData struct {
	// Columns names the columns of catalog.csv, in its order. CaseColumns and RunColumns also name the scriptColumns.
	Columns     []string `json:"columns"`
	CaseColumns []string `json:"caseColumns"`
	RunColumns  []string `json:"runColumns"`
	// Cases are in the order of the home page's rows.
	Cases [][]any `json:"cases"`
	// Runs holds each run's id and then its RunColumns.
	Runs [][]any `json:"runs"`
	// Sizes holds the label of each input length.
	Sizes   map[int64]string `json:"sizes"`
	Metrics []metricData     `json:"metrics"`
	// Paired holds the metrics that get verdicts.
	Paired []metricData `json:"paired"`
	// PlanConditions and RunConditions name the columns that hold conditions. The latter include "factors.<name>".
	PlanConditions []string `json:"planConditions"`
	RunConditions  []string `json:"runConditions"`
	// Factors holds the factors of each run that has any, and FactorKinds the label and the unit of each.
	Factors     map[string]catalog.Factors `json:"factors"`
	FactorKinds catalog.FactorKinds        `json:"factorKinds"`
	// Setups holds each setup's name by its id.
	Setups map[string]lang.Text `json:"setups"`
	// Marks holds what is doubted, corrected or a lower bound, for each case that has any such value.
	Marks map[string]marksData `json:"marks"`
	// LargestSame and MinDegrees are those of package analysis.
	LargestSame float64 `json:"largestSame"`
	MinDegrees  int     `json:"minDegrees"`
}

type marksData struct {
	Doubts    catalog.Doubts     `json:"doubts,omitempty"`
	Corrected []catalog.MetricID `json:"corrected,omitempty"`
	AtLeast   []catalog.MetricID `json:"atLeast,omitempty"`
}

type metricData struct {
	ID     catalog.MetricID  `json:"id"`
	Unit   catalog.Unit      `json:"unit"`
	Better catalog.Direction `json:"better"`
}

func newMetricData(m catalog.Metric) metricData { return metricData{m.ID, m.Unit, m.Better} }

// scriptColumns are the values that the scripts get beside those of catalog.csv. assets/js/globals.d.ts describes them.
func scriptColumns(all *analysis.Conclusions) []column {
	return []column{
		{name: "kind", value: func(r *caseRow) any { return kind(r.Entry) }},
		{name: "cell", value: func(r *caseRow) any {
			if !r.IsComparable() {
				return nil
			}
			return cellKey(analysis.CellOf(r.Entry))
		}},
		{name: "bands", value: func(r *caseRow) any { return r.Bands }},
		{name: "one_bandwidth", value: func(r *caseRow) any { return analysis.OneBandwidth(r.Metrics) }},
		{name: "previous_run", ofRun: true, value: func(r *caseRow) any { return all.Run(r.RunID).Previous }},
		{name: "noise", ofRun: true, value: func(r *caseRow) any { return all.Run(r.RunID).Noise }},
		{name: "refused", ofRun: true, value: func(r *caseRow) any { return r.run.Accepted.Is(false) }},
		{name: "failures", ofRun: true, value: func(r *caseRow) any { return r.run.Failures() }},
		{name: "repeats_lack", ofRun: true, value: func(r *caseRow) any { return all.Run(r.RunID).RepeatsLack() }},
	}
}

// cellKey names a cell in a URL, and is what the cases of a pair share.
func cellKey(c analysis.Cell) string {
	return plain(float64(c.Size.V)) + ":" + plain(float64(c.Concurrency.V)) + ":" + plain(c.Prefix.V)
}

func (s *Site) scriptData(all *analysis.Conclusions, rows []caseRow) []byte {
	inCSV := csvColumns()
	columns := slices.Concat(inCSV, scriptColumns(all))
	ofCase := where(columns, func(c column) bool { return !c.ofRun })
	ofRun := where(columns, func(c column) bool { return c.ofRun })
	data := catalogData{
		Columns: columnNames(inCSV), CaseColumns: columnNames(ofCase), RunColumns: columnNames(ofRun),
		Cases: [][]any{}, Runs: [][]any{}, Sizes: map[int64]string{},
		Metrics: mapped(catalog.MetricTable, newMetricData), Paired: mapped(analysis.JudgedMetrics(), newMetricData),
		PlanConditions: catalog.IDsIn(catalog.PlanConditions(catalog.Entry{})),
		Factors:        map[string]catalog.Factors{}, FactorKinds: catalog.FactorKinds{}, Setups: map[string]lang.Text{},
		Marks: map[string]marksData{}, LargestSame: analysis.LargestSame, MinDegrees: analysis.MinDegrees,
	}
	var stated []catalog.ConditionList
	for i := range rows {
		row := &rows[i]
		value := func(c column) any { return c.value(row) }
		data.Cases = append(data.Cases, mapped(ofCase, value))
		if i == 0 || row.run != rows[i-1].run {
			data.Runs, stated = append(data.Runs, append([]any{row.RunID}, mapped(ofRun, value)...)), append(stated, row.Stated)
			data.Setups[row.SetupID] = s.options.setupName(all.Run(row.RunID).Setup)
			data.addFactors(row, s.options.Factors)
		}
		if len(row.Doubts)+len(row.Corrected)+len(row.AtLeast) > 0 {
			data.Marks[row.Ref()] = marksData{row.Doubts, row.Corrected, row.AtLeast}
		}
		if size := row.Plan.InputTokens; size.Valid {
			data.Sizes[size.V] = catalog.SizeLabel(size.V)
		}
	}
	data.RunConditions = catalog.IDsIn(stated...)
	return append(mustJSON(data), '\n')
}

func (d *catalogData) addFactors(row *caseRow, kinds catalog.FactorKinds) {
	factors := catalog.Factors{}
	for _, c := range row.Stated {
		if name, isFactor := c.Factor(); isFactor {
			factors[name], d.FactorKinds[name] = c.Value.V, kinds.Of(name)
			d.Factors[row.RunID] = factors
		}
	}
}

func mustJSON(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err) // Only strings and finite numbers come here.
	}
	return data
}
