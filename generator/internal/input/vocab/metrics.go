package vocab

// The metrics that a file may record. Each has the name of its row in the catalog's table of metrics.
var (
	payloadBytes = getMetric("payload_bytes", Integer,
		"payload|get ok|effective ?payload", "payload ?network", "~get|transfer ?operation !size", "~get|transfer total size")
	effectiveGbps = getMetric("effective_gbps", Real, "effective ?window ?payload ?network")

	successfulRequests = requestMetric("successful_requests", Integer, "?count ?total ?verdict ?workload ?load",
		"request ok", "request done", "request count mean benchmark", "~ok count !attempt|case|run", "~done !attempt|case|run")
	failedRequests = requestMetric("failed_requests", Integer, "?count ?total ?verdict ?workload ?load",
		"request failed ?mean", "~failed count|benchmark|serving !attempt|case|run")

	getMetrics = []*Field{
		payloadBytes,
		getMetric("get_count", Integer, "get ok ?count ?task ?operation", "get count ?task ?operation", "~get ?task"),
		getMetric("get_window_s", Real, "get window ?network", "transfer window"),
		effectiveGbps,
		getMetric("get_active_union_s", Real, "union ?active", "~get|transfer active"),
		getMetric("get_active_gbps", Real, "union ?active", "~get|transfer active"),
	}
	requestMetrics = []*Field{
		requestMetric("matched_tokens_min", Integer, ofLookups, "match|hit token min", "~match min"),
		requestMetric("matched_tokens_max", Integer, ofLookups, "match|hit token max ?largest", "~match max ?largest"),
		requestMetric("actual_hit_pct_min", Real, ofLookups, "~hit|match min"),
		requestMetric("actual_hit_pct_max", Real, ofLookups, "~hit|match max ?largest"),
		requestMetric("ttft_mean_s", Real, "?latency ?ok", "ttft|firsttoken mean"),
		requestMetric("ttft_median_s", Real, "?latency ?ok", "ttft|firsttoken median"),
		requestMetric("ttft_p95_s", Real, "?latency ?ok", "ttft|firsttoken p95"),
		requestMetric("ttft_p99_s", Real, "?latency ?ok", "ttft|firsttoken p99"),
		requestMetric("e2e_mean_s", Real, "?latency ?ok", "e2e mean", "~request latency mean", "~latency mean"),
		successfulRequests,
		failedRequests,
		requestMetric("cache_remaining_keys", Integer, "?count ?cache ?store ?cleanup ?after", "remaining key"),
	}
)

func getMetric(name string, holds Type, phrases ...string) *Field {
	return &Field{Name: name, Type: holds, Phrases: phrases, Optional: "?actual ?overall ?phase ?total ?cache ?store ?load ?get ?transfer ?speed ?serving"}
}

func requestMetric(name string, holds Type, optional string, phrases ...string) *Field {
	return &Field{Name: name, Type: holds, Phrases: phrases, Optional: optional + " ?actual ?overall ?phase ?request ?each ?client ?serving"}
}

// Metrics holds the fields of those metrics by name.
var Metrics = func() map[string]*Field {
	fields := map[string]*Field{NominalHitPct.Name: NominalHitPct}
	for _, field := range append(getMetrics, requestMetrics...) {
		fields[field.Name] = field
	}
	return fields
}()
