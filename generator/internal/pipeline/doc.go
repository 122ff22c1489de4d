// Package pipeline takes a workspace through the stages that publish it. [Build] calls them in this order:
//
//	scan       finds the runs, and the cases that their runners listed
//	recall     refuses settings that would undo what an earlier build withheld
//	readCases  turns each case into a value, on its own and in parallel, and renders that
//	conclude   assembles the catalog, works out what its cases show together, and resolves the notes
//	gate       decides whether the new version may replace the old one
//	render     makes the pages that belong to no single case
//	commit     replaces the index and the site, with the marker last
//
// Each stage takes values and returns values. [Check] runs the first five, and reports on each case instead of rendering it.
package pipeline
