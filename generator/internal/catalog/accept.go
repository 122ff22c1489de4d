package catalog

import (
	"cmp"
	"slices"
	"strconv"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/null"
)

// Result is a check's verdict, or the reason why it has none. The zero Result is "not recorded".
type Result struct {
	Verdict Verdict
	Gap     Gap
	// Detail tells the terminal what was found, where the case's numbers do not.
	Detail string
	Culprits
}

// Culprits are the tasks, keys or requests that failed a check. It is zero where the check is not about single ones.
type Culprits struct {
	// Failed of the Of that were looked at did.
	Failed, Of int
	First      Offender
}

// Offender names a task, key or request. All of it may be published.
type Offender struct {
	File string
	Line int
	// TaskID and RequestID are "" unless the published copy of the file has them.
	TaskID, RequestID string
}

// finding returns the warning of a failed check.
func (c Culprits) finding(id CheckID) finding.Finding {
	f := finding.CheckFailed.About(string(id))
	if c.Failed == 0 {
		return f
	}
	f.File, f.Line = c.First.File, c.First.Line
	return f.With("count", c.Failed).With("of", c.Of).With("first", cmp.Or(c.First.TaskID, c.First.RequestID, f.Place()))
}

// PassIf returns a verdict.
func PassIf(ok bool) Result {
	if ok {
		return Result{Verdict: Pass}
	}
	return Result{Verdict: Fail}
}

// Exclusion returns the first failed check that keeps the case off the site, or "".
func (c *Case) Exclusion() Reason {
	for _, id := range CheckIDs {
		if id.Excludes() && c.Checks[id] == Fail {
			return Reason(id)
		}
	}
	return ""
}

func runChecks(c *Case, e Evidence) []finding.Finding {
	hit := expectsHit(c)
	results := map[CheckID]Result{
		CheckRequests: checkRequests(c, e),
		CheckZeroHit:  checkZeroHit(e, hit),
		CheckCleanup:  checkCleanup(c),
		CheckGets:     checkGets(e, hit),
		CheckMatch:    checkMatch(c, e),
	}
	if noTransfers(c, e) {
		results[CheckSource], results[CheckKeys] = Result{Gap: NotApplicable}, Result{Gap: NotApplicable}
	}
	c.Checks, c.Unchecked, c.Waivers = map[CheckID]Verdict{}, map[CheckID]Gap{}, map[CheckID]string{}
	var findings []finding.Finding
	for _, id := range CheckIDs {
		result := cmp.Or(results[id], e.Results[id], Result{Gap: NotRecorded})
		if reason, ok := e.Waivers[id]; ok && result.Verdict != Pass {
			result = Result{Verdict: Waived}
			c.Waivers[id] = reason
		}
		c.Checks[id] = result.Verdict
		switch result.Verdict {
		case "":
			c.Unchecked[id] = result.Gap
		case Fail:
			findings = append(findings, result.finding(id).Found("%s", cmp.Or(result.Detail, explainFailure(c, e, id))))
		}
	}
	return findings
}

// expectsHit reports whether the plan expects any of the prefix to come from the cache.
func expectsHit(c *Case) null.Bool {
	if expected := c.ExpectedTokens(); expected.Valid {
		return null.Of(expected.V > 0)
	}
	if nominal := c.Metrics.Get(NominalHitPct); nominal.Is(0) || nominal.Is(100) {
		return null.Of(nominal.V > 0)
	}
	return null.Bool{}
}

func checkRequests(c *Case, e Evidence) Result {
	succeeded, failed, planned := c.Metrics.Get(SuccessfulRequests), c.Metrics.Get(FailedRequests), c.Plan.Requests
	switch {
	case failed.V > 0, e.Measured[FailedRequests] > 0 && c.Provenance[FailedRequests] != Corrected:
		return PassIf(false)
	case planned.Valid && succeeded.Valid:
		if succeeded.V != float64(planned.V) && c.Provenance[SuccessfulRequests] == Derived {
			return Result{Gap: NotUnderstood} // our count of a list is not the lab's verdict
		}
		return PassIf(succeeded.V == float64(planned.V))
	case failed.Valid && !planned.Valid:
		return PassIf(true)
	}
	return Result{}
}

func checkZeroHit(e Evidence, hit null.Bool) Result {
	count, payload := e.stated(GetCount), e.stated(PayloadBytes)
	switch {
	case hit.Is(true):
		return Result{Gap: NotApplicable}
	case hit.Valid && (count.Valid || payload.Valid):
		return PassIf(count.V == 0 && payload.V == 0)
	}
	return Result{}
}

func checkCleanup(c *Case) Result {
	if remaining := c.Metrics.Get(CacheRemainingKeys); remaining.Valid {
		return PassIf(remaining.V == 0)
	}
	return Result{}
}

func checkGets(e Evidence, hit null.Bool) Result {
	traced, recorded := e.Measured.Get(GetCount), e.stated(GetCount)
	if !traced.Valid || !recorded.Valid && !hit.Valid {
		return Result{}
	}
	result := PassIf((!recorded.Valid || recorded == traced) && !hit.Is(traced.V == 0))
	switch {
	case result.Verdict == Pass:
	case hit.Is(false):
		result.Culprits = e.Gets
	default:
		result.Culprits = e.FailedGets
	}
	return result
}

func checkMatch(c *Case, e Evidence) Result {
	expected := c.Plan.ExpectedMatchedTokens
	low, high := c.Metrics.Get(MatchedTokensMin), c.Metrics.Get(MatchedTokensMax)
	if !expected.Valid || !low.Valid || !high.Valid {
		return Result{}
	}
	accepted := []int64{expected.V}
	if n := c.Plan.InputTokens; n.Valid && expected.V >= n.V-1 {
		accepted = c.FullMatches()
	}
	result := PassIf(slices.Contains(accepted, int64(low.V)) && slices.Contains(accepted, int64(high.V)))
	if result.Verdict == Pass || e.Matches == nil {
		return result
	}
	for id, matched := range e.Matches {
		result.Of++
		if slices.Contains(accepted, matched) {
			continue
		}
		if result.Failed++; result.Failed == 1 {
			result.First.RequestID = cmp.Or(id, "#"+strconv.Itoa(result.Of))
		}
	}
	return result
}
