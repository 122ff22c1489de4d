package main

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"
)

func times(x float64) string     { return fmt.Sprintf("%.3g", x) }
func percent(x float64) string   { return fmt.Sprintf("%.2g%%", 100*x) }
func seconds(x float64) string   { return fmt.Sprintf("%.3g s", x) }
func mebibytes(x float64) string { return fmt.Sprintf("%.0f MiB", x) }
func kilobytes(x float64) string { return fmt.Sprintf("%.0f KB", x/1000) }

type table struct{ rows [][]string }

func (t *table) add(measure, result, detail string) {
	t.rows = append(t.rows, []string{measure, result, detail})
}

// cost adds the median time and peak memory of some runs.
func (t *table) cost(measure string, samples []sample) {
	var durations, peaks []float64
	for _, s := range samples {
		durations, peaks = append(durations, s.seconds), append(peaks, s.peakMiB)
	}
	t.add(measure, seconds(median(durations)), mebibytes(median(peaks))+" at its peak")
}

// ratio adds the median of the pairs' ratios, with the median times behind it and its range.
func (t *table) ratio(measure string, top, bottom []sample, format func(float64) string) {
	var ratios, tops, bottoms []float64
	for i := range top {
		ratios = append(ratios, top[i].seconds/bottom[i].seconds)
		tops, bottoms = append(tops, top[i].seconds), append(bottoms, bottom[i].seconds)
	}
	detail := seconds(median(tops)) + " ÷ " + seconds(median(bottoms))
	if len(ratios) > 1 {
		detail += fmt.Sprintf("; %d pairs, from %s to %s", len(ratios), format(slices.Min(ratios)), format(slices.Max(ratios)))
	}
	t.add(measure, format(median(ratios)), detail)
}

// print writes the table as aligned Markdown.
func (t *table) print(w io.Writer) {
	aligned := tabwriter.NewWriter(w, 0, 0, 1, ' ', 0)
	for _, row := range append([][]string{{"Measure", "Result", "Detail"}, {"---", "---", "---"}}, t.rows...) {
		fmt.Fprintf(aligned, "| %s\t|\n", strings.Join(row, "\t| "))
	}
	_ = aligned.Flush() // it only prints
}

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}
