package vocab

// The columns of the CSV files.
var (
	Operation = &Field{Name: "operation", Also: []string{"op", "event", "kind"}, Hints: []string{"op", "type", "action", "method", "func"},
		Phrases: []string{"operation ?kind ?name ?task", "~kind ?task"}}
	TaskID    = &Field{Name: "task_id", Phrases: []string{"task ?id"}}
	RequestID = &Field{Name: "request_id", Also: []string{"req_id"}, Hints: []string{"req"}, Phrases: []string{"request ?id"}}
	Host      = &Field{Name: "host", Type: HostName, Also: []string{"hostname", "node", "host_ip"}, Hints: []string{"host", "machine", "server", "node"},
		Phrases: []string{"host ?id", "hostname|host ?name", "host address", "~address"}}
	Worker = &Field{Name: "worker", Also: []string{"worker_id", "tp_rank", "rank"}, Hints: []string{"worker", "rank"},
		Phrases: []string{"worker ?id ?local"}}
	Phase     = &Field{Name: "phase", Hints: []string{"phase", "stage"}, Phrases: []string{"phase ?name"}}
	ElapsedMS = &Field{Name: "elapsed_ms", Type: Real, Also: []string{"duration_ms", "elapsed_s", "elapsed_us", "elapsed_ns"},
		Phrases: []string{"elapsed ?monotonic ?task", "latency ?task"}}
	Status = &Field{Name: "status", Also: []string{"success", "ok"}, Hints: []string{"stat", "result", "ret", "code", "outcome"},
		Optional: "?task", Phrases: []string{"verdict", "ok", "code|result ?verdict"}}
	Bytes = &Field{Name: "bytes", Type: Integer, Also: []string{"payload_bytes", "successful_payload_bytes", "size_bytes", "nbytes"},
		Hints: []string{"byte", "size", "len"}, Optional: "?count ?length ?total ?transfer ?cache ?task",
		Phrases: []string{"ok|actual|effective ?payload", "payload", ""}}
	MatchedTokens = &Field{Name: "matched_tokens", Type: Integer, Hints: []string{"match", "hit"},
		Phrases: []string{"match|hit token ?count ?prefix ?cache ?actual"}}
	SourceHost = &Field{Name: "source_host", Type: HostName, Hints: []string{"source", "src", "replica", "peer"},
		Optional: "?host ?hostname ?address ?cache", Phrases: []string{"source ?replica", "replica"}}
	Key = &Field{Name: "key", Hints: []string{"key"}, Phrases: []string{"key ?cache ?hash ?id ?name"}}

	Start = &Field{Name: "start_aligned_wall_ns", Type: Time,
		Also:  []string{"aligned_start_ns", "start_wall_ns", "start_ns", "begin_ns", "start_aligned_time", "start_time"},
		Hints: []string{"start", "begin", "t0"}, Optional: "?task ?interval ?window ?sample", Phrases: timePhrases("start")}
	End = &Field{Name: "end_aligned_wall_ns", Type: Time,
		Also:  []string{"aligned_end_ns", "end_wall_ns", "end_ns", "end_aligned_time", "end_time"},
		Hints: []string{"end", "finish", "stop", "t1"}, Optional: "?task ?interval ?window ?sample", Phrases: timePhrases("end|done")}
	// Instant starts a task, and ends a traffic sample.
	Instant = &Field{Name: "aligned_wall_ns", Type: Time, Also: []string{"wall_ns", "unix_ns", "aligned_timestamp", "timestamp"},
		Hints: []string{"time", "ts"}, Optional: "?sample", Phrases: timePhrases("time|aligned")}

	Port = &Field{Name: "npu", Also: []string{"npu_index", "device_id", "port"},
		Hints:    []string{"npu", "port", "dev", "nic", "card", "chip", "iface", "interface"},
		Optional: "?id ?name", Phrases: []string{"npu ?port", "port", "~plane|network|kind"}}
	IntervalS = &Field{Name: "interval_s", Type: Real, Also: []string{"interval_ms"}, Phrases: []string{"interval ?sample"}}
	TxGbps    = &Field{Name: "tx_gbps", Type: Real, Also: []string{"tx_mbps"}, Hints: []string{"tx", "send", "out"},
		Optional: ofPorts, Phrases: []string{"tx npu", "tx"}}
	RxGbps = &Field{Name: "rx_gbps", Type: Real, Also: []string{"rx_mbps"}, Hints: []string{"rx", "recv"},
		Optional: ofPorts, Phrases: []string{"rx npu", "rx"}}
	TxPPS     = &Field{Name: "tx_pps", Type: Real, Optional: ofPorts, Phrases: []string{"tx npu", "tx"}}
	RxPPS     = &Field{Name: "rx_pps", Type: Real, Optional: ofPorts, Phrases: []string{"rx npu", "rx"}}
	TxBytes   = &Field{Name: "tx_bytes", Type: Integer, Also: []string{"mac_tx_total_oct_num"}, Optional: ofPorts, Phrases: []string{"tx ?count"}}
	RxBytes   = &Field{Name: "rx_bytes", Type: Integer, Also: []string{"mac_rx_total_oct_num"}, Optional: ofPorts, Phrases: []string{"rx ?count"}}
	TxPackets = &Field{Name: "tx_packets", Type: Integer, Also: []string{"mac_tx_total_pkt_num"}, Optional: ofPorts, Phrases: []string{"tx packet ?count"}}
	RxPackets = &Field{Name: "rx_packets", Type: Integer, Also: []string{"mac_rx_total_pkt_num"}, Optional: ofPorts, Phrases: []string{"rx packet ?count"}}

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
	KeyReplica = &Field{Name: "replica", Optional: "?host ?hostname ?address ?cache", Phrases: []string{"source|replica", "put host"}}
)

const ofAMoment = " ?start ?end ?done ?time ?aligned ?ns ?us ?ms ?s"

const ofPorts = "?npu ?port ?mac ?total ?overall ?traffic ?host"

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
