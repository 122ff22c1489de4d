package site

import (
	"encoding/json"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
)

// catalogData is catalog.js, which assets/js/records.js reads. It holds the values of catalog.csv, with those of a run
// written only once, and the tables that the scripts follow.
type catalogData struct {
	// Columns names all columns, in the order of catalog.csv.
	Columns     []string `json:"columns"`
	CaseColumns []string `json:"caseColumns"`
	RunColumns  []string `json:"runColumns"`
	// Cases are in the order of the home page's rows.
	Cases [][]any `json:"cases"`
	// Runs holds each run's id and then its RunColumns.
	Runs [][]any `json:"runs"`
	// Sizes holds the label of each input length.
	Sizes      map[int64]string `json:"sizes"`
	Metrics    []metricData     `json:"metrics"`
	Paired     []metricData     `json:"paired"`
	Conditions []conditionData  `json:"conditions"`
	// Factors holds the factors of each run that has any.
	Factors map[string]catalog.Factors `json:"factors"`
	// Marks holds what is doubted or corrected, for each case that has any such value.
	Marks map[string]marksData `json:"marks"`
	Noise noiseData            `json:"noise"`
}

type marksData struct {
	Doubts    catalog.Doubts     `json:"doubts,omitempty"`
	Corrected []catalog.MetricID `json:"corrected,omitempty"`
}

// noiseData is what assets/js/noise.js needs to reach the verdicts of package analysis.
type noiseData struct {
	MinDegrees  int     `json:"minDegrees"`
	FalseAlarms float64 `json:"falseAlarms"`
	MinBand     float64 `json:"minBand"`
	// Required names the conditions that a run must record for its cases to count as repeats.
	Required []string `json:"required"`
	// Without holds, for each run, the noise that is estimated without it.
	Without map[string]map[catalog.MetricID]analysis.Noise `json:"without"`
}

func (n *noiseData) addRun(runID string, repeats *analysis.Repeats) {
	n.Without[runID] = map[catalog.MetricID]analysis.Noise{}
	for _, m := range catalog.MetricTable {
		if noise := repeats.Noise(m.ID, runID); noise.Degrees > 0 {
			n.Without[runID][m.ID] = noise
		}
	}
}

type metricData struct {
	ID     catalog.MetricID  `json:"id"`
	Unit   catalog.Unit      `json:"unit"`
	Better catalog.Direction `json:"better"`
}

func newMetricData(m catalog.Metric) metricData { return metricData{m.ID, m.Unit, m.Better} }

type conditionData struct {
	ID     string `json:"id"`
	OfPlan bool   `json:"ofPlan"`
}

func scriptData(rows []caseRow, repeats *analysis.Repeats) []byte {
	columns := csvColumns()
	ofCase := where(columns, func(c column) bool { return !c.ofRun })
	ofRun := where(columns, func(c column) bool { return c.ofRun })
	data := catalogData{
		Columns: columnNames(columns), CaseColumns: columnNames(ofCase), RunColumns: columnNames(ofRun),
		Cases: [][]any{}, Runs: [][]any{}, Sizes: map[int64]string{},
		Metrics: mapped(catalog.MetricTable, newMetricData), Paired: mapped(catalog.ShownIn(catalog.PairTable), newMetricData),
		Factors: map[string]catalog.Factors{}, Marks: map[string]marksData{},
		Noise: noiseData{
			MinDegrees: analysis.MinDegrees, FalseAlarms: analysis.FalseAlarms, MinBand: analysis.MinBand,
			Required: catalog.Setup{}.Lacks(catalog.ForRepeats), Without: map[string]map[catalog.MetricID]analysis.Noise{},
		},
	}
	for _, condition := range catalog.ConditionTable {
		if condition.Demands[catalog.ForCompare] != catalog.Ignored {
			data.Conditions = append(data.Conditions, conditionData{condition.ID, condition.OfPlan})
		}
	}
	for i := range rows {
		row := &rows[i]
		value := func(c column) any { return c.value(row) }
		data.Cases = append(data.Cases, mapped(ofCase, value))
		if i == 0 || row.run != rows[i-1].run {
			data.Runs = append(data.Runs, append([]any{row.run.RunID}, mapped(ofRun, value)...))
			data.Noise.addRun(row.run.RunID, repeats)
			if factors := row.run.Conditions.Factors; len(factors) > 0 {
				data.Factors[row.run.RunID] = factors
			}
		}
		if len(row.Doubts)+len(row.Corrected) > 0 {
			data.Marks[catalog.Ref(row.run.RunID, row.CaseID)] = marksData{row.Doubts, row.Corrected}
		}
		if size := row.Plan.InputTokens; size.Valid {
			data.Sizes[size.V] = catalog.SizeLabel(size.V)
		}
	}
	return append(mustJSON(data), '\n')
}

func mustJSON(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err) // Only strings and finite numbers come here.
	}
	return data
}
