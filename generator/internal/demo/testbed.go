package demo

import (
	"math"
	"time"
)

// The model and its servers. A block on all workers comes to about 61.4 KB a token.
const (
	workers     = 8
	blockTokens = 4096
	blockBytes  = 31_418_368 // on one worker
	modelName   = "demo-model"
	// kvCapacity is how many tokens the engine holds at once. Further requests wait.
	kvCapacity = 4_200_000
)

// What is wrong in the cases that have a slow worker or a weak port.
const (
	slowWorker   = 5
	slowWorkerBy = 1.33
	// weakPort is on the benchmark host, and carries weakPortShare of what each of the others does.
	weakPort      = 3
	weakPortShare = 0.1
)

// Fixed costs, in seconds.
const (
	tokenizeS  = 0.4e-6 // for each input token
	lookupS    = 0.002
	roundTripS = 0.0055
	stepS      = 0.02 // one pass through the model
	// copyBytesPerS is the speed of one worker's PUT, a copy into its own host's memory.
	copyBytesPerS = 4e9
)

// testbed is the link and the engine that a run is measured on.
type testbed struct {
	label string
	// ceilingGbps is the most payload that the link carries, after headers.
	ceilingGbps float64
	// soloShare is the part of the ceiling that one request reaches on its own.
	soloShare float64
	// connectS is what the first GET of a case waits for its connections.
	connectS float64
	// prefillTPS is the engine's speed at the start of a prompt. It has halved by attentionTokens.
	prefillTPS      float64
	attentionTokens float64
}

var (
	testbed10G  = testbed{label: "10G", ceilingGbps: 9.3, soloShare: 0.88, connectS: 0.35, prefillTPS: 12_000, attentionTokens: 500_000}
	testbed100G = testbed{label: "100G", ceilingGbps: 92, soloShare: 0.42, connectS: 0.35, prefillTPS: 12_000, attentionTokens: 500_000}
)

// linkBytesPerS is the rate that n requests share: each takes its share of what the others leave.
func (g testbed) linkBytesPerS(n int) float64 {
	return g.ceilingGbps * 1e9 / 8 * (1 - math.Pow(1-g.soloShare, float64(n)))
}

// prefillS is the time to compute a prompt from one position to another.
func (g testbed) prefillS(from, to int) float64 {
	meanPosition := float64(from+to) / 2
	return stepS + float64(to-from)/g.prefillTPS*(1+meanPosition/g.attentionTokens)
}

// host is a machine and its clock.
type host struct {
	id, name string
	// ahead is how far its wall clock is ahead of the reference.
	ahead time.Duration
}

// The KV cache is computed on warmupHost and fetched by benchmarkHost.
var (
	warmupHost    = host{"40", "npu-node-a", 0}
	benchmarkHost = host{"156", "npu-node-b", 412_907_331}
	clientHost    = host{"248", "client-node", -3_872_140}
)

func duration(seconds float64) time.Duration { return time.Duration(seconds * 1e9) }
