package main

import (
	"fmt"
	"strings"

	"github.com/rivo/uniseg"

	"mkcatalog/generator"
)

// briefWidth is the longest line of the brief report. Each of its sections has a limit of lines too,
// so that the whole fits a screen or two however many runs there are.
const briefWidth = 118

// printBrief answers "what will my site lack?".
func printBrief(out terminal, r generator.Report) {
	printSection(out, "Runs", runEntries(r.Runs), 14)
	found, missing := coverageEntries(r)
	printSection(out, "Found in every case", found, 5)
	printSection(out, "Missing", missing, 12)
	printSection(out, "Taken for granted", r.Decisions, 8)
	printSection(out, "To show more", r.Advice, 8)
	warnings, disagreements := findingEntries(r.Findings)
	printSection(out, "Warnings", warnings, 14)
	printSection(out, "Not used, because they disagree", disagreements, 4)
}

// printSection prints as many whole entries as fit into maxLines, and at least one.
func printSection(out terminal, title string, entries []string, maxLines int) {
	if len(entries) == 0 {
		return
	}
	out.printf("%s:\n", title)
	printed := 0
	for i, entry := range entries {
		lines := wrap(entry, "  ", "      ")
		if i > 0 && printed+len(lines) > maxLines {
			out.printf("  and %d more, which --verbose shows\n", len(entries)-i)
			break
		}
		out.printf("%s\n", strings.Join(lines, "\n"))
		printed += len(lines)
	}
	out.printf("\n")
}

// wrap breaks text into lines at its spaces and its newlines, and cuts a word that is longer than a line.
func wrap(text, firstIndent, indent string) []string {
	var lines []string
	var shown strings.Builder // its width counts as the terminal will show it
	terminal{&shown}.printf("%s", text)
	for paragraph := range strings.SplitSeq(shown.String(), "\n") {
		line := indent
		if lines == nil {
			line = firstIndent
		}
		for i, word := range strings.Split(paragraph, " ") {
			word = shortened(word, briefWidth-len(indent))
			switch {
			case i == 0:
				line += word
			case uniseg.StringWidth(line+" "+word) > briefWidth:
				lines, line = append(lines, line), indent+word
			default:
				line += " " + word
			}
		}
		lines = append(lines, line)
	}
	return lines
}

func shortened(text string, width int) string {
	if uniseg.StringWidth(text) <= width {
		return text
	}
	runes := []rune(text)[:min(len([]rune(text)), width)]
	for uniseg.StringWidth(string(runes)) >= width {
		runes = runes[:len(runes)-1]
	}
	return string(runes) + "…"
}

// runEntries has an entry for each run, with the cases that are excluded or skipped.
// Where there are many runs, those with something amiss come first.
func runEntries(runs []generator.RunReport) []string {
	const manyRuns = 8
	var amiss, sound []string
	for _, run := range runs {
		entry := oneLine(run.RunID) + ": " + describeRun(run, "to publish")
		remarks := remarksOn(run.Cases)
		for _, r := range remarks[:min(len(remarks), 3)] {
			entry += fmt.Sprintf("\n%s %s: %s", r.label, firstFew(r.ids, 2), r.why)
		}
		if len(runs) > manyRuns && (len(remarks) > 0 || run.Outcome != generator.Published) {
			amiss = append(amiss, entry)
		} else {
			sound = append(sound, entry)
		}
	}
	return append(amiss, sound...)
}

func firstFew(items []string, n int) string {
	if len(items) <= n {
		return strings.Join(items, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(items[:n], ", "), len(items)-n)
}

// coverageEntries puts the fields that are missing in the same way on one line.
func coverageEntries(r generator.Report) (found, missing []string) {
	var complete, ways []string
	fields := map[string][]string{}
	for _, c := range r.Coverage {
		if c.Missing == 0 {
			complete = append(complete, c.Field)
			continue
		}
		way := fmt.Sprintf("in %d of %s", c.Missing, counted(c.Found+c.Missing, "case"))
		if len(c.Runs) == 1 && len(r.Runs) > 1 {
			way += ", all in " + oneLine(c.Runs[0])
		}
		if c.Field == "role" {
			way += ", taken as main"
		}
		if len(c.Candidates) > 0 {
			way += "; perhaps " + firstFew(c.Candidates, 3)
		}
		if fields[way] == nil {
			ways = append(ways, way)
		}
		fields[way] = append(fields[way], c.Field)
	}
	for _, way := range ways {
		missing = append(missing, strings.Join(fields[way], ", ")+": "+way)
	}
	if len(complete) > 0 {
		found = []string{strings.Join(complete, ", ")}
	}
	return found, missing
}

// findingEntries also returns the one notice that a newcomer must see: names that might be one field, and differ.
func findingEntries(findings []generator.Finding) (warnings, disagreements []string) {
	for _, f := range findings {
		if f.Level == "warning" {
			lines := []string{places(f), strings.TrimSpace(f.Message + " " + aside(shortened(f.Detail, briefWidth))), f.Remedy}
			warnings = append(warnings, strings.TrimSpace(strings.Join(lines, "\n")))
		} else if f.Code == "candidates_disagree" {
			disagreements = append(disagreements, places(f)+"\n"+f.Detail)
		}
	}
	return warnings, disagreements
}
