package demo

import (
	"math"
	"time"
)

// The engine and its servers.
const (
	workers     = 8
	blockTokens = 4096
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

// model is what the engine serves.
type model struct {
	name string
	// blockBytes is the KV of one block on one worker.
	blockBytes int64
	// prefillTPS is the engine's speed at the start of a prompt. It has halved by attentionTokens.
	prefillTPS, attentionTokens float64
}

// The usual model has about 61.4 KB of KV a token, and the wide one 193 KB.
var (
	usualModel = model{name: "demo-model", blockBytes: 31_418_368, prefillTPS: 12_000, attentionTokens: 500_000}
	wideModel  = model{name: "demo-wide", blockBytes: 98_566_144, prefillTPS: 9_000, attentionTokens: 500_000}
)

// prefillS is the time to compute a prompt from one position to another.
func (m model) prefillS(from, to int) float64 {
	meanPosition := float64(from+to) / 2
	return stepS + float64(to-from)/m.prefillTPS*(1+meanPosition/m.attentionTokens)
}

// link is the network between the two hosts.
type link struct {
	label string
	// ceilingGbps is the most payload that the link carries, after headers.
	ceilingGbps float64
	// soloShare is the part of the ceiling that one request reaches on its own.
	soloShare float64
	rttS      float64
	// connectS is what the first GET of a case waits for its connections, give or take connectSpread of it.
	connectS, connectSpread float64
}

var (
	link10G  = newLink("10G", 9.3, 0.88)
	link25G  = newLink("25G", 23.3, 0.85)
	link100G = newLink("100G", 92, 0.42)
)

func newLink(label string, ceilingGbps, soloShare float64) link {
	return link{label, ceilingGbps, soloShare, roundTripS, 0.35, 0.08}
}

// delayed returns the link with an impairment box that holds its RTT steady. Connecting takes several round trips,
// and a request has only so many bits in flight.
func (l link) delayed(rttMS int) link {
	const windowGbit, roundTripsToConnect = 0.21, 11
	l.rttS = float64(rttMS) / 1e3
	l.connectS, l.connectSpread = 0.29+roundTripsToConnect*l.rttS, 0.01
	l.soloShare = min(l.soloShare, windowGbit/l.rttS/l.ceilingGbps)
	return l
}

// bytesPerS is the rate that n requests share: each takes its share of what the others leave.
func (l link) bytesPerS(n int) float64 {
	return l.ceilingGbps * 1e9 / 8 * (1 - math.Pow(1-l.soloShare, float64(n)))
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
