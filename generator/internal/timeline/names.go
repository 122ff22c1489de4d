package timeline

import (
	"cmp"
	"strings"
)

// Name says what a series measures.
type Name string

// The series of each host's NPU ports.
const (
	TxGbps Name = "tx_gbps"
	RxGbps Name = "rx_gbps"
	TxPPS  Name = "tx_pps"
	RxPPS  Name = "rx_pps"
)

// IsPort reports whether n is a series of a host's ports.
func (n Name) IsPort() bool { return n == TxGbps || n == RxGbps || n == TxPPS || n == RxPPS }

// The series of the inference engines.
const (
	PrefillTPS     Name = "prefill_tps"
	DecodeTPS      Name = "decode_tps"
	PrefixHitTPS   Name = "prefix_hit_tps"
	PrefixHitRatio Name = "prefix_hit_ratio"
	Running        Name = "running"
	Waiting        Name = "waiting"
	KVUsage        Name = "kv_usage"
	HostKVUsage    Name = "host_kv_usage"
	ComputedTokens Name = "computed_tokens"
	// EngineKVUsage has a series for each engine, where there are several.
	EngineKVUsage Name = "engine_kv_usage"
	// SourceTPS has a series for each source of prompt tokens.
	SourceTPS Name = "source_tps"
)

// compareNames orders shorter names first, which puts host 40 before 156 and worker 2 before 10.
func compareNames(a, b string) int { return cmp.Or(cmp.Compare(len(a), len(b)), strings.Compare(a, b)) }
