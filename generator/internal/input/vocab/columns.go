package vocab

// The columns of the CSV files.
var (
	Operation     = &Field{"operation", Text, []string{"op", "event", "kind"}, []string{"op", "type", "action", "method", "func"}}
	TaskID        = &Field{Name: "task_id"}
	RequestID     = &Field{"request_id", Text, []string{"req_id"}, []string{"req"}}
	Host          = &Field{"host", HostName, []string{"hostname", "node", "host_ip"}, []string{"host", "machine", "server", "node"}}
	Worker        = &Field{"worker", Text, []string{"worker_id", "tp_rank", "rank"}, []string{"worker", "rank"}}
	Phase         = &Field{"phase", Text, nil, []string{"phase", "stage"}}
	ElapsedMS     = &Field{"elapsed_ms", Real, []string{"duration_ms", "elapsed_s", "elapsed_us", "elapsed_ns"}, nil}
	Status        = &Field{"status", Text, []string{"success", "ok"}, []string{"stat", "result", "ret", "code", "outcome"}}
	Bytes         = &Field{"bytes", Integer, []string{"payload_bytes", "successful_payload_bytes", "size_bytes", "nbytes"}, []string{"byte", "size", "len"}}
	MatchedTokens = &Field{"matched_tokens", Integer, nil, []string{"match", "hit"}}
	SourceHost    = &Field{"source_host", HostName, nil, []string{"source", "src", "replica", "peer"}}
	Key           = &Field{"key", Text, nil, []string{"key"}}

	Start = &Field{"start_aligned_wall_ns", Time,
		[]string{"aligned_start_ns", "start_wall_ns", "start_ns", "begin_ns", "start_aligned_time", "start_time"},
		[]string{"start", "begin", "t0"}}
	End = &Field{"end_aligned_wall_ns", Time,
		[]string{"aligned_end_ns", "end_wall_ns", "end_ns", "end_aligned_time", "end_time"},
		[]string{"end", "finish", "stop", "t1"}}
	// Instant starts a task, and ends a traffic sample.
	Instant = &Field{"aligned_wall_ns", Time, []string{"wall_ns", "unix_ns", "aligned_timestamp", "timestamp"}, []string{"time", "ts"}}

	NPU       = &Field{"npu", Text, []string{"npu_index", "device_id", "port"}, []string{"npu", "port", "dev", "nic", "card", "chip", "iface", "interface"}}
	IntervalS = &Field{Name: "interval_s", Type: Real, Also: []string{"interval_ms"}}
	TxGbps    = &Field{"tx_gbps", Real, []string{"tx_mbps"}, []string{"tx", "send", "out"}}
	RxGbps    = &Field{"rx_gbps", Real, []string{"rx_mbps"}, []string{"rx", "recv"}}
	TxPPS     = &Field{Name: "tx_pps", Type: Real}
	RxPPS     = &Field{Name: "rx_pps", Type: Real}
	TxBytes   = &Field{"tx_bytes", Integer, []string{"mac_tx_total_oct_num"}, nil}
	RxBytes   = &Field{"rx_bytes", Integer, []string{"mac_rx_total_oct_num"}, nil}
	TxPackets = &Field{"tx_packets", Integer, []string{"mac_tx_total_pkt_num"}, nil}
	RxPackets = &Field{"rx_packets", Integer, []string{"mac_rx_total_pkt_num"}, nil}
)

var taskColumns = []*Field{
	Operation, TaskID, RequestID, Host, Worker, Phase, Start, End, Instant, ElapsedMS, Status, Bytes, MatchedTokens, SourceHost,
}

// The CSV files. Their fields are in the order of the published copies.
var (
	Tasks    = declare("kv_tasks.csv", taskColumns)
	Handlers = declare("store_handlers.csv", taskColumns)
	Keys     = declare("key_timestamps.csv", []*Field{Key, Operation, Host, Phase, Instant, Status})
	Traffic  = declare("traffic_rates.csv", []*Field{
		Host, NPU, Start, End, Instant, IntervalS, TxGbps, RxGbps, TxPPS, RxPPS, TxBytes, RxBytes, TxPackets, RxPackets,
	})
)
