package analysis

import (
	"encoding/json"
	"slices"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/sample"
	"mkcatalog/generator/internal/timeline"
)

// maxSamples is the most values that a distribution keeps.
const maxSamples = 1000

// Facts is what the readers found in one case.
type Facts struct {
	// Record has its plan when it is measured, and has been assessed when it is explained.
	Record *catalog.Case
	Tasks  *sample.Tasks
	// Breakdown is that of Tasks, and may be nil.
	Breakdown *sample.Breakdown
	Timeline  *timeline.Timeline
	// TTFTs holds those of all successful requests, and TTFTByID those for which the lab's record gives a request id.
	TTFTs    []float64
	TTFTByID map[string]float64

	PublicTasks   PublicTasks
	PublicTraffic PublicTraffic
}

// PublicTasks says what the site publishes of kv_tasks.csv. All is false unless File is.
type PublicTasks struct {
	File, RequestID, Operation, Host, Worker, Bytes, MatchedTokens bool
	// Times is for the tasks' starts and ends. Durations is set if those or the elapsed times are published.
	Times, Durations bool
}

// PublicTraffic says what the site publishes of traffic_rates.csv. All is false unless File is.
type PublicTraffic struct{ File, Host, NPU, Tx, Rx bool }

// Explanation says where one case's time went. Its JSON is analysis.json.
// A field that rests on a file or a column that is not published is null or empty.
type Explanation struct {
	SchemaVersion int           `json:"schema_version"`
	TTFTs         []float64     `json:"ttft_s"`
	Workers       []Worker      `json:"workers"`
	Ports         []Port        `json:"ports"`
	Observations  []Observation `json:"observations"`
	Slowest       *Slowest      `json:"slowest_request"`

	Split Split `json:"-"`
	// CanWait says that the case had GETs, and may have run several requests at once.
	CanWait bool `json:"-"`
	// TTFTCount is the number of samples behind TTFTs.
	TTFTCount int `json:"-"`
	// GetTimes is the distribution of the successful GETs' durations, in seconds, and GetCount their number.
	GetTimes []float64 `json:"-"`
	GetCount int       `json:"-"`
	Requests Requests  `json:"-"`
}

// Worker describes the successful GETs of one worker.
type Worker struct {
	Host     null.String `json:"host"`
	Name     null.String `json:"worker"`
	GetCount null.Int    `json:"get_count"`
	Bytes    null.Int    `json:"bytes"`
	MedianS  null.Float  `json:"median_s"`
	// LastCount counts the requests whose last GET was this worker's.
	LastCount null.Int `json:"last_count"`
}

// Port is what one port carried over the whole recording.
type Port struct {
	Host    null.String `json:"host"`
	NPU     null.String `json:"npu"`
	TxBytes null.Int    `json:"tx_bytes"`
	RxBytes null.Int    `json:"rx_bytes"`

	// Tx and Rx hold the same totals, with the rates over time.
	Tx, Rx timeline.Flow `json:"-"`
}

// Explain works out a case's requests, workers, ports and observations.
func Explain(f Facts) *Explanation {
	if c := f.Record.Correction; c != nil && c.RejectsTTFTs {
		f.TTFTs = nil
	}
	e := &Explanation{
		SchemaVersion: 1,
		TTFTs:         distribution(slices.Clone(f.TTFTs)),
		TTFTCount:     len(f.TTFTs),
		Requests:      Requests{facts: f},
		Workers:       workers(f),
		Ports:         ports(f),
	}
	e.CanWait = !f.Record.Plan.Concurrency.Is(1) && !f.Record.Metrics.Get(catalog.GetCount).Is(0)
	e.Split, e.Slowest = splitTTFT(f, e.CanWait), e.Requests.slowest()
	durations := getDurations(f)
	e.GetTimes, e.GetCount = distribution(durations), len(durations)
	e.Observations = append([]Observation{}, slices.Concat(
		failedGets(f), slowWorkers(e.Workers), weakPorts(e.Ports), slowFirstRequest(f.Record, e.Requests), idleLink(f.Record), mostlyGets(e.Split),
	)...)
	return e
}

// JSON returns analysis.json.
func (e *Explanation) JSON() []byte {
	data, err := json.Marshal(e)
	if err != nil {
		panic(err) // The fields are strings and finite numbers.
	}
	return append(data, '\n')
}

// distribution sorts values and returns them, or for more than maxSamples so many evenly spaced quantiles,
// from the least to the greatest.
func distribution(values []float64) []float64 {
	slices.Sort(values)
	if len(values) <= maxSamples {
		return append([]float64{}, values...)
	}
	quantiles := make([]float64, maxSamples)
	for i := range quantiles {
		quantiles[i] = catalog.Quantile(values, float64(i)/(maxSamples-1)).V
	}
	return quantiles
}

func getDurations(f Facts) []float64 {
	if f.Breakdown == nil || !f.PublicTasks.Durations {
		return nil
	}
	seconds := make([]float64, 0, f.Tasks.Len()) // there may be millions, and growing would hold them twice
	for t := range f.Tasks.All() {
		if t.Op == sample.Get && !t.Warmup && !t.Failed && (t.ElapsedNS.Valid || t.Clock != sample.NoClock) {
			seconds = append(seconds, sample.Seconds(t.Duration()))
		}
	}
	return seconds
}

func workers(f Facts) []Worker {
	all, public := []Worker{}, f.PublicTasks
	if f.Breakdown == nil || !public.File {
		return all
	}
	for _, w := range f.Breakdown.Workers {
		if w.Name == "" {
			continue
		}
		all = append(all, Worker{
			Host:      onlyIf(public.Host, null.NonEmpty(w.Host)),
			Name:      onlyIf(public.Worker, null.Of(w.Name)),
			GetCount:  onlyIf(public.Operation, null.Of(int64(w.GetCount))),
			Bytes:     onlyIf(public.Bytes, w.Bytes),
			MedianS:   onlyIf(public.Durations, catalog.Ratio(w.MedianNS, null.Of(1e9))),
			LastCount: onlyIf(public.RequestID && public.Times && f.Breakdown.RequestCount() > 0, null.Of(int64(w.LastCount))),
		})
	}
	return all
}

func ports(f Facts) []Port {
	all, public := []Port{}, f.PublicTraffic
	if !public.File {
		return all
	}
	for _, p := range f.Timeline.Ports {
		port := Port{Host: onlyIf(public.Host, null.NonEmpty(p.Host)), NPU: onlyIf(public.NPU, null.Of(p.Name))}
		if public.Tx {
			port.TxBytes, port.Tx = p.Tx.Bytes, p.Tx
		}
		if public.Rx {
			port.RxBytes, port.Rx = p.Rx.Bytes, p.Rx
		}
		all = append(all, port)
	}
	return all
}

func onlyIf[T comparable](wanted bool, v null.Value[T]) null.Value[T] {
	if !wanted {
		return null.Value[T]{}
	}
	return v
}
