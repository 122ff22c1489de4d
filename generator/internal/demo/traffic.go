package demo

import (
	"fmt"
	"math"
	"strconv"
)

const (
	portsPerHost = 8
	// What crosses a port for each byte of payload: the frames that carry it, and the
	// acknowledgements that come back.
	framedPerByte = 1.045
	ackedPerByte  = 0.002
	frameBytes    = 4154
	ackBytes      = 66
	// idleBytesPerS is a port's other traffic.
	idleBytesPerS = 28_000
)

// macBytes is the growth of a host's port counters.
type macBytes struct {
	Tx int64 `json:"tx_bytes"`
	Rx int64 `json:"rx_bytes"`
}

// pollS is the time between two readings of a port. To stay small, the history polls long cases slowly,
// and above all its many old ones.
func (t *simulatedCase) pollS() float64 {
	const fastest = 0.1
	readings := 120.0
	switch {
	case t.run.fullSize:
		return fastest
	case t.run.format == legacy:
		readings = 40
	}
	return max(math.Round(t.end/readings*10)/10, fastest)
}

// port is the poller's state for one NPU port.
type port struct {
	host   host
	prefix string  // its first two columns
	share  float64 // of its host's payload
	readAt float64
}

// portShare returns the part of its host's payload that a port carries. The shares of a host add up to 1.
func (t *simulatedCase) portShare(h host, npu int) float64 {
	switch {
	case !t.hasWeakPort || h != benchmarkHost:
		return (1 + 0.01*(float64(npu)-(portsPerHost-1)/2.0)) / portsPerHost
	case npu == weakPort:
		return weakPortShare / (portsPerHost - 1 + weakPortShare)
	}
	return 1 / (portsPerHost - 1 + weakPortShare)
}

// trafficCSV polls every port, each at its own instants, and returns the rates with their totals by host.
func (t *simulatedCase) trafficCSV() ([]byte, map[string]macBytes) {
	poll := t.pollS()
	var ports []port
	for npu := range portsPerHost {
		for _, h := range []host{warmupHost, benchmarkHost} {
			ports = append(ports, port{h, fmt.Sprintf("%s,%d,", h.id, npu), t.portShare(h, npu), 0.005 * float64(len(ports))})
		}
	}

	out := []byte("host,npu,start_aligned_wall_ns,end_aligned_wall_ns,tx_gbps,rx_gbps,tx_pps,rx_pps\n")
	totals := map[string]macBytes{}
	for reading := 1; float64(reading-1)*poll < t.end; reading++ {
		for i := range ports {
			p := &ports[i]
			from, to := p.readAt, float64(reading)*poll+t.vary(0.005*float64(i)+0.002, 0.04)
			p.readAt = to

			payload := (t.moved.at(to) - t.moved.at(from)) * p.share
			tx := t.flow(payload*framedPerByte, frameBytes, to-from)
			rx := t.flow(payload*ackedPerByte, ackBytes, to-from)
			if p.host == benchmarkHost {
				tx, rx = rx, tx
			}
			total := totals[p.host.id]
			totals[p.host.id] = macBytes{total.Tx + int64(tx.bytes), total.Rx + int64(rx.bytes)}
			out = appendRates(append(out, p.prefix...), t.nanos(from), t.nanos(to), tx, rx)
		}
	}
	return out, totals
}

// flow is what a port counted in one direction between two readings.
type flow struct{ bytes, packets float64 }

func (t *simulatedCase) flow(bytes, packetBytes, seconds float64) flow {
	idle := t.vary(idleBytesPerS*seconds, 0.4)
	return flow{math.Round(bytes + idle), bytes/packetBytes + idle/frameBytes}
}

func appendRates(out []byte, start, end int64, tx, rx flow) []byte {
	ns := float64(end - start)
	out = append(strconv.AppendInt(out, start, 10), ',')
	out = append(strconv.AppendInt(out, end, 10), ',')
	out = append(strconv.AppendFloat(out, tx.bytes*8/ns, 'f', 6, 64), ',')
	out = append(strconv.AppendFloat(out, rx.bytes*8/ns, 'f', 6, 64), ',')
	out = append(strconv.AppendFloat(out, tx.packets*1e9/ns, 'f', 1, 64), ',')
	return append(strconv.AppendFloat(out, rx.packets*1e9/ns, 'f', 1, 64), '\n')
}
