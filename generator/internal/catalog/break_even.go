package catalog

import "mkcatalog/generator/internal/null"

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
