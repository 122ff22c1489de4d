package vocab

import "mkcatalog/generator/internal/catalog"

// The fields of a run.
var (
	RunID           = &Field{Name: "run_id", Also: []string{"suite"}}
	Title           = &Field{Name: "title"}
	CreatedAt       = &Field{Name: "created_at"}
	CreatedBy       = &Field{Name: "created_by"}
	Timezone        = &Field{Name: "timezone"}
	ClientHost      = &Field{Name: "hosts.client"}
	WarmupHost      = &Field{Name: "hosts.warmup"}
	BenchmarkHost   = &Field{Name: "hosts.benchmark"}
	MasterHost      = &Field{Name: "hosts.master"}
	ModelName       = &Field{Name: "model.name", Also: []string{"model"}}
	ModelRevision   = &Field{Name: "model.revision", Also: []string{"model_revision"}}
	Image           = &Field{Name: "image"}
	ScriptSHA256    = &Field{Name: "script_sha256"}
	Protocol        = &Field{Name: "protocol"}
	NetworkLabel    = &Field{Name: "network.label", Also: []string{"network"}}
	NetworkSource   = &Field{Name: "network.source"}
	NetworkVerified = &Field{Name: "network.verified"}
	ClockOffsets    = &Field{Name: "clock_offsets", Type: Mapping}
	Cases           = &Field{Name: "cases", Type: Mapping, Hints: []string{"matrix", "plan", "groups"}}
	Records         = &Field{Name: "cases", Type: Mapping, Also: []string{"results"}}
	schemaVersion   = &Field{Name: "schema_version"}
)

// The fields of a case.
var (
	CaseID          = &Field{Name: "case_id", Also: []string{"case", "name"}, Hints: []string{"id", "dir", "folder"}}
	InputTokens     = &Field{Name: "input_tokens", Type: Integer}
	Concurrency     = &Field{Name: "concurrency", Type: Integer}
	Requests        = &Field{Name: "requests", Type: Integer}
	OutputTokens    = &Field{Name: "output_tokens", Type: Integer}
	ExpectedMatched = &Field{Name: "expected_matched_tokens", Type: Integer}
	Namespace       = &Field{Name: "namespace"}
	Role            = &Field{Name: "role"}
	RepeatOf        = &Field{Name: "repeat_of"}
	Accepted        = &Field{Name: "accepted"}
	RecordStatus    = &Field{Name: "status"}
	TTFTs           = &Field{Name: "ttft_s", Also: []string{"ttfts", "ttft_ms"}}
	RequestErrors   = &Field{Name: "errors"}
	Passed          = &Field{Name: "passed", Also: []string{"ok", "valid", "success"}, Hints: []string{"pass", "ok", "valid", "result", "status"}}
	RemainingKeys   = &Field{Name: "remaining_keys", Type: Integer, Hints: []string{"remain", "left"}}
	HostCounters    = &Field{Name: "hosts", Type: Mapping}
)

// The fields of one host, under [ClockOffsets] and [HostCounters].
var (
	Hostname      = &Field{Name: "hostname"}
	OffsetNS      = &Field{Name: "offset_ns", Type: Integer}
	UncertaintyNS = &Field{Name: "uncertainty_ns", Type: Integer}
)

// Metrics holds the field of every metric, made from its row of the table of metrics.
var Metrics = func() map[catalog.MetricID]*Field {
	fields := map[catalog.MetricID]*Field{}
	for _, metric := range catalog.MetricTable {
		field := &Field{Name: string(metric.ID), Type: Real, Also: metric.Also, Hints: metric.Hints}
		if metric.Unit.Whole() {
			field.Type = Integer
		}
		fields[metric.ID] = field
	}
	return fields
}()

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
)

// The run's files have two levels: the top, and an entry for each case.
var (
	Manifest = declare("manifest.json", []*Field{
		schemaVersion, RunID, Title, CreatedAt, CreatedBy, Timezone, ClientHost, WarmupHost, BenchmarkHost, MasterHost,
		ModelName, ModelRevision, Image, ScriptSHA256, Protocol, NetworkLabel, NetworkSource, NetworkVerified,
		ClockOffsets, Hostname, OffsetNS, UncertaintyNS, Cases, Role, RepeatOf,
	})
	PlanEntry    = declare(Manifest.Name, []*Field{CaseID}, plan, nominal)
	SuiteResults = declare("suite_results.json", []*Field{Records})
	SuiteRecord  = declare(SuiteResults.Name, []*Field{CaseID, Accepted, RecordStatus}, plan, nominal, getMetrics, requestMetrics)
)

// The JSON files of a case.
var (
	RunMetadata      = declare("run_metadata.json", plan, nominal, []*Field{ClockOffsets, Hostname, OffsetNS, UncertaintyNS})
	Summary          = declare("summary.json", plan, nominal, getMetrics, requestMetrics, []*Field{TTFTs, RequestErrors})
	TransferTiming   = declare("kv_transfer_timing.json", getMetrics)
	TrafficSummary   = declare("traffic_summary.json", []*Field{HostCounters, TxBytes, RxBytes})
	WarmupValidation = declare("warmup_validation.json", []*Field{Passed})
	StoreValidation  = declare("benchmark_store_validation.json", []*Field{Passed})
	Cleanup          = declare("cleanup.json", []*Field{RemainingKeys})
)
