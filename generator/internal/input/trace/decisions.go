package trace

import "slices"

// Decisions are what a reader took for granted where the files do not say. `check` states them.
type Decisions struct {
	Clocks []ClockDecision
	// Others are sentences without their subject, such as "leaving bond0 out".
	Others []string
}

// ClockDecision says what was done with wall-clock times in a file.
type ClockDecision struct {
	File string
	// Host's OffsetNS was subtracted. Without a Host, the times were used as they are.
	Host     string
	OffsetNS int64
	// Settled is set if the column's name or `clocks:` says which clock the times are on.
	Settled bool
}

// Add takes in the decisions about another file.
func (d *Decisions) Add(other Decisions) {
	d.Clocks, d.Others = append(d.Clocks, other.Clocks...), append(d.Others, other.Others...)
}

func (s *Sheet) decide(sentence string) { s.decisions.Others = append(s.decisions.Others, sentence) }

// noteClock records what is done with a host's wall-clock times in a column. An offset of 0 changes nothing, and needs no word.
func (s *Sheet) noteClock(c *column, h *host) {
	decision := ClockDecision{File: s.binding.File.Name, Settled: c.aligned || s.opts.Clocks != "" || s.binding.SaysLocal(c.Column)}
	if !c.aligned {
		decision.Host, decision.OffsetNS = h.id, int64(h.offset.V)
	}
	if (c.aligned || decision.OffsetNS != 0) && !slices.Contains(s.decisions.Clocks, decision) {
		s.decisions.Clocks = append(s.decisions.Clocks, decision)
	}
}
