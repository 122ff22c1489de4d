// Package pipeline takes a workspace through the stages that publish it. [Build] calls them in this order:
//
//	scan       finds the runs, and the cases that their runners listed
//	readCases  reads and weighs each case on its own, in parallel, and hands it to a sink
//	assemble   gathers the cases into the catalog, and adds what takes several cases to see
//	gate       decides whether the new version may replace the old one
//	render     makes the pages that belong to no single case
//	commit     replaces the index and the site, with the marker last
//
// Each stage takes values and returns values. [Check] runs the first four with a sink that discards.
package pipeline
