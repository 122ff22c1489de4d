// Package analysis says what the published records mean. It is the only place that pairs, judges, fits or finds a
// crossover, and it does no I/O.
//
// For one case, [Explain] tells where the time went: by request, worker and port.
//
// Across cases, two ideas decide what is alike. A [Setup] is what was measured on, and a version is what was measured.
// [Conclude] takes a catalog through these steps:
//
//  1. It sorts the runs into setups.
//  2. It finds each case's baseline, the 0% case that its TTFT is measured against.
//  3. It estimates each cell's [Noise] from repeats, which gives each case its bands.
//  4. It follows each cell of each setup through the versions, and lists each [Change] beyond those bands.
//  5. It fits each setup's [Transfer], and joins like cases into the lines of a [Sweep], on which each [Crossover] lies.
//
// No value is ever averaged into another, and a doubted value enters no conclusion.
package analysis
