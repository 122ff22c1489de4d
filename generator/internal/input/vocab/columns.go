package vocab

// The columns of the CSV files.
var (
	Operation     = &Field{Name: "operation", Phrases: []string{"operation ?kind ?name ?task", "~kind ?task"}}
	TaskID        = &Field{Name: "task_id", Phrases: []string{"task ?id"}}
	RequestID     = &Field{Name: "request_id", Phrases: []string{"request ?id"}}
	Host          = &Field{Name: "host", Type: HostName, Phrases: []string{"host ?id", "hostname|host ?name", "host address", "~address"}}
	Worker        = &Field{Name: "worker", Phrases: []string{"worker ?id ?local"}}
	Phase         = &Field{Name: "phase", Phrases: []string{"phase ?name ?benchmark ?case ?run"}}
	ElapsedMS     = &Field{Name: "elapsed_ms", Type: Real, Phrases: []string{"elapsed ?monotonic ?task", "latency ?task"}}
	Status        = &Field{Name: "status", Optional: "?task", Phrases: []string{"verdict", "ok", "code|result ?verdict"}}
	Bytes         = &Field{Name: "bytes", Type: Integer, Optional: "?count ?length ?total ?transfer ?load ?cache ?task", Phrases: []string{"ok|actual|effective ?payload", "payload", ""}}
	MatchedTokens = &Field{Name: "matched_tokens", Type: Integer, Phrases: []string{"match|hit token ?count ?prefix ?cache ?store ?actual"}}
	SourceHost    = &Field{Name: "source_host", Type: HostName, Optional: "?host ?hostname ?address ?cache ?store", Phrases: []string{"source ?replica", "replica"}}
	Key           = &Field{Name: "key", Phrases: []string{"key ?cache ?store ?hash ?id ?name"}}

	Start = &Field{Name: "start_aligned_wall_ns", Type: Time,
		Optional: "?task ?interval ?window ?sample", Phrases: timePhrases("start")}
	End = &Field{Name: "end_aligned_wall_ns", Type: Time,
		Optional: "?task ?interval ?window ?sample", Phrases: timePhrases("end|done")}
	// Instant starts a task, and ends a traffic sample.
	Instant = &Field{Name: "aligned_wall_ns", Type: Time, Optional: "?sample", Phrases: timePhrases("time|aligned")}

	Port      = &Field{Name: "npu", Optional: "?id ?name", Phrases: []string{"npu ?port", "port", "~plane|network|kind"}}
	IntervalS = &Field{Name: "interval_s", Type: Real, Phrases: []string{"interval ?sample"}}
	TxGbps    = &Field{Name: "tx_gbps", Type: Real, Optional: ofPorts, Phrases: []string{"tx npu", "tx"}}
	RxGbps    = &Field{Name: "rx_gbps", Type: Real, Optional: ofPorts, Phrases: []string{"rx npu", "rx"}}
	TxPPS     = &Field{Name: "tx_pps", Type: Real, Optional: ofPorts, Phrases: []string{"tx npu", "tx"}}
	RxPPS     = &Field{Name: "rx_pps", Type: Real, Optional: ofPorts, Phrases: []string{"rx npu", "rx"}}
	TxBytes   = &Field{Name: "tx_bytes", Type: Integer, Optional: ofCounters, Phrases: []string{"tx"}}
	RxBytes   = &Field{Name: "rx_bytes", Type: Integer, Optional: ofCounters, Phrases: []string{"rx"}}
	TxPackets = &Field{Name: "tx_packets", Type: Integer, Optional: ofCounters, Phrases: []string{"tx packet"}}
	RxPackets = &Field{Name: "rx_packets", Type: Integer, Optional: ofCounters, Phrases: []string{"rx packet"}}

	TxGrowth       = &Field{Name: "tx_delta_bytes", Type: Integer, Optional: ofPorts, Phrases: []string{"tx delta|interval"}}
	RxGrowth       = &Field{Name: "rx_delta_bytes", Type: Integer, Optional: ofPorts, Phrases: []string{"rx delta|interval"}}
	TxPacketGrowth = &Field{Name: "tx_delta_packets", Type: Integer, Optional: ofPorts, Phrases: []string{"tx packet delta|interval"}}
	RxPacketGrowth = &Field{Name: "rx_delta_packets", Type: Integer, Optional: ofPorts, Phrases: []string{"rx packet delta|interval"}}
)

// The columns that mark a row. They are read beside its status and its phase, and overrule those.
var (
	FailureMark = &Field{Name: "error", Optional: "?code ?kind ?message ?count ?key ?task ?get", Phrases: []string{"failed|timeout"}}
	WarmupMark  = &Field{Name: "is_warmup", Phrases: []string{"warmup"}}
)

// Two more meanings of a phase. The precheck finds the keys absent before the warm-up, and is part of it.
// The write-back stores what a request has computed, and is part of the benchmark.
const (
	Precheck  = "precheck"
	Writeback = "writeback"
)

// operationWords holds Mooncake's own calls, and the names that vLLM's connector gives them, such as load_get.
var operationWords = Words{
	Lookup: {"exists", "is_exist", "batch_is_exist", "batch_exists", "batch_lookup", "lookup_exist*", "lookup_batch_is_exist", "lkp", "查找", "查询"},
	Put:    {"batch_put_from*", "batch_put", "put_batch", "put_from", "save", "save_put", "save_batch_put*", "stored", "written", "写入", "写回"},
	Get: {
		"batch_get_into*", "batch_get", "get_batch", "get_into", "get_buffer", "batch_get_buffer", "load_get", "load_batch_get", "load_batch_get_into*",
		"loaded", "fetched", "读取",
	},
	Send:  {"send_handler", "handler", "发送"},
	Other: {"save_exist*", "save_is_exist", "save_batch_is_exist", "save_lookup", "put_exist*", "writeback_exist*", "writeback_lookup"},
}

var phaseWords = Words{
	Precheck:  {"pre_check", "cold_check", "pre_warmup", "pre_warmup_check", "before_warmup", "预检"},
	Warmup:    {"warm_up", "warmup_*", "prewarm", "预热*"},
	Benchmark: {"bench", "measure", "measured", "main", "run", "test", "压测", "正式"},
	Writeback: {"write_back", "save", "写回"},
}

// The columns of a key file that has one row for each key.
var (
	KeyPutTime = &Field{Name: "put_time", Phrases: []string{"put ?warmup ?visible" + ofAMoment}}
	KeyGetTime = &Field{Name: "get_time", Phrases: []string{"get ?first" + ofAMoment}}
	KeyReplica = &Field{Name: "replica", Optional: "?host ?hostname ?address ?cache ?store", Phrases: []string{"source|replica", "put host"}}
)

const ofAMoment = " ?start ?end ?done ?time ?aligned ?ns ?us ?ms ?s"

const (
	ofPorts    = "?npu ?port ?mac ?total ?overall ?traffic ?host"
	ofCounters = ofPorts + " ?count ?cumulative"
)

// timePhrases prefers a time that is aligned to one that does not say, and that to one on the host's own clock.
func timePhrases(concepts string) []string {
	return []string{concepts + " aligned", concepts, concepts + " local"}
}

var taskColumns = []*Field{
	Operation, TaskID, RequestID, Host, Worker, Phase, Start, End, Instant, ElapsedMS, Status, Bytes, MatchedTokens, SourceHost,
}

// The CSV files. Their fields are in the order of the published copies.
var (
	Tasks    = declare("kv_tasks.csv", taskColumns).inferring(FailureMark, WarmupMark)
	Handlers = declare("store_handlers.csv", taskColumns).inferring(FailureMark, WarmupMark)
	Keys     = declare("key_timestamps.csv", []*Field{Key, Operation, Host, Phase, Instant, Status}).
			inferring(FailureMark, WarmupMark, KeyPutTime, KeyGetTime, KeyReplica)
	Traffic = declare("traffic_rates.csv", []*Field{
		Host, Port, Start, End, Instant, IntervalS, TxGbps, RxGbps, TxPPS, RxPPS, TxBytes, RxBytes, TxPackets, RxPackets,
		TxGrowth, RxGrowth, TxPacketGrowth, RxPacketGrowth,
	})
)
