package analysis

import (
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/null"
)

// JSON returns conclusions.json, which docs/schemas/conclusions.schema.json describes.
func (c *Conclusions) JSON() []byte {
	type setup struct {
		ID              string                 `json:"id"`
		Conditions      map[string]null.String `json:"conditions"`
		Cases           []string               `json:"cases"`
		KVBytesPerToken null.Float             `json:"kv_bytes_per_token"`
		Transfer        *Transfer              `json:"transfer"`
	}
	type crossover struct {
		Axis    string  `json:"axis"`
		At      float64 `json:"at"`
		Losing  string  `json:"losing"`
		Winning string  `json:"winning"`
	}
	type change struct {
		A       string           `json:"a"`
		B       string           `json:"b"`
		Metric  catalog.MetricID `json:"metric"`
		Ratio   float64          `json:"ratio"`
		Verdict Verdict          `json:"verdict"`
		Kind    Kind             `json:"kind"`
	}
	file := struct {
		SchemaVersion int         `json:"schema_version"`
		GeneratedBy   string      `json:"generated_by"`
		Setups        []setup     `json:"setups"`
		Changes       []change    `json:"changes"`
		Crossovers    []crossover `json:"crossovers"`
	}{catalog.SchemaVersion, catalog.GeneratedBy, []setup{}, []change{}, []crossover{}}

	for _, s := range c.Setups {
		one := setup{ID: s.ID, Conditions: map[string]null.String{}, KVBytesPerToken: s.KVBytesPerToken, Transfer: s.Transfer}
		for _, condition := range s.Conditions {
			one.Conditions[condition.ID] = condition.Value
		}
		for _, member := range s.Cases() {
			one.Cases = append(one.Cases, member.Ref())
		}
		file.Setups = append(file.Setups, one)
	}
	for _, run := range c.Runs {
		for _, found := range run.Changes {
			file.Changes = append(file.Changes, change{found.A.Ref(), found.B.Ref(), found.Metric, found.Ratio.V, found.Verdict, found.Kind})
		}
	}
	for _, found := range c.Crossovers() {
		file.Crossovers = append(file.Crossovers, crossover{found.Axis, found.At, found.Losing.Ref(), found.Winning.Ref()})
	}
	return catalog.Encode(file)
}
