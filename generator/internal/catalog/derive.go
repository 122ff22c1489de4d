package catalog

import (
	"math"
	"slices"

	"mkcatalog/generator/internal/null"
)

// Inputs is what a metric's Derive function may use.
type Inputs struct {
	// Metrics holds the case's metrics that come earlier in the table.
	Metrics
	Plan Plan
	// PerRequest holds the values of the case's successful requests. They are sorted, so a file's order cannot change the rounding.
	PerRequest map[RequestValue][]float64
	// ServedRequests is that of the [Evidence].
	ServedRequests null.Float
	// Baseline holds the metrics of the 0% case. It is set only for the rows of [BaselineMetrics].
	Baseline Metrics
}

// RequestValue names something that is measured once for each request, as a formula names it.
type RequestValue string

// The per-request values.
const (
	RequestTTFT RequestValue = "ttft_s"
	RequestE2E  RequestValue = "e2e_s"
)

// Ratio returns a ÷ b, where both are known and b is positive.
func Ratio(a, b null.Float) null.Float {
	if !a.Valid || !b.Valid || b.V <= 0 || math.IsInf(a.V/b.V, 0) {
		return null.Float{}
	}
	return null.Of(a.V / b.V)
}

// bandwidth returns Gbit/s, or null where there is no time to divide by.
func bandwidth(bytes, seconds null.Float) null.Float {
	if !bytes.Valid || seconds.V <= 0 {
		return null.Float{}
	}
	return null.Of(bytes.V * 8 / seconds.V / 1e9)
}

func payloadOver(seconds MetricID) func(Inputs) null.Float {
	return func(in Inputs) null.Float { return bandwidth(in.Get(PayloadBytes), in.Get(seconds)) }
}

func shareOfInput(tokens MetricID) func(Inputs) null.Float {
	return func(in Inputs) null.Float {
		share := Ratio(in.Get(tokens), null.AsFloat(in.Plan.InputTokens))
		share.V *= 100
		return share
	}
}

// transferOverTTFT returns that ratio, where the traced requests are the ones whose TTFT was measured.
func transferOverTTFT(m Metrics, served null.Float) null.Float {
	if !served.Valid || !m.Get(SuccessfulRequests).Is(served.V) {
		return null.Float{}
	}
	return Ratio(m.Get(TransferMeanS), m.Get(TTFTMeanS))
}

// wholeShare is 1, and a little more for rounding in the last bits.
const wholeShare = 1 + 1e-9

func transferShare(in Inputs) null.Float {
	share := transferOverTTFT(in.Metrics, in.ServedRequests)
	if !share.Valid || share.V > wholeShare {
		return null.Float{}
	}
	return null.Of(min(share.V, 1) * 100)
}

func meanOf(name RequestValue) func(Inputs) null.Float {
	return func(in Inputs) null.Float {
		values := in.PerRequest[name]
		var sum float64
		for _, v := range values {
			sum += v
		}
		return Ratio(null.Of(sum), null.Of(float64(len(values))))
	}
}

func quantileOf(name RequestValue, share float64) func(Inputs) null.Float {
	return func(in Inputs) null.Float { return Quantile(in.PerRequest[name], share) }
}

// Quantile interpolates linearly between sorted values, as NumPy and vLLM do. share is from 0 to 1.
func Quantile(sorted []float64, share float64) null.Float {
	if len(sorted) == 0 {
		return null.Float{}
	}
	// The conversions of both products keep arm64 from fusing them with a sum, which would round differently.
	low, part := math.Modf(float64(share * float64(len(sorted)-1)))
	below, above := sorted[int(low)], sorted[min(int(low)+1, len(sorted)-1)]
	return null.Of(below + float64((above-below)*part))
}

// percentileLeeway returns the gap between the two TTFTs that a percentile lies between.
// A runner may take either of them instead of interpolating, and that is no mismatch.
func percentileLeeway(metric Metric, e Evidence, percentile float64) float64 {
	if metric.ID == TTFTMeanS || metric.Summarises != RequestTTFT {
		return 0
	}
	ttfts := e.PerRequest[RequestTTFT]
	if i, exact := slices.BinarySearch(ttfts, percentile); !exact && i > 0 && i < len(ttfts) {
		return ttfts[i] - ttfts[i-1]
	}
	return 0
}

// breakEven estimates the rate at which a request's transfer would use up all the time that fetching saves.
// It assumes that transfer and compute do not overlap. With more than one request at a time, a TTFT also holds
// the wait for other requests' transfers, so there is no estimate.
func breakEven(in Inputs) null.Float {
	baseline, ttft, transfer := in.Baseline.Get(TTFTMeanS), in.Get(TTFTMeanS), in.Get(TransferMeanS)
	if !in.Plan.Concurrency.Is(1) || !baseline.Valid || !ttft.Valid || !transfer.Valid || in.Get(PayloadBytes).V == 0 {
		return null.Float{}
	}
	bytesPerRequest := Ratio(in.Get(PayloadBytes), in.Get(SuccessfulRequests))
	return bandwidth(bytesPerRequest, null.Of(baseline.V-(ttft.V-transfer.V)))
}
