package catalog

// Agrees reports whether two records of a metric are the same, but for rounding.
func (r Reading) Agrees(other Reading, metric Metric) bool {
	return !differ(metric, r.Value, other.Value, max(r.Rounding, other.Rounding))
}
