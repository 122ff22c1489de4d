package main

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"
)

// target holds the upper limits of a measure. A limit of zero is none.
type target struct{ must, aim float64 }

// unit formats a value.
type unit func(float64) string

func times(x float64) string     { return fmt.Sprintf("%.3g", x) }
func percent(x float64) string   { return fmt.Sprintf("%.3g%%", 100*x) }
func mebibytes(x float64) string { return fmt.Sprintf("%.0f MiB", x) }
func kilobytes(x float64) string { return fmt.Sprintf("%.0f KB", x/1000) }

type table struct{ rows [][]string }

// ratio adds the median of the pairs' ratios, with the median times behind it.
func (t *table) ratio(name string, top, bottom []sample, u unit, goal target) {
	var ratios, tops, bottoms []float64
	for i := range top {
		ratios = append(ratios, top[i].seconds/bottom[i].seconds)
		tops, bottoms = append(tops, top[i].seconds), append(bottoms, bottom[i].seconds)
	}
	t.add(name, ratios, u, goal, fmt.Sprintf("%.3f s ÷ %.3f s", median(tops), median(bottoms)))
}

func (t *table) memory(name string, samples []sample, goal target) {
	var peaks []float64
	for _, s := range samples {
		peaks = append(peaks, s.peakMiB)
	}
	t.add(name, peaks, mebibytes, goal, "")
}

func (t *table) add(name string, values []float64, u unit, goal target, medians string) {
	value, spread := median(values), "one run"
	if len(values) > 1 {
		spread = u(slices.Min(values)) + " to " + u(slices.Max(values))
	}
	limit := func(x float64) string {
		if x == 0 {
			return ""
		}
		return u(x)
	}
	t.rows = append(t.rows, []string{name, u(value), limit(goal.must), limit(goal.aim), goal.verdict(value), spread, medians})
}

func (g target) verdict(value float64) string {
	switch {
	case value <= g.aim:
		return "aim"
	case g.must == 0:
		return ""
	case value <= g.must:
		return "must"
	}
	return "NEITHER"
}

// print writes the table as aligned Markdown.
func (t *table) print(w io.Writer) {
	header := []string{"Measure", "Result", "Must", "Aim", "Meets", "Range", "Times"}
	aligned := tabwriter.NewWriter(w, 0, 0, 1, ' ', 0)
	for _, row := range append([][]string{header, slices.Repeat([]string{"---"}, len(header))}, t.rows...) {
		fmt.Fprintf(aligned, "| %s\t|\n", strings.Join(row, "\t| "))
	}
	_ = aligned.Flush() // it only prints
}

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}
