package site

import (
	"math"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/sample"
	"mkcatalog/generator/internal/timeline"
)

// overlayScript is the file in a case's folder that the compare page loads to lay the case over others.
const overlayScript = "overlay.js"

// overlayData is the little of a case's timeline and distributions that assets/js/compare-overlays.js draws.
type overlayData struct {
	// Start is when the first bucket starts, in seconds since the case's first GET. Step is a bucket's length.
	Start float64 `json:"start"`
	Step  float64 `json:"step"`
	// Received is the receiver's NPU traffic in Gbit/s, and Getting the percentage of the time in which a GET ran.
	Received timeline.Numbers `json:"received,omitempty"`
	Getting  timeline.Numbers `json:"getting,omitempty"`
	// TTFT and Get are sorted samples, in seconds.
	TTFT timeline.Numbers `json:"ttft,omitempty"`
	Get  timeline.Numbers `json:"get,omitempty"`
}

// overlayOutput returns a case's overlay.js. The timeline may be nil.
func overlayOutput(c *catalog.Case, t *timeline.Timeline, e *analysis.Explanation) Output {
	data := overlayData{TTFT: e.TTFTs, Get: e.GetTimes}
	if t != nil && t.GetWindow.Valid && t.Buckets > 0 {
		data.addWindow(t, c.Conditions.Hosts.Benchmark.V)
	}
	return Output{catalog.CasePath(c.RunID, c.CaseID) + overlayScript, script("mkOverlay", mustJSON(data))}
}

// addWindow keeps the buckets of the GET window, and a few on either side.
func (d *overlayData) addWindow(t *timeline.Timeline, receiver string) {
	window := t.GetWindow.V
	margin := max(window.Length()/10, 2*t.Step)
	last := min(int((window.End+margin)/t.Step)+1, t.Buckets)
	first := min(max(int((window.Start-margin)/t.Step), 0), last)
	d.Start, d.Step = sample.Seconds(int64(first)*t.Step-window.Start), sample.Seconds(t.Step)
	if received := receivedSeries(t, receiver); received != nil {
		d.Received = received[first:last]
	}
	for _, share := range getShares(t)[first:last] {
		d.Getting = append(d.Getting, math.Round(share*1000)/10)
	}
}

// receivedSeries returns the traffic into the receiver. Where the run does not name it, there is none: a guess
// could set one case's receiver against another's sender.
func receivedSeries(t *timeline.Timeline, receiver string) []float64 {
	for _, s := range t.Series {
		if s.ID == "npu/"+receiver+"/rx_gbps" {
			return s.Mean
		}
	}
	return nil
}

// getShares returns the share of each bucket in which some GET of the benchmark ran.
func getShares(t *timeline.Timeline) []float64 {
	if !t.Tasks.Exact() && len(t.Tasks.GetBusy) == t.Buckets {
		return t.Tasks.GetBusy
	}
	shares := make([]float64, t.Buckets)
	var covered int64 // The bars are in order of start, so all before this time has been counted.
	for _, bar := range t.Tasks.Bars {
		if bar.Op != sample.Get || bar.Warmup {
			continue
		}
		for at := max(bar.Start, covered); at < bar.End && int(at/t.Step) < t.Buckets; {
			next := min(bar.End, (at/t.Step+1)*t.Step)
			shares[at/t.Step] += float64(next-at) / float64(t.Step)
			at = next
		}
		covered = max(covered, bar.End)
	}
	return shares
}
