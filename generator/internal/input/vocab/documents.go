package vocab

import (
	"slices"

	"mkcatalog/generator/internal/catalog"
)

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

// otherMetricNames holds the spellings and hints of metrics. A spelling in another unit is converted.
var otherMetricNames = map[catalog.MetricID]Field{
	catalog.PayloadBytes:       {Also: []string{"successful_payload_bytes"}, Hints: []string{"payload"}},
	catalog.GetWindowS:         {Also: []string{"get_window_ms"}, Hints: []string{"window"}},
	catalog.EffectiveGbps:      {Also: []string{"aggregate_effective_Gbps"}, Hints: []string{"gbps"}},
	catalog.GetActiveUnionS:    {Also: []string{"get_active_union_ms"}},
	catalog.TTFTMeanS:          {Also: []string{"mean_ttft_s", "mean_ttft_ms", "ttft_mean_ms", "ttft_mean_us"}, Hints: []string{"ttft", "first_token"}},
	catalog.TTFTMedianS:        {Also: []string{"median_ttft_s", "median_ttft_ms", "ttft_median_ms"}},
	catalog.TTFTP99S:           {Also: []string{"p99_ttft_s", "p99_ttft_ms", "ttft_p99_ms"}},
	catalog.SuccessfulRequests: {Also: []string{"completed"}},
	catalog.FailedRequests:     {Also: []string{"failed"}},
}

// Metrics holds the field of every metric.
var Metrics = func() map[catalog.MetricID]*Field {
	fields := map[catalog.MetricID]*Field{}
	for _, metric := range catalog.MetricTable {
		field := otherMetricNames[metric.ID]
		field.Name, field.Type = string(metric.ID), Real
		if metric.Unit.Whole() {
			field.Type = Integer
		}
		fields[metric.ID] = &field
	}
	return fields
}()

func metricFields(ids ...catalog.MetricID) []*Field {
	fields := make([]*Field, len(ids))
	for i, id := range ids {
		fields[i] = Metrics[id]
	}
	return fields
}

var (
	nominal    = metricFields(catalog.NominalHitPct)
	plan       = []*Field{InputTokens, Concurrency, Requests, OutputTokens, ExpectedMatched, Namespace, Role, RepeatOf}
	getMetrics = metricFields(catalog.PayloadBytes, catalog.GetCount, catalog.GetWindowS, catalog.EffectiveGbps,
		catalog.GetActiveUnionS, catalog.GetActiveGbps)
	requestMetrics = metricFields(catalog.MatchedTokensMin, catalog.MatchedTokensMax, catalog.ActualHitPctMin,
		catalog.ActualHitPctMax, catalog.TTFTMeanS, catalog.TTFTMedianS, catalog.TTFTP99S,
		catalog.SuccessfulRequests, catalog.FailedRequests, catalog.CacheRemainingKeys)
)

// The run's files have two levels: the top, and an entry for each case.
var (
	Manifest = NewFile("manifest.json", []*Field{
		schemaVersion, RunID, Title, CreatedAt, CreatedBy, Timezone, ClientHost, WarmupHost, BenchmarkHost, MasterHost,
		ModelName, ModelRevision, Image, ScriptSHA256, Protocol, NetworkLabel, NetworkSource, NetworkVerified,
		ClockOffsets, Hostname, OffsetNS, UncertaintyNS, Cases, Role, RepeatOf,
	})
	PlanEntry    = NewFile(Manifest.Name, []*Field{CaseID}, plan, nominal)
	SuiteResults = NewFile("suite_results.json", []*Field{Records})
	SuiteRecord  = NewFile(SuiteResults.Name, []*Field{CaseID, Accepted, RecordStatus}, plan, nominal, getMetrics, requestMetrics)
)

// The JSON files of a case.
var (
	RunMetadata      = NewFile("run_metadata.json", plan, nominal, []*Field{ClockOffsets, Hostname, OffsetNS, UncertaintyNS})
	Summary          = NewFile("summary.json", plan, nominal, getMetrics, requestMetrics, []*Field{TTFTs, RequestErrors})
	TransferTiming   = NewFile("kv_transfer_timing.json", getMetrics)
	TrafficSummary   = NewFile("traffic_summary.json", []*Field{HostCounters, TxBytes, RxBytes})
	WarmupValidation = NewFile("warmup_validation.json", []*Field{Passed})
	StoreValidation  = NewFile("benchmark_store_validation.json", []*Field{Passed})
	Cleanup          = NewFile("cleanup.json", []*Field{RemainingKeys})
)

// CaseFiles lists the files of a case's folder whose names can be mapped.
var CaseFiles = []*File{
	RunMetadata, Summary, TransferTiming, TrafficSummary, WarmupValidation, StoreValidation, Cleanup,
	Tasks, Handlers, Keys, Traffic,
}

// Files lists every file whose names can be mapped.
var Files = append([]*File{bothLevels(Manifest, PlanEntry), bothLevels(SuiteResults, SuiteRecord)}, CaseFiles...)

func bothLevels(top, entry *File) *File {
	return NewFile(top.Name, top.Fields, slices.DeleteFunc(slices.Clone(entry.Fields), func(f *Field) bool { return top.Field(f.Name) != nil }))
}
