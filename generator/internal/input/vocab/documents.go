package vocab

import "mkcatalog/generator/internal/catalog"

// The fields of a run.
var (
	RunID     = &Field{Name: "run_id", Also: []string{"suite"}}
	Title     = &Field{Name: "title", Phrases: []string{"title"}}
	CreatedAt = &Field{Name: "created_at", Phrases: []string{"created ?time", "~start ?time"}}
	CreatedBy = &Field{Name: "created_by"}
	Timezone  = &Field{Name: "timezone", Phrases: []string{"timezone"}}

	ClientHost    = hostField("hosts.client", "client")
	WarmupHost    = hostField("hosts.warmup", "warmup|source")
	BenchmarkHost = hostField("hosts.benchmark", "benchmark|receiver|target")
	MasterHost    = hostField("hosts.master", "master")

	ModelName     = &Field{Name: "model.name", Also: []string{"model"}, Phrases: []string{"model name", "model ?id"}}
	ModelRevision = &Field{Name: "model.revision", Also: []string{"model_revision"}, Phrases: []string{"model revision"}}
	Image         = &Field{Name: "image", Phrases: []string{"image ?container", "image name ?container"}}
	ScriptSHA256  = &Field{Name: "script_sha256", Phrases: []string{"script hash"}}
	Protocol      = &Field{Name: "protocol", Phrases: []string{"protocol ?transfer"}}

	NetworkLabel = &Field{Name: "network.label", Also: []string{"network"}, Optional: "?declared ?bandwidth",
		Phrases: []string{"network|condition label", "network|condition ?kind ?name"}}
	// NetworkGbps is the label as a number. A port's own speed is no label, so no phrase has "port" or "nominal".
	NetworkGbps     = &Field{Name: "network_gbps", Type: Integer, Phrases: []string{"~network|declared ?label"}}
	NetworkSource   = &Field{Name: "network.source", Phrases: []string{"network|condition source ?declared ?label", "network|condition declared per"}}
	NetworkVerified = &Field{Name: "network.verified", Type: Flag, Phrases: []string{"network|condition verified ?label"}}

	ClockOffsets  = &Field{Name: "clock_offsets", Type: Mapping}
	Cases         = &Field{Name: "cases", Type: Mapping, Phrases: []string{"case|matrix|plan|group"}, Hints: []string{"matrix", "plan", "groups"}}
	Records       = &Field{Name: "cases", Type: Mapping, Also: []string{"results"}, Phrases: []string{"?ok ?done ?group ?verdict"}}
	Factors       = &Field{Name: "factors", Type: Mapping}
	schemaVersion = &Field{Name: "schema_version"}
)

// hostField returns the field for a part that a machine plays in a run.
func hostField(name, part string) *Field {
	return &Field{Name: name, Type: HostName, Phrases: []string{part + " ?host ?address ?hostname ?name ?id ?role ?cache"}}
}

// The fields of a case.
var (
	CaseID = &Field{Name: "case_id", Also: []string{"case", "name"}, Hints: []string{"id", "dir", "folder"},
		Phrases: []string{"?id ?name ?folder ?group ?label ?key ?output ?after ?ok"}}
	InputTokens = &Field{Name: "input_tokens", Type: Integer, Optional: "?count ?plan ?each",
		Phrases: []string{"input token|length", "isl"}}
	// In SGLang's results, "concurrency" is a measured mean. In vLLM's, "max_concurrent_requests" is a measured peak.
	Concurrency = &Field{Name: "concurrency", Type: Integer, Also: []string{"max_concurrency"}, Preferred: "max_concurrency",
		Optional: "?plan ?client ?request ?level", Phrases: []string{"concurrency max", "concurrency", "concurrent ?count"}}
	Requests = &Field{Name: "requests", Type: Integer, Optional: "?count ?client",
		Phrases: []string{"request plan ?total", "request ?total ?tx"}}
	OutputTokens = &Field{Name: "output_tokens", Type: Integer, Optional: "?count ?plan ?each ?new",
		Phrases: []string{"output token|length ?max", "max token ?generated", "generated length ?max", "osl"}}
	ExpectedMatched = &Field{Name: "expected_matched_tokens", Type: Integer, Phrases: []string{"expected match|hit token ?prefix ?cache ?plan"}}
	Namespace       = &Field{Name: "namespace", Phrases: []string{"namespace ?cache"}}
	Role            = &Field{Name: "role", Phrases: []string{"~role ?group", "~kind|group"}}
	IsControl       = &Field{Name: "is_control", Type: Flag, Phrases: []string{"~control"}}
	RepeatOf        = &Field{Name: "repeat_of", Phrases: []string{"repeatof ?id ?name"}}

	Attempt      = &Field{Name: "attempt", Type: Integer}
	Accepted     = &Field{Name: "accepted", Type: Flag, Phrases: []string{"ok|verdict|result ?all ?check ?after"}}
	RecordStatus = &Field{Name: "status"}
	Rejected     = &Field{Name: "rejected", Type: Flag, Phrases: []string{"~failed|timeout ?verdict ?time"}}
	ExitCode     = &Field{Name: "exit_code", Phrases: []string{"~code ?verdict"}}

	Passed = &Field{Name: "passed", Type: Flag, Also: []string{"ok", "valid", "success"}, Hints: []string{"pass", "ok", "valid", "result", "status"},
		Phrases: []string{"~ok|verdict|result ?all ?check ?overall"}}
	SourceHosts = &Field{Name: "source_hosts", Type: HostName,
		Phrases: []string{"~source|replica ?host ?address ?hostname ?actual ?sample ?check ?get ?cache"}}
	RemainingKeys = &Field{Name: "remaining_keys", Type: Integer, Hints: []string{"remain", "left"}, Optional: "?count ?cache ?cleanup ?actual",
		Phrases: []string{"remaining key ?after", "~key after"}}
	HostCounters = &Field{Name: "hosts", Type: Mapping}
)

// The fields of one request. In summary.json they are lists, or else the members of each object in RequestList.
var (
	RequestList = &Field{Name: "per_request", Type: Mapping,
		Phrases: []string{"?request ?each ?client ?sample ?latency ?ttft ?first ?lookup ?cache ?match ?token"}}
	RequestIDs = &Field{Name: "request_id", Also: []string{"request_ids"}, Phrases: []string{"request id ?each", "~id ?each"}}
	TTFTs      = &Field{Name: "ttft_s", Type: Real, Also: []string{"ttfts", "ttft_ms"}, Optional: ofRequests, Phrases: []string{"ttft"}}
	E2Es       = &Field{Name: "e2e_s", Type: Real, Also: []string{"e2els"}, Optional: ofRequests, Phrases: []string{"e2e", "request latency", "~latency"}}
	Matched    = &Field{Name: "matched_tokens", Type: Integer, Optional: ofRequests + " ?first ?lookup ?prefix ?cache ?count",
		Phrases: []string{"match|hit token"}}
	HitPct = &Field{Name: "actual_hit_pct", Type: Real, Optional: ofRequests + " ?prefix ?cache", Phrases: []string{"actual hit|match"}}

	RequestErrors  = &Field{Name: "errors", Phrases: []string{"~failed|timeout ?request ?each"}}
	RequestOutcome = &Field{Name: "request_status", Phrases: []string{"~ok|verdict|http ?code ?request"}}
	RequestPhase   = &Field{Name: "request_phase", Phrases: []string{"~phase|kind|warmup"}}
	RequestStart   = &Field{Name: "request_start", Phrases: []string{"~start|tx ?time ?request ?aligned ?ns ?ms ?s"}}
	FirstToken     = &Field{Name: "request_first_token", Phrases: []string{"~firsttoken ?time ?aligned ?ns ?ms ?s"}}
	RequestEnd     = &Field{Name: "request_end", Phrases: []string{"~end|done ?time ?request ?aligned ?ns ?ms ?s"}}
)

const ofRequests = "?request ?each ?client ?sample ?latency ?actual ?all"

// The fields of one host, wherever a file has an entry for each.
var (
	Hostname = &Field{Name: "hostname"}
	// OwnHost is the member by which an object says which host it is about.
	OwnHost       = &Field{Name: "host", Phrases: []string{"host|hostname|address|name|id"}}
	HostRole      = &Field{Name: "host_role", Phrases: []string{"role ?host"}}
	OffsetNS      = &Field{Name: "offset_ns", Type: Integer, Phrases: []string{"offset ?clock ?host ?hostname"}}
	UncertaintyNS = &Field{Name: "uncertainty_ns", Type: Integer, Phrases: []string{"uncertainty ?clock ?offset ?host", "clock|offset failed ?host"}}
	TxTotal       = counterField("tx_bytes", "mac_tx_total_oct_num", "tx")
	RxTotal       = counterField("rx_bytes", "mac_rx_total_oct_num", "rx")
)

// counterField returns the field for what a host's NPU ports sent or received. Its second phrase is for a single port.
func counterField(name, hccnName, direction string) *Field {
	return &Field{
		Name: name, Type: Integer, Also: []string{hccnName}, Optional: "?host ?npu ?port ?mac ?traffic ?total ?delta ?count ?per ?all",
		Phrases: []string{direction + " npu", direction + " npu|port index", direction},
	}
}

// Metrics holds the field of every metric, made from its row of the table of metrics.
var Metrics = func() map[catalog.MetricID]*Field {
	fields := map[catalog.MetricID]*Field{}
	for _, metric := range catalog.MetricTable {
		field := &Field{Name: string(metric.ID), Type: Real, Also: metric.Also, Phrases: metric.Phrases, Hints: metric.Hints}
		field.Optional = optionalIn[metric.RecordedIn]
		if metric.Unit.Whole() {
			field.Type = Integer
		}
		fields[metric.ID] = field
	}
	return fields
}()

// optionalIn holds the concepts that the name of any metric of a group may hold.
var optionalIn = map[catalog.Records]string{
	catalog.PlanRecords:     "?cache ?plan",
	catalog.TransferRecords: "?actual ?overall ?phase ?total ?cache ?get ?transfer",
	catalog.SummaryRecords:  "?actual ?overall ?phase ?request ?each ?client",
}

func metricsRecordedIn(records catalog.Records) []*Field {
	var fields []*Field
	for _, metric := range catalog.MetricTable {
		if metric.RecordedIn == records {
			fields = append(fields, Metrics[metric.ID])
		}
	}
	return fields
}

var (
	nominal        = metricsRecordedIn(catalog.PlanRecords)
	plan           = []*Field{InputTokens, Concurrency, Requests, OutputTokens, ExpectedMatched, Namespace, Role, RepeatOf}
	getMetrics     = metricsRecordedIn(catalog.TransferRecords)
	requestMetrics = metricsRecordedIn(catalog.SummaryRecords)
	clock          = []*Field{Hostname, OffsetNS, UncertaintyNS}
	perRequest     = []*Field{RequestIDs, TTFTs, E2Es, Matched, HitPct, RequestErrors}
	conditions     = []*Field{
		ClientHost, WarmupHost, BenchmarkHost, MasterHost, ModelName, ModelRevision, Image, ScriptSHA256, Protocol,
		NetworkLabel, NetworkSource, NetworkVerified,
	}
)

// The run's files have two levels: the top, and an entry for each case.
var (
	Manifest = declare("manifest.json", []*Field{schemaVersion, RunID, Title, CreatedAt, CreatedBy, Timezone}, conditions,
		[]*Field{ClockOffsets}, clock, []*Field{Cases, Role, RepeatOf, Factors}).
		inferring(NetworkGbps, HostRole, IsControl).borrowing(InputTokens, OutputTokens)
	PlanEntry    = declare(Manifest.Name, []*Field{CaseID}, plan, nominal).about("plan").inferring(IsControl).borrowing(NetworkLabel)
	SuiteResults = declare("suite_results.json", []*Field{Records})
	SuiteRecord  = declare(SuiteResults.Name, []*Field{CaseID, Attempt, Accepted, RecordStatus}, plan, nominal, getMetrics, requestMetrics).
			inferring(IsControl, Rejected, ExitCode)
)

// The JSON files of a case.
var (
	RunMetadata = declare("run_metadata.json", plan, nominal, []*Field{ClockOffsets}, clock).about("plan").
			inferring(IsControl, NetworkGbps, HostRole).borrowing(conditions...)
	Summary = declare("summary.json", plan, nominal, getMetrics, requestMetrics, []*Field{RequestList}, perRequest).
		inferring(IsControl).borrowing(NetworkLabel)
	TransferTiming = declare("kv_transfer_timing.json", getMetrics).about("get").
			borrowing(requestMetrics...).borrowing(RequestList, Matched)
	TrafficSummary   = declare("traffic_summary.json", []*Field{HostCounters, TxTotal, RxTotal})
	WarmupValidation = declare("warmup_validation.json", []*Field{Passed})
	StoreValidation  = declare("benchmark_store_validation.json", []*Field{Passed, SourceHosts}).
				borrowing(getMetrics...).borrowing(requestMetrics...).borrowing(RequestList, Matched)
	Cleanup = declare("cleanup.json", []*Field{RemainingKeys}).about("key")
)

// Request is one object in a list of requests.
var Request = NewSchema(Summary.Name, perRequest).
	inferring(RequestOutcome, RequestPhase, RequestStart, FirstToken, RequestEnd)
