package vocab

// A setting may stand in a block such as config, workload or metadata. A measurement may not.
const ofSettings = " ?setting ?condition ?metadata ?workload ?load ?serving ?" + oneWorker

// setting returns the field for a plan or a circumstance.
func setting(name string, holds Type, optional string, phrases ...string) *Field {
	return &Field{Name: name, Type: holds, Optional: optional + ofSettings, Phrases: phrases}
}

// The fields of a run.
var (
	SchemaVersion = &Field{Name: "schema_version"}
	RunID         = &Field{Name: "run_id"}
	Title         = setting("title", Text, "", "title")
	CreatedAt     = setting("created_at", Text, "?time", "created", "~start")
	CreatedBy     = &Field{Name: "created_by"}
	Timezone      = setting("timezone", Text, "?time ?clock", "timezone")

	ClientHost    = hostField("hosts.client", "client")
	WarmupHost    = hostField("hosts.warmup", "warmup|source")
	BenchmarkHost = hostField("hosts.benchmark", "benchmark|receiver|target")
	MasterHost    = hostField("hosts.master", "master")

	ModelName     = setting("model.name", Text, "", "model name", "model ?id")
	ModelRevision = setting("model.revision", Text, "", "model revision")
	Image         = setting("image", Text, "?container", "image", "image name")
	ScriptSHA256  = setting("script_sha256", Text, "", "script hash")
	Protocol      = setting("protocol", Text, "?transfer ?store ?cache", "protocol")

	NetworkLabel = setting("network.label", Text, "?declared ?bandwidth ?speed", "network|condition label", "~network|condition ?kind ?name")
	// NetworkGbps is the label as a number. A port's own speed is no label, so no phrase has "port" or "nominal".
	NetworkGbps     = setting("network_gbps", Integer, "?label ?speed", "~network|declared")
	NetworkSource   = setting("network.source", Text, "", "network|condition source ?declared ?label", "network|condition declared per")
	NetworkVerified = setting("network.verified", Flag, "?label", "network|condition verified")

	ClockOffsets = &Field{Name: "clock_offsets", Type: Mapping}
	Cases        = setting("cases", Mapping, "", "case|matrix|plan|group")
	// Beside a list such as "accepted", one of all attempts is not needed.
	Records = &Field{Name: "cases", Type: Mapping, Optional: "?done ?group ?verdict", Phrases: []string{"ok", ""}}
	Factors = &Field{Name: "factors", Type: Mapping}
)

// hostField returns the field for a part that a machine plays in a run. "client": "aiperf" names no host.
func hostField(name, part string) *Field {
	return setting(name, HostName, "?host ?address ?hostname ?name ?id ?role ?cache ?store", part+" host|hostname", "~"+part)
}

// The factors that files record outside "factors". Only a manifest's bare rtt_ms is a setting; elsewhere it may be a ping's.
var (
	RequestRate = setting("request_rate", Real, "?client ?target ?plan", "request ratio", "qps plan|target|setting|workload ?request")
	LinkFactors = []*Field{linkFactor("rtt_ms", "rtt"), linkFactor("loss_pct", "loss"), linkFactor("jitter_ms", "jitter")}
	Impaired    = setting("impairment.enabled", Flag, "?network", "impairment enabled|active")
	Unimpaired  = setting("impairment.disabled", Flag, "?network", "impairment disabled")
)

func linkFactor(name, concept string) *Field {
	const configured = "impairment|setting|target|declared|nominal"
	return setting(name, Real, "?network ?plan", concept+" "+configured, "~"+concept+" !result")
}

// The fields of a case's plan.
var (
	// A bare count of tokens may be a sum over all requests.
	InputTokens  = setting("input_tokens", Integer, "?plan ?each ?client", "input length", "input token each ?count", "~input token ?count", "isl")
	OutputTokens = setting("output_tokens", Integer, "?plan ?each ?new ?client",
		"output|generated length", "output token each ?count", "~output token ?count ?generated", "osl", "max token ?output ?generated ?count", "max output|generated length")
	Concurrency     = setting("concurrency", Integer, "?plan ?client ?request ?level", "concurrency", "concurrent ?count")
	MaxConcurrency  = setting("max_concurrency", Integer, "?plan ?client ?request", "max concurrency")
	Requests        = setting("requests", Integer, "?count ?client ?total", "request plan", "request ?tx")
	ExpectedMatched = setting("expected_matched_tokens", Integer, "?prefix ?cache ?store ?plan", "expected match|hit token")
	NominalHitPct   = setting("nominal_hit_pct", Real, "?cache ?plan ?prefix", "nominal ?hit", "~prefix ?target", "~plan|target|setting hit")
	Namespace       = setting("namespace", Text, "?cache ?store", "namespace")
	Role            = setting("role", Text, "", "role ?group", "~kind|group")
	IsControl       = setting("is_control", Flag, "", "control")
	RepeatOf        = setting("repeat_of", Text, "?id ?name", "repeatof !run")
	RepeatOfRun     = setting("repeat_of.run_id", Text, "?id ?name", "repeatof run")

	// These tell whether a length is that of every request.
	RangeRatio   = setting("range_ratio", Real, "", "workload ratio")
	InputTotal   = &Field{Name: "total_input_tokens", Type: Integer, Phrases: []string{"total input token ?count ?serving"}}
	OutputTotal  = &Field{Name: "total_output_tokens", Type: Integer, Phrases: []string{"total output|generated token ?count ?serving"}}
	GeneratedSum = &Field{Name: "completion_tokens", Type: Integer, Phrases: []string{"generated token ?count ?total ?serving"}}
)

// The fields that say which case a record is, and how it or a request ended.
var (
	CaseID  = setting("case_id", Text, "?name ?folder ?group ?label ?key ?output ?after ?ok", "id !run", "~?id")
	Attempt = &Field{Name: "attempt", Type: Integer}

	Accepted   = &Field{Name: "accepted", Type: Flag, Optional: ofOutcomes, Phrases: []string{"ok"}}
	Passed     = &Field{Name: "passed", Type: Flag, Optional: ofOutcomes, Phrases: []string{"ok"}}
	Finished   = &Field{Name: "finished", Type: Flag, Phrases: []string{"done|end"}}
	Verdict    = &Field{Name: "status", Optional: ofOutcomes, Phrases: []string{"verdict", "~result"}}
	Errors     = &Field{Name: "errors", Phrases: []string{"failed ?message ?kind ?check ?verdict ?each ?client !attempt"}}
	TimedOut   = &Field{Name: "timed_out", Phrases: []string{"timeout|discarded ?verdict"}}
	ExitCode   = &Field{Name: "exit_code", Phrases: []string{"code|http ?failed ?verdict"}}
	StopReason = &Field{Name: "finish_reason", Phrases: []string{"end message"}}
)

const ofOutcomes = "?verdict ?all ?check ?overall ?after"

// The other fields of the validation files and of cleanup.json.
var (
	SourceHosts = &Field{Name: "source_hosts", Type: HostName,
		Phrases: []string{"source|replica ?host ?address ?hostname ?actual ?sample ?check ?get ?cache ?store"}}
	RemainingKeys = &Field{Name: "remaining_keys", Type: Integer, Optional: "?count ?cache ?cleanup ?actual",
		Phrases: []string{"remaining key ?after ?store ?master", "~key after"}}
	CachedBefore = &Field{Name: "cached_before_warmup", Type: Integer, Optional: ofPrechecks, Phrases: []string{"before hit|match|visible", "preexisting"}}
	ColdBefore   = &Field{Name: "cold_before_warmup", Type: Flag, Optional: ofPrechecks, Phrases: []string{"before ok|verified ?miss", "~before miss"}}
)

const ofPrechecks = "?warmup ?key ?check ?cache ?store ?lookup ?actual ?count ?token ?all !benchmark"

// The fields of one request. In summary.json they are lists, or else the members of each object in RequestList.
var (
	RequestList = &Field{Name: "per_request", Type: Mapping,
		Phrases: []string{"?request ?each ?client ?sample ?latency ?ttft ?first ?lookup ?cache ?match ?token ?serving ?workload"}}
	RequestIDs = &Field{Name: "request_id", Phrases: []string{"request id ?each", "~id ?each"}}
	TTFTs      = &Field{Name: "ttft_s", Type: Real, Optional: ofRequests, Phrases: []string{"ttft"}}
	E2Es       = &Field{Name: "e2e_s", Type: Real, Optional: ofRequests, Phrases: []string{"e2e", "request latency", "~latency"}}
	Matched    = &Field{Name: "matched_tokens", Type: Integer, Optional: ofRequests + ofLookups + " ?count", Phrases: []string{"match|hit token"}}
	HitPct     = &Field{Name: "actual_hit_pct", Type: Real, Optional: ofRequests + ofLookups, Phrases: []string{"actual hit|match"}}

	IsWarmup     = &Field{Name: "is_warmup", Type: Flag, Phrases: []string{"warmup ?phase"}}
	IsMeasured   = &Field{Name: "is_measured", Type: Flag, Phrases: []string{"actual"}}
	RequestPhase = &Field{Name: "request_phase", Phrases: []string{"phase|kind|role ?name ?benchmark"}}
	RequestStart = &Field{Name: "request_start", Phrases: []string{"start|tx" + ofRequestTimes}}
	FirstToken   = &Field{Name: "request_first_token", Phrases: []string{"firsttoken" + ofRequestTimes}}
	RequestEnd   = &Field{Name: "request_end", Phrases: []string{"end|done" + ofRequestTimes}}
)

const (
	ofRequests     = "?request ?each ?client ?sample ?latency ?actual ?all ?serving"
	ofLookups      = " ?first ?lookup ?prefix ?cache ?store ?workload"
	ofRequestTimes = " ?time ?aligned ?ns ?ms ?s"
)

// The fields of one host, wherever a file has an entry for each.
var (
	Hostname = &Field{Name: "hostname"}
	// OwnHost is the member by which an object says which host it is about.
	OwnHost = &Field{Name: "host", Phrases: []string{"host|hostname|address|name|id"}}
	// A host's entry may be nothing but its part, as in "nodes": {"40": "warmup"}.
	HostRole      = setting("host_role", Text, "?host", "role|host")
	OffsetNS      = setting("offset_ns", Integer, "?clock ?host ?hostname", "offset")
	UncertaintyNS = setting("uncertainty_ns", Integer, "?clock ?offset ?host", "uncertainty", "clock|offset failed")

	HostCounters = &Field{Name: "hosts", Type: Mapping, Phrases: []string{"?host"}}
	TxTotal      = counter("tx", "tx npu|mac", "tx npu delta cumulative", "~tx", "~tx delta cumulative")
	RxTotal      = counter("rx", "rx npu|mac", "rx npu delta cumulative", "~rx", "~rx delta cumulative")
	TxOfAPort    = counter("tx", "tx npu|port|perport index", "tx npu|port|perport index delta cumulative")
	RxOfAPort    = counter("rx", "rx npu|port|perport index", "rx npu|port|perport index delta cumulative")
)

// counter returns a field for what a host's NPU ports sent or received. A cumulative counter is no amount, but its growth is.
func counter(direction string, phrases ...string) *Field {
	return &Field{Name: direction + "_bytes", Type: Integer, Optional: "?host ?npu ?port ?mac ?traffic ?total ?delta ?count ?all", Phrases: phrases}
}

var (
	plan = []*Field{
		InputTokens, Concurrency, MaxConcurrency, Requests, OutputTokens, ExpectedMatched, Namespace, Role, RepeatOf, NominalHitPct,
	}
	besidePlan = append([]*Field{IsControl, RepeatOfRun, RangeRatio, RequestRate, Impaired, Unimpaired, NetworkLabel, ModelName}, LinkFactors...)
	clock      = []*Field{ClockOffsets, Hostname, OffsetNS, UncertaintyNS}
	perRequest = []*Field{RequestIDs, TTFTs, E2Es, Matched, HitPct, Errors}
	outcome    = []*Field{Verdict, Errors, TimedOut, ExitCode}
	ofOutcome  = []*Field{Passed, Finished, Verdict, TimedOut, ExitCode, StopReason, IsWarmup, RequestPhase}
	conditions = []*Field{
		ClientHost, WarmupHost, BenchmarkHost, MasterHost, ModelName, ModelRevision, Image, ScriptSHA256, Protocol,
		NetworkLabel, NetworkSource, NetworkVerified,
	}
)

// The run's files have two levels: the top, and an entry for each case.
var (
	Manifest = declare("manifest.json", []*Field{SchemaVersion, RunID, Title, CreatedAt, CreatedBy, Timezone}, conditions,
		clock, []*Field{Cases, Role, RepeatOf, Factors}).
		inferring(NetworkGbps, HostRole).inferring(plan...).inferring(besidePlan...)
	PlanEntry    = declare(Manifest.Name, []*Field{CaseID}, plan).about("plan").inferring(besidePlan...)
	SuiteResults = declare("suite_results.json", []*Field{Records})
	SuiteRecord  = declare(SuiteResults.Name, []*Field{CaseID, Attempt, Accepted, Verdict}, plan, getMetrics, requestMetrics).
			inferring(Errors, TimedOut, ExitCode, GeneratedSum).borrowing(besidePlan...)
)

// The JSON files of a case.
var (
	RunMetadata = declare("run_metadata.json", plan, clock).about("plan").
			borrowing(besidePlan...).inferring(NetworkGbps, HostRole).inferring(conditions...)
	Summary = declare("summary.json", plan, getMetrics, requestMetrics, []*Field{RequestList}, perRequest).
		borrowing(besidePlan...).inferring(NetworkLabel, InputTotal, OutputTotal, GeneratedSum).inferring(ofOutcome...)
	TransferTiming = declare("kv_transfer_timing.json", getMetrics).about("get").
			borrowing(requestMetrics...).borrowing(RequestList, Matched)
	TrafficSummary   = declare("traffic_summary.json", []*Field{HostCounters, TxTotal, RxTotal}).inferring(TxOfAPort, RxOfAPort)
	WarmupValidation = declare("warmup_validation.json", []*Field{Passed}).inferring(outcome...).inferring(CachedBefore, ColdBefore)
	StoreValidation  = declare("benchmark_store_validation.json", []*Field{Passed, SourceHosts}).
				inferring(outcome...).borrowing(getMetrics...).borrowing(requestMetrics...).borrowing(RequestList, Matched)
	Cleanup = declare("cleanup.json", []*Field{RemainingKeys}).about("key")
)

// CaseDocuments lists the JSON files that are read in a case's folder. Of two that have a field, the earlier is preferred.
// To read another, add it here, as declare("client.json", requestMetrics).
var CaseDocuments = []*Schema{RunMetadata, Summary, TransferTiming, TrafficSummary, WarmupValidation, StoreValidation, Cleanup}

// Request is one object in a list of requests.
var Request = func() *Schema {
	request := NewSchema(Summary.Name, perRequest).inferring(ofOutcome...).inferring(IsMeasured, RequestStart, FirstToken, RequestEnd)
	request.harmless = append([]string{"request", "metadata"}, harmlessInRows...)
	return request
}()
