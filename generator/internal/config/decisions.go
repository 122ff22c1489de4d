package config

// The kinds of entry by which the lab overrules its raw results, as messages name them.
const (
	Corrections = "corrections"
	Redactions  = "redactions"
	Waivers     = "waivers"
	Withdrawals = "withdrawals"
)

// Decisions returns the kinds that the configuration has, sorted.
func (c *Config) Decisions() []string {
	has := map[string]bool{Redactions: len(c.Redact) > 0}
	for _, run := range c.Runs {
		has[Withdrawals] = has[Withdrawals] || run.Withdrawn != nil
		has[Corrections] = has[Corrections] || run.Correct != nil
		has[Waivers] = has[Waivers] || len(run.Waive) > 0
		for _, one := range run.Cases {
			has[Corrections] = has[Corrections] || one.Correct != nil
			has[Waivers] = has[Waivers] || len(one.Waive) > 0
			has[Withdrawals] = has[Withdrawals] || one.Withdrawn != nil
		}
	}
	decisions := []string{}
	for decision, present := range sorted(has) {
		if present {
			decisions = append(decisions, decision)
		}
	}
	return decisions
}
