package analysis

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/sample"
	"mkcatalog/generator/internal/timeline"
)

// Observation is something that stands out in a case. It describes, and names no cause.
type Observation struct {
	Code ObservationCode   `json:"code"`
	Args map[string]string `json:"args"`
}

// ObservationCode names a kind of observation.
type ObservationCode string

// The codes of observations.
const (
	FailedGets       ObservationCode = "failed_gets"
	MostlyGets       ObservationCode = "mostly_gets"
	SlowWorker       ObservationCode = "slow_worker"
	WeakPort         ObservationCode = "weak_port"
	SlowFirstRequest ObservationCode = "slow_first_request"
	IdleLink         ObservationCode = "idle_link"
)

// The thresholds. docs/explain.md states them too.
const (
	// A worker is slow if its median GET takes slowWorkerRatio times the others', and it ran leastGets or more.
	slowWorkerRatio, leastGets = 1.2, 3
	// A port is weak below weakPortRatio of its host's other ports, if those carried leastPortBytes.
	// A direction with under minorDirection of the other's bytes holds only acknowledgements, and is not judged.
	weakPortRatio, leastPortBytes, minorDirection = 0.5, 1e6, 0.1
	// A first request is slow at slowFirstRatio times the later ones' median, if it also took
	// aloneRatio times their 90th percentile: a slow first wave is no slow first request.
	slowFirstRatio, aloneRatio, leastRequests = 1.5, 1.2, 3
	// The link is idle if GETs ran in under idleShare of their window.
	idleShare = 0.5
	// GETs ran for most of the TTFT above mostShare of it.
	mostShare = 0.5

	// maxOfOneCode is how many of the worst workers or ports are named.
	maxOfOneCode = 8
)

func failedGets(f Facts) []Observation {
	var failed, all int
	var first sample.Task
	for t := range f.Tasks.All() {
		if t.Op != sample.Get || t.Warmup {
			continue
		}
		all++
		if t.Failed {
			if failed++; failed == 1 {
				first = t
			}
		}
	}
	if failed == 0 || !f.PublicTasks.File {
		return nil
	}
	return []Observation{{FailedGets, map[string]string{
		"count": strconv.Itoa(failed), "of": strconv.Itoa(all), "first": cmp.Or(first.ID, first.RequestID),
	}}}
}

func mostlyGets(split Split) []Observation {
	own, others := split.Transfer, split.OtherGets
	share := catalog.Ratio(null.Of(own.V+others.V), null.Of(split.Whole()))
	if share.V <= mostShare {
		return nil
	}
	if split.Rest.V+split.Lookup.V > 0 {
		share.V = min(share.V, 0.99) // it must not round to 100%
	}
	args := map[string]string{"share_pct": wholePercent(share.V), "own_s": figure(own.V)}
	if others.V > 0 {
		args["others_s"] = figure(others.V)
	}
	return []Observation{{MostlyGets, args}}
}

// ranked is an observation with how far it stands out.
type ranked struct {
	Observation
	by float64
}

func worst(all []ranked) []Observation {
	slices.SortStableFunc(all, func(a, b ranked) int { return cmp.Compare(b.by, a.by) })
	var kept []Observation
	for _, r := range all[:min(len(all), maxOfOneCode)] {
		kept = append(kept, r.Observation)
	}
	return kept
}

func slowWorkers(workers []Worker) []Observation {
	workers = slices.DeleteFunc(slices.Clone(workers), func(w Worker) bool {
		return !w.Name.Valid || !w.MedianS.Valid || w.GetCount.V < leastGets
	})
	var times, sizes []float64
	for _, w := range workers {
		times, sizes = append(times, w.MedianS.V), append(sizes, float64(w.Bytes.V)/float64(w.GetCount.V))
	}
	usualTimes, usualSizes := medianOfOthers(times), medianOfOthers(sizes)
	var found []ranked
	for i, w := range workers {
		ratio := catalog.Ratio(w.MedianS, usualTimes[i]).V
		larger := max(catalog.Ratio(null.Of(sizes[i]), usualSizes[i]).V, 1) // a worker with larger GETs may take longer
		if ratio >= slowWorkerRatio*larger {
			found = append(found, ranked{by: ratio, Observation: Observation{SlowWorker, map[string]string{
				"host": w.Host.V, "worker": w.Name.V,
				"median_s": figure(w.MedianS.V), "others_s": figure(usualTimes[i].V), "slower_pct": wholePercent(ratio - 1),
			}}})
		}
	}
	return worst(found)
}

func weakPorts(ports []Port) []Observation {
	var found []ranked
	for _, own := range ByHost(ports) {
		var tx, rx []timeline.Flow
		var sent, received float64
		for _, p := range own {
			tx, rx = append(tx, p.Tx), append(rx, p.Rx)
			sent, received = sent+float64(p.Tx.Bytes.V), received+float64(p.Rx.Bytes.V)
		}
		least := max(leastPortBytes, minorDirection*max(sent, received)/float64(len(own)))
		txShares, rxShares := sharesOfOthers(tx, least), sharesOfOthers(rx, least)
		for i, p := range own {
			direction, share := "TX", txShares[i]
			if rxShares[i] < share {
				direction, share = "RX", rxShares[i]
			}
			if share < weakPortRatio && p.NPU.Valid && p.Host.Valid {
				found = append(found, ranked{by: -share, Observation: Observation{WeakPort, map[string]string{
					"host": p.Host.V, "npu": p.NPU.V, "direction": direction, "share_pct": wholePercent(share),
				}}})
			}
		}
	}
	return worst(found)
}

// ByHost splits ports, which are in order of host, into those of each host.
func ByHost(ports []Port) [][]Port {
	var hosts [][]Port
	for i, p := range ports {
		if i == 0 || p.Host != ports[i-1].Host {
			hosts = append(hosts, nil)
		}
		hosts[len(hosts)-1] = append(hosts[len(hosts)-1], p)
	}
	return hosts
}

// sharesOfOthers returns each flow's bytes over the median of the others'. It is 1 where that says nothing:
// where the others carried under least, or where the flow is small only because it was observed for less time.
func sharesOfOthers(flows []timeline.Flow, least float64) []float64 {
	shares := slices.Repeat([]float64{1}, len(flows))
	var known []int
	var bytes, rates []float64
	for i, f := range flows {
		if f.Bytes.Valid && f.Observed > 0 {
			known = append(known, i)
			bytes, rates = append(bytes, float64(f.Bytes.V)), append(rates, float64(f.Bytes.V)/float64(f.Observed))
		}
	}
	usualBytes, usualRates := medianOfOthers(bytes), medianOfOthers(rates)
	for n, i := range known {
		if usualBytes[n].V >= least && rates[n] < weakPortRatio*usualRates[n].V {
			shares[i] = bytes[n] / usualBytes[n].V
		}
	}
	return shares
}

// slowFirstRequest looks at the transfer times, and then at the TTFTs that the lab's record ties to a request.
func slowFirstRequest(c *catalog.Case, requests Requests) []Observation {
	var first [2]float64
	var later [2][]float64
	for i, r := range requests.All() {
		if !r.StartS.Valid {
			return nil // which request came first is not known
		}
		for m, v := range [2]null.Float{onlyIf(r.Gets.Valid, r.TransferS), onlyIf(!c.Doubts.Has(catalog.TTFTMeanS), r.TTFTS)} {
			if i == 0 {
				first[m] = v.V
			} else if v.Valid {
				later[m] = append(later[m], v.V)
			}
		}
	}
	for m, measure := range []string{"transfer_s", "ttft_s"} {
		slices.Sort(later[m])
		usual, slowest := catalog.Quantile(later[m], 0.5).V, catalog.Quantile(later[m], 0.9).V
		if 1+len(later[m]) >= leastRequests && usual > 0 && first[m] >= max(slowFirstRatio*usual, aloneRatio*slowest) {
			return []Observation{{SlowFirstRequest, map[string]string{
				"measure": measure, "first_s": figure(first[m]), "others_s": figure(usual), "times": figure(first[m] / usual),
			}}}
		}
	}
	return nil
}

func idleLink(c *catalog.Case) []Observation {
	union, window := c.Metrics.Get(catalog.GetActiveUnionS), c.Metrics.Get(catalog.GetWindowS)
	share := catalog.Ratio(union, window)
	if !share.Valid || share.V >= idleShare || c.Doubts.Has(catalog.GetActiveUnionS, catalog.GetWindowS) {
		return nil
	}
	return []Observation{{IdleLink, map[string]string{
		"active_pct": wholePercent(share.V), "active_s": figure(union.V), "window_s": figure(window.V),
	}}}
}

// medianOfOthers returns, for each value, the median of all the others.
func medianOfOthers(values []float64) []null.Float {
	medians := make([]null.Float, len(values))
	if len(values) < 2 {
		return medians
	}
	sorted, others := slices.Sorted(slices.Values(values)), len(values)-1
	for i, v := range values {
		own, _ := slices.BinarySearch(sorted, v)
		other := func(n int) float64 {
			if n >= own {
				n++
			}
			return sorted[n]
		}
		medians[i] = null.Of((other((others-1)/2) + other(others/2)) / 2)
	}
	return medians
}

// figure writes three significant digits, without an exponent.
func figure(v float64) string {
	return strconv.FormatFloat(catalog.Significant(v, 3), 'f', -1, 64)
}

// wholePercent writes a share in percent. A share that would round to 0 keeps its digits.
func wholePercent(share float64) string {
	if share < 0.01 {
		return figure(share * 100)
	}
	return strconv.FormatFloat(math.Round(share*100), 'f', 0, 64)
}
