// Package timeline puts a case's port traffic, tasks and engine metrics on one time grid. It does no I/O.
//
// Every port and engine worker is polled at moments of its own, so samples cannot be added by
// timestamp. Each of them is a component: a step function that counts only where it was observed.
// Components are summed tick by tick, and only then folded into buckets that keep the mean, the min and
// the max. So the area under a rate is its exact total, and no tick's peak is lost.
//
// # The arithmetic
//
//  1. A component is one port, or one label set of one endpoint. Label sets that differ only in tp_rank, pp_rank,
//     ep_rank or moe_ep_rank are the ranks of one component, and are averaged. Where SGLang reports a total with
//     priority="", the other priorities are its parts, and are not added to it.
//  2. The tick is the median spacing within a component, in the traffic or the engine metrics, whichever is finer.
//  3. A rate gives each tick its share of the sample's interval. A gauge's values in a tick are weighted by how
//     long each held. The components are then summed or averaged. A tick is partial if a component missed it,
//     or for a rate if it missed over a tenth of it.
//  4. Whole ticks are folded into buckets. A rate's mean divides by the whole bucket, even if only a part was
//     observed, so it can fall below the min. A gauge's mean is over its observed ticks. A ratio is the sum of
//     the numerator over the sum of the denominator, in the ticks where both were observed.
//  5. The peak is the greatest tick, or the greatest combination of the components over one sample of the first.
//
// Where the computed tokens are a difference, they are levelled so that they never fall. They are left out if
// a busy endpoint reports neither sources nor hits. worked_examples_test.go shows the arithmetic on small numbers.
//
// # Use
//
// [Definitions] is the table of all series. Pass a case's recording to [Build], and publish [Timeline.JSON].
//
// Products are wrapped in float64(…) before they are added. That forbids fused multiply-add,
// which would make the published digits depend on the processor.
package timeline

// SeriesVersion names the arithmetic of this package. Each case's record holds it, so that a revision can say
// why a timeline changed although its sources did not.
const SeriesVersion = 3
