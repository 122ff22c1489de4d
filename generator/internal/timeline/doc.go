// Package timeline puts a case's port traffic, tasks and engine metrics on one time grid. It does no I/O.
//
// Every port and engine worker is polled at moments of its own, so samples cannot be added by
// timestamp. Each of them is a component: a step function that counts only where it was observed.
// Components are summed tick by tick, and only then folded into buckets that keep the mean, the min and
// the max. So the area under a rate is its exact total, and no peak is lost.
//
// [Definitions] is the table of all series. Pass a case's recording to [Build], and publish [Timeline.JSON].
//
// Products are wrapped in float64(…) before they are added. That forbids fused multiply-add,
// which would make the published digits depend on the processor.
package timeline

// SeriesVersion names the arithmetic of this package. A new value sends every case through the next build again.
const SeriesVersion = 2
