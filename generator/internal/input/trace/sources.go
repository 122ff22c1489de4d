package trace

import (
	"fmt"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/sample"
	"mkcatalog/generator/internal/text/number"
)

// tell counts the current row for a check, and names it if it is the first to fail.
func (s *Sheet) tell(c *catalog.Culprits, failed bool, task sample.Task) {
	c.Of++
	if failed && c.Failed == 0 {
		c.First = catalog.Offender{File: s.binding.File.Name, Line: s.row.Line, TaskID: task.ID, RequestID: task.RequestID}
	}
	if failed {
		c.Failed++
	}
}

// published takes out the ids that the published copy lacks. Call it once every row has been read.
func (s *Sheet) published(c catalog.Culprits) catalog.Culprits {
	if !s.publishes(vocab.TaskID) || len(c.First.TaskID) > sample.MaxIDBytes {
		c.First.TaskID = ""
	}
	if !s.publishes(vocab.RequestID) || len(c.First.RequestID) > sample.MaxIDBytes {
		c.First.RequestID = ""
	}
	return c
}

// sourceCheck checks that each GET ran on the planned receiver, and came from another host, which is the warm-up's.
type sourceCheck struct {
	*Sheet
	source, host *column
	// needsAll is set if every successful GET must name its source. A file of keys may name only a sample.
	needsAll bool

	culprits catalog.Culprits
	// why describes the first GET that fails.
	why                     string
	named, unnamed, unknown bool
}

// add takes the current row, which is a GET or a key that was read.
func (c *sourceCheck) add(task sample.Task) {
	plan, ran, from := c.opts.Planned, c.hosts.lookup(c.cell(c.host)), &host{}
	if number.IsMissing(c.cell(c.source)) {
		c.unnamed = c.unnamed || !task.Failed // a GET that failed may have found no replica
	} else {
		c.named, from = true, c.Sheet.host(c.source)
	}
	var why string
	switch {
	case c.differs(ran, plan.Benchmark):
		why = "ran on host %[1]s, but the planned receiver is %[3]s"
	case c.differs(from, plan.Warmup):
		why = "came from host %[2]s, but the warm-up host is %[4]s"
	case ran.id != "" && (ran.id == from.id || plan.Warmup.Is(ran.id)):
		why = "ran on host %[1]s, which held the KV itself"
	}
	if why != "" && c.why == "" {
		c.why = fmt.Sprintf("the GET on line %d of %s ", c.row.Line, c.binding.File.Name) + fmt.Sprintf(why, ran.id, from.id, plan.Benchmark.V, plan.Warmup.V)
	}
	c.tell(&c.culprits, why != "", task)
}

// differs reports whether a host is known not to be the planned one. It notes where the names leave that open.
func (c *sourceCheck) differs(h *host, planned null.String) bool {
	if h.id == "" || !planned.Valid || h.id == planned.V {
		return false
	}
	known := h.understood && c.hosts.lookup([]byte(planned.V)).understood
	c.unknown = c.unknown || !known
	return known
}

func (c *sourceCheck) verdict() catalog.Result {
	switch {
	case c.why != "":
		return catalog.Result{Verdict: catalog.Fail, Detail: c.why, Culprits: c.published(c.culprits)}
	case !c.opts.Planned.Warmup.Valid, c.culprits.Of == 0:
	case c.unknown && c.named, c.named && !c.complete():
		return notUnderstood
	case c.needsAll && !c.unnamed, !c.needsAll && c.named:
		return catalog.PassIf(true)
	}
	return catalog.Result{}
}
