package pipeline

import (
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/timeline"
)

// portEvidence gathers what the port counters say, for the cross-checks. They are in two files:
// traffic_rates.csv, which the timeline sums up, and traffic_summary.json, which has no times.
func portEvidence(record *catalog.Case, receiver string, series *timeline.Timeline) catalog.PortEvidence {
	evidence := catalog.PortEvidence{SpanS: series.PortSpan()}
	sampled, gaps := series.Received(receiver)
	total := null.AsFloat(record.MACBytes[receiver].Rx)
	switch {
	case gaps: // the total comes from the same counters, and may miss the same time
	case total.Valid, sampled.Valid && series.GetWindow.Valid:
		evidence.ReceivedBytes = null.Of(max(total.V, sampled.V))
	}
	return evidence
}
