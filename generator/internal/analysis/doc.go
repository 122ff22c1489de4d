// Package analysis says what the published records mean. It does no I/O.
//
// For one case, [Explain] tells where the time went: by request, worker and port.
//
// Across cases, everything starts from a [catalog.Catalog], and likens cases by [catalog.ConditionTable]:
//
//   - [Baselines] finds the 0% case that a TTFT is measured against, and [Payoffs] lists the speed-ups.
//   - [Repeats] estimates [Noise] from cases that were measured more than once, and judges two runs with it.
//   - [History] follows each cell on each network, and judges every run against what came before it.
//
// No value is ever averaged into another, and a doubted value enters none of these.
package analysis
