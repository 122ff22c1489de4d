package catalog

import (
	"fmt"
	"strconv"

	"mkcatalog/generator/internal/null"
)

// explainFailure gives the terminal the numbers behind a failed check.
func explainFailure(c *Case, e Evidence, id CheckID) string {
	metric := func(id MetricID) string { return count(c.Metrics.Get(id)) }
	planned := func(n null.Int) string { return count(null.AsFloat(n)) }
	switch id {
	case CheckWarmup:
		return "warmup_validation.json says that the warm-up did not pass"
	case CheckStore:
		return "benchmark_store_validation.json says that the store did not pass"
	case CheckRequests:
		return fmt.Sprintf("requests planned: %s, successful: %s, failed: %s",
			planned(c.Plan.Requests), metric(SuccessfulRequests), metric(FailedRequests))
	case CheckZeroHit:
		return fmt.Sprintf("no hit is expected, but get_count is %s and payload_bytes is %s", metric(GetCount), metric(PayloadBytes))
	case CheckCleanup:
		return "keys left in the cache: " + metric(CacheRemainingKeys)
	case CheckGets:
		return fmt.Sprintf("successful GETs in kv_tasks.csv: %s, recorded: %s, nominal_hit_pct: %s",
			count(e.Measured.Get(GetCount)), count(e.stated(GetCount)), metric(NominalHitPct))
	case CheckMatch:
		return fmt.Sprintf("tokens expected to match: %s, matched: %s to %s",
			planned(c.Plan.ExpectedMatchedTokens), metric(MatchedTokensMin), metric(MatchedTokensMax))
	}
	return ""
}

func count(v null.Float) string {
	if !v.Valid {
		return "not recorded"
	}
	return strconv.FormatFloat(v.V, 'f', -1, 64)
}
