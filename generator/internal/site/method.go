package site

import "mkcatalog/generator/internal/catalog"

type methodView struct {
	page
	Terms, Rules []string
	Metrics      []catalog.Metric
	Checks       []catalog.CheckID
	Reasons      []catalog.Reason
}

// Method returns the page that explains the terms, the metrics and the checks.
func (s *Site) Method() ([]Output, error) {
	method := &methodView{
		page: s.newPage("method", "method"), Metrics: catalog.AllMetrics(), Checks: catalog.CheckIDs, Reasons: catalog.Reasons,
		Terms: []string{"run", "size", "prefix", "operations", "ttft", "network", "roles", "mac", "clocks", "revision"},
		Rules: []string{"missing", "bandwidths", "pooling", "setup", "previous", "baseline", "noise", "verdict", "sweep", "provenance"},
	}
	method.setSections([]section{{"terms", always}, {"metrics", always}, {"rules", always}, {"checks", always}, {"doubts", always}, {"reasons", always}})
	return method.render("method.html", method)
}
