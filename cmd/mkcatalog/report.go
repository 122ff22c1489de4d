package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"mkcatalog/generator"
)

// printFindings prints each kind of finding once, and then the configuration that would settle some of them.
func printFindings(out terminal, r generator.Report) {
	for _, f := range r.Findings {
		out.printf("%s: %s\n", f.Level, places(f))
		for _, line := range []string{f.Message, aside(f.Detail), f.Remedy} {
			if line != "" {
				out.printf("  %s\n", strings.ReplaceAll(line, "\n", "\n  "))
			}
		}
		out.printf("\n")
	}
	printPaste(out, r.Paste)
}

func places(f generator.Finding) string {
	if n := len(f.Places); n > 1 {
		return fmt.Sprintf("%s (and %d more, %d in all)", oneLine(f.Places[0]), n-1, n)
	}
	return oneLine(f.Places[0])
}

func printPaste(out terminal, paste string) {
	if paste != "" {
		out.printf("Put this in mkcatalog.yaml, in place of any block of the same name.\nEach name is a guess: confirm it and its unit, and replace any FILL_IN.\n\n%s\n\n", paste)
	}
}

// aside sets a detail off from the message above it.
func aside(detail string) string {
	if detail == "" {
		return ""
	}
	return "(" + detail + ")"
}

// printRuns prints a line for each folder under result/, and under it the cases that need a word.
func printRuns(out terminal, runs []generator.RunReport, verb string) {
	width := 0
	for _, run := range runs {
		width = max(width, uniseg.StringWidth(oneLine(run.RunID)))
	}
	for _, run := range runs {
		out.printf("%s  %s\n", padded(oneLine(run.RunID), width), describeRun(run, verb))
		printRemarks(out, run.Cases)
	}
	if len(runs) > 0 {
		out.printf("\n")
	}
}

func describeRun(run generator.RunReport, verb string) string {
	if run.Outcome != generator.Published {
		return fmt.Sprintf("%s: %s", run.Outcome, run.Why)
	}
	published := 0
	for _, c := range run.Cases {
		if c.Outcome == generator.Published {
			published++
		}
	}
	text := fmt.Sprintf("%d %s, %s", published, verb, strings.ReplaceAll(run.Status, "_", " "))
	if len(run.Pending) > 0 {
		text += fmt.Sprintf(", %d more planned", len(run.Pending))
	}
	if len(run.Missing) > 0 {
		text += ", not accepted (" + run.Missing[0]
		if more := len(run.Missing) - 1; more > 0 {
			text += fmt.Sprintf("; and %d more", more)
		}
		text += ")"
	}
	return text
}

// remark is what is said of some of a run's cases.
type remark struct {
	label, why string
	ids        []string
}

// remarksOn describes the cases that are excluded, skipped or revised. Those with the same remark share it.
func remarksOn(cases []generator.CaseReport) []remark {
	var remarks []remark
	for _, c := range cases {
		r := remark{label: string(c.Outcome), why: c.Why}
		switch {
		case c.Revised:
			r = remark{label: "revised", why: fmt.Sprintf("now revision %d", c.Revision)}
		case c.Outcome == generator.Published:
			continue
		case c.RetriedAs != "":
			r.label = "retried"
		}
		i := slices.IndexFunc(remarks, func(other remark) bool { return other.label == r.label && other.why == r.why })
		if i < 0 {
			i, remarks = len(remarks), append(remarks, r)
		}
		remarks[i].ids = append(remarks[i].ids, oneLine(c.CaseID))
	}
	return remarks
}

func printRemarks(out terminal, cases []generator.CaseReport) {
	for _, r := range remarksOn(cases) {
		out.printf("  %-8s %s: %s\n", r.label, strings.Join(r.ids, ", "), r.why)
	}
}

// padded fills text to a width in terminal columns, of which a Chinese character takes two.
func padded(text string, width int) string {
	return text + strings.Repeat(" ", max(width-uniseg.StringWidth(text), 0))
}

// shortResults holds the table's words for a check without a verdict.
var shortResults = map[string]string{"fail": "FAIL", "not_recorded": "-", "not_applicable": "n/a", "not_understood": "?"}

const checksLegend = "-: not recorded   n/a: not applicable   ?: not understood"

func wasChecked(c generator.CaseReport) bool { return len(c.Checks) > 0 }

// printChecks prints a table of cases against the checks.
func printChecks(out terminal, cases []generator.CaseReport) {
	checked := slices.IndexFunc(cases, wasChecked)
	if checked < 0 {
		return
	}
	width := len("case")
	for _, c := range cases {
		width = max(width, uniseg.StringWidth(oneLine(c.CaseID)))
	}
	row := func(first string, cell func(i int) string) {
		line := "  " + padded(first, width)
		for i, column := range cases[checked].Checks {
			line += "  " + padded(cell(i), max(len(column.Check), len("waived")))
		}
		out.printf("%s\n", strings.TrimRight(line, " "))
	}
	row("case", func(i int) string { return cases[checked].Checks[i].Check })
	for _, c := range cases {
		if len(c.Checks) == 0 {
			out.printf("  %s  %s\n", padded(oneLine(c.CaseID), width), c.Why)
			continue
		}
		row(oneLine(c.CaseID), func(i int) string { return cmp.Or(shortResults[c.Checks[i].Result], c.Checks[i].Result) })
	}
}
