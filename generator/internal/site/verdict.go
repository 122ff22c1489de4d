package site

import "mkcatalog/generator/internal/catalog"

// verdictView is how a run stands against its plan, as Home and the run's page show it.
type verdictView struct {
	// State is the end of the locale key "status.<State>", and Tone the badge's class.
	State, Tone string
	// Published counts each entry of the plan once, and Percent is its share of the plan.
	Published, Percent int64
	// Excluded, Retried and Withdrawn count the attempts that are not on the site.
	Excluded, Retried, Withdrawn int
}

// Verdict sums up the verdict that the catalog records. It decides nothing itself.
func (s runSummary) Verdict() verdictView {
	run := s.Run
	v := verdictView{State: run.Status, Tone: run.Status, Published: run.Fulfilled.V}
	switch {
	case run.Withdrawn:
		v.State, v.Tone = "withdrawn", ""
	case run.Accepted.Is(true):
		v.State = "accepted"
	case run.Accepted.Is(false):
		v.State, v.Tone = "not_accepted", "fail"
	}
	if run.Planned.V > 0 {
		v.Percent = 100 * v.Published / run.Planned.V
	} else {
		v.Published = int64(len(where(run.Cases, func(e catalog.Entry) bool { return !e.ReplacedBy.Valid })))
	}
	for _, e := range run.Excluded {
		switch {
		case e.ReplacedBy.Valid:
			v.Retried++
		case e.Reason == catalog.Withdrawn:
			v.Withdrawn++
		default:
			v.Excluded++
		}
	}
	return v
}
