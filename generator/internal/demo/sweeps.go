package demo

import (
	"fmt"
	"time"
)

// rttSweep adds more and more delay to the 100G link, until recomputing is faster at every size.
func rttSweep() []*run {
	var runs []*run
	for i, rttMS := range []int{5, 10, 20, 40, 80} {
		created := time.Date(2026, time.October, 20, 10+i, 0, 0, 0, shanghai)
		runs = append(runs, sweepRun(fmt.Sprintf("时延扫描 RTT sweep, %d ms", rttMS), created, link100G, rttMS))
	}
	runs[0].matrix(sweepSizes, []int{1}, 0) // recomputing does not use the link, so these are every run's baselines
	return runs
}

// linkSweep measures a model with three times as much KV on three links. On the slowest, fetching it never pays.
func linkSweep() []*run {
	var runs []*run
	for i, l := range []link{link10G, link25G, link100G} {
		created := time.Date(2026, time.October, 21, 10+i, 0, 0, 0, shanghai)
		r := sweepRun("第二个模型 Second model, "+l.label, created, l, 5)
		r.model = wideModel
		runs = append(runs, r)
	}
	runs[0].matrix(sweepSizes, []int{1}, 0)
	runs[1].matrix([]int{size16K}, []int{8}, 100, 0) // each request waits for the others' GETs
	return runs
}

var sweepSizes = []int{size4K, size16K, size64K}

func sweepRun(title string, created time.Time, l link, rttMS int) *run {
	r := newRun("kv", title, created, current, l.delayed(rttMS))
	r.factors, r.serialGets = object{"rtt_ms": rttMS}, true
	return r.matrix(sweepSizes, []int{1}, 100)
}
