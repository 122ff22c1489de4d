package sample

import (
	"cmp"
	"slices"

	"mkcatalog/generator/internal/null"
)

// Worker names one worker of one host. Either may be "".
type Worker struct{ Host, Name string }

// CompareWorkers orders workers by host, and then by name.
func CompareWorkers(a, b Worker) int {
	return cmp.Or(CompareNames(a.Host, b.Host), CompareNames(a.Name, b.Name))
}

// WorkerTotals describes one worker's successful GETs.
type WorkerTotals struct {
	Worker
	GetCount int
	Bytes    null.Int
	MedianNS null.Float
	// LastCount is the number of requests whose LastWorker this is.
	LastCount int
}

func (b *Breakdown) sumWorkers() {
	l := b.tasks
	totals, gets := make([]WorkerTotals, len(l.workers)), make([]int, len(l.workers))
	for t := range l.benchmark(Get) {
		gets[t.worker]++
	}
	durations := make([][]int64, len(totals))
	for i, worker := range l.workers {
		totals[i], durations[i] = WorkerTotals{Worker: worker, Bytes: null.Of[int64](0)}, make([]int64, 0, gets[i])
	}
	for t := range l.benchmark(Get) {
		if t.flags&failedFlag != 0 {
			continue
		}
		w := &totals[t.worker]
		w.GetCount++
		w.Bytes = plus(w.Bytes, known(t.bytes))
		if t.elapsed >= 0 {
			durations[t.worker] = append(durations[t.worker], t.elapsed)
		} else if Clock(t.flags&clockBits) != NoClock {
			durations[t.worker] = append(durations[t.worker], t.Length())
		}
	}
	for _, number := range b.order {
		if r := &b.requests[number]; r.gets.started && !r.lastUnknown {
			totals[r.last].LastCount++
		}
	}
	for i, w := range totals {
		if len(durations[i]) == w.GetCount {
			w.MedianNS = median(durations[i])
		}
		if gets[i] > 0 {
			b.Workers = append(b.Workers, w)
		}
	}
	slices.SortFunc(b.Workers, func(x, y WorkerTotals) int { return CompareWorkers(x.Worker, y.Worker) })
}

// plus adds two counts. The sum is null if either is, or if it overflows.
func plus(a, b null.Int) null.Int {
	if !a.Valid || !b.Valid {
		return null.Int{}
	}
	return known(a.V + b.V)
}

// median sorts values.
func median(values []int64) null.Float {
	if len(values) == 0 {
		return null.Float{}
	}
	slices.Sort(values)
	return null.Of((float64(values[(len(values)-1)/2]) + float64(values[len(values)/2])) / 2)
}
