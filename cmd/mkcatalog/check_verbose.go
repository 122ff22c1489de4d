package main

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"

	"mkcatalog/generator"
)

// printVerbose prints each case's checks, how each file was read, and every finding.
func printVerbose(out terminal, r generator.Report) {
	var shown []generator.FileReport
	for _, run := range r.Runs {
		out.printf("%s: %s\n", oneLine(run.RunID), describeRun(run, "to publish"))
		printRemarks(out, run.Cases)
		if read := slices.DeleteFunc(slices.Clone(run.Cases), func(c generator.CaseReport) bool { return !wasChecked(c) }); len(read) > 0 {
			out.printf("\n")
			printChecks(out, read)
		}
		out.printf("\n")
		shown = printFiles(out, run.Files, shown)
		printTally(out, "copied to the site", run.Cases, func(c generator.CaseReport) []string { return c.Copied })
		printTally(out, "not on the allowlist", run.Cases, func(c generator.CaseReport) []string { return c.NotCopied })
		out.printf("\n")
	}
	out.printf("%s\n\n", checksLegend)
	_, missing := coverageEntries(r)
	printSection(out, "Missing", missing, math.MaxInt)
	printSection(out, "Taken for granted", r.Decisions, math.MaxInt)
	printSection(out, "To show more", r.Advice, math.MaxInt)
	printFindings(out, r)
}

// printFiles describes each way of reading a file that shown does not have yet, and adds it.
func printFiles(out terminal, files, shown []generator.FileReport) []generator.FileReport {
	var asAbove []string
	for _, f := range files {
		title := oneLine(f.File)
		if f.Count > 1 {
			title += fmt.Sprintf(" ×%d", f.Count)
		}
		f.Count = 0
		if slices.ContainsFunc(shown, func(other generator.FileReport) bool { return reflect.DeepEqual(f, other) }) {
			asAbove = append(asAbove, title)
			continue
		}
		shown = append(shown, f)
		out.printf("  %s (%s%s)\n", title, f.Encoding, separatorNames[f.Separator])
		var fields []string
		for _, field := range f.Fields {
			if field.Name == field.Field {
				fields = append(fields, field.Field)
			} else {
				fields = append(fields, field.Name+" → "+field.Field)
			}
		}
		printList(out, "    read:", fields)
		printList(out, "    passed over:", f.PassedOver)
		printList(out, "    not understood:", f.NotUnderstood)
		printList(out, "    not published:", f.Dropped)
	}
	printList(out, "  read as above:", asAbove)
	return shown
}

var separatorNames = map[string]string{",": ", commas", ";": ", semicolons", "\t": ", tabs", "|": ", bars"}

// printTally lists names, each with the number of cases that have it.
func printTally(out terminal, label string, cases []generator.CaseReport, namesOf func(generator.CaseReport) []string) {
	counts := map[string]int{}
	for _, c := range cases {
		for _, name := range namesOf(c) {
			counts[name]++
		}
	}
	var items []string
	for name, n := range counts {
		if n > 1 {
			name += fmt.Sprintf(" ×%d", n)
		}
		items = append(items, name)
	}
	slices.Sort(items)
	printList(out, "  "+label+":", items)
}

// printList prints a label and its items, if there are any.
func printList(out terminal, label string, items []string) {
	if len(items) > 0 {
		out.printf("%s\n", strings.Join(wrap(oneLine(strings.Join(items, ", ")), label+" ", strings.Repeat(" ", len(label)+1)), "\n"))
	}
}
