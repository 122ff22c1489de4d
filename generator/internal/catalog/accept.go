package catalog

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/null"
)

// Result is a check's verdict, or the reason why it has none. The zero Result is "not recorded".
type Result struct {
	Verdict Verdict
	Gap     Gap
	// Detail tells the terminal what was found.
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

// PassIf returns a verdict.
func PassIf(ok bool) Result {
	if ok {
		return Result{Verdict: Pass}
	}
	return Result{Verdict: Fail}
}

// passOr returns a verdict, and for a failure the numbers behind it.
func passOr(ok bool, format string, values ...null.Float) Result {
	result, numbers := PassIf(ok), []any{}
	for _, v := range values {
		numbers = append(numbers, count(v))
	}
	result.Detail = fmt.Sprintf(format, numbers...)
	return result
}

func count(v null.Float) string {
	if !v.Valid {
		return "not recorded"
	}
	return strconv.FormatFloat(v.V, 'f', -1, 64)
}

// validationFailures explains the checks that a validation file settles alone.
var validationFailures = map[CheckID]string{
	CheckWarmup: "warmup_validation.json says that the warm-up did not pass",
	CheckStore:  "benchmark_store_validation.json says that the store did not pass",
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
		CheckGets:     checkGets(c, e, hit),
		CheckMatch:    checkMatch(c, e),
	}
	if remaining := c.Metrics.Get(CacheRemainingKeys); remaining.Valid {
		results[CheckCleanup] = passOr(remaining.V == 0, "keys left in the cache: %s", remaining)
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
			f := finding.CheckFailed.About(string(id)).Found("%s", cmp.Or(result.Detail, validationFailures[id]))
			if first := result.First; result.Failed > 0 {
				f.File, f.Line = first.File, first.Line
				f = f.With("count", result.Failed).With("of", result.Of).With("first", cmp.Or(first.TaskID, first.RequestID, f.Place()))
			}
			findings = append(findings, f)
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
	succeeded, failed, planned := c.Metrics.Get(SuccessfulRequests), c.Metrics.Get(FailedRequests), null.AsFloat(c.Plan.Requests)
	someFailed := failed.V > 0 || e.Measured[FailedRequests] > 0 && c.Provenance[FailedRequests] != Corrected
	switch {
	case someFailed:
	case planned.Valid && !succeeded.Valid, !planned.Valid && !failed.Valid:
		return Result{}
	case planned.Valid && succeeded != planned && c.Provenance[SuccessfulRequests] == Derived:
		return Result{Gap: NotUnderstood} // our count of a list is not the lab's verdict
	}
	return passOr(!someFailed && (!planned.Valid || succeeded == planned), "requests planned: %s, successful: %s, failed: %s", planned, succeeded, failed)
}

func checkZeroHit(e Evidence, hit null.Bool) Result {
	gets, payload := e.stated(GetCount), e.stated(PayloadBytes)
	switch {
	case hit.Is(true):
		return Result{Gap: NotApplicable}
	case hit.Valid && (gets.Valid || payload.Valid):
		return passOr(gets.V == 0 && payload.V == 0, "no hit is expected, but get_count is %s and payload_bytes is %s", gets, payload)
	}
	return Result{}
}

func checkGets(c *Case, e Evidence, hit null.Bool) Result {
	traced, recorded := e.Measured.Get(GetCount), e.stated(GetCount)
	if !traced.Valid || !recorded.Valid && !hit.Valid {
		return Result{}
	}
	result := passOr((!recorded.Valid || recorded == traced) && !hit.Is(traced.V == 0),
		"successful GETs in kv_tasks.csv: %s, recorded: %s, nominal_hit_pct: %s", traced, recorded, c.Metrics.Get(NominalHitPct))
	result.Culprits = e.FailedGets
	if hit.Is(false) {
		result.Culprits = e.Gets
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
	result := passOr(slices.Contains(accepted, int64(low.V)) && slices.Contains(accepted, int64(high.V)),
		"tokens expected to match: %s, matched: %s to %s", null.AsFloat(expected), low, high)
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
