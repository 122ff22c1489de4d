package main

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"
	"github.com/spf13/cobra"

	"mkcatalog/generator"
)

func compareCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "compare RUN_A RUN_B",
		Short: "Judge run B against run A: better, worse, or within noise",
		Long: `Compare reads a built site, and pairs the cases of two runs by size, concurrency and prefix share.
Each difference is better, worse, same (within noise) or unknown. Each cell's noise is estimated from
repeats, leaving out run B. Runs of different setups get ratios, and no verdicts.

With --fail-on-worse it exits with 1 if a value is worse, or if a case of A failed in B. It exits with 3
if nothing could be judged, or if a value is over 10% to the bad side and has no verdict.`,
		Example: `  mkcatalog compare "$yesterday" "$today"
  mkcatalog compare "$yesterday" "$today" --site /srv/mkcatalog/www/current --fail-on-worse`,
		Args: twoRuns,
	}
	findSite := siteFlags(cmd)
	failOnWorse := cmd.Flags().Bool("fail-on-worse", false, "exit with 1 or 3 unless B is shown to be no worse")
	asJSON := jsonFlag(cmd)
	cmd.RunE = action(func(cmd *cobra.Command, args []string) error {
		var c generator.Comparison
		site, err := findSite()
		if err == nil {
			c, err = generator.Compare(site, args[0], args[1])
		}
		if err == nil && !*asJSON {
			printComparison(results(cmd), c, args[0], args[1])
		}
		if err == nil && *failOnWorse {
			err = gate(c, args[1])
		}
		if *asJSON {
			return printJSON(cmd, c, err)
		}
		return err
	})
	return cmd
}

func twoRuns(_ *cobra.Command, args []string) error {
	if len(args) != 2 || args[0] == args[1] {
		return errors.New("compare takes the ids of two different runs")
	}
	return nil
}

// errUnjudged makes the program exit with exitUnjudged.
var errUnjudged = errors.New("the gate passes nothing that it could not judge")

// gate is --fail-on-worse.
func gate(c generator.Comparison, runB string) error {
	counts := countVerdicts(c)
	switch {
	case counts["worse"] > 0:
		return fmt.Errorf("%s is worse beyond noise in %s", runB, counted(counts["worse"], "value"))
	case len(c.Failed) > 0:
		return fmt.Errorf("%s failed in %s of run A", runB, counted(len(c.Failed), "case"))
	case counts["better"]+counts["same"] == 0:
		return fmt.Errorf("no value of %s has a verdict, and %w", runB, errUnjudged)
	case counts[mayBeWorse] > 0:
		return fmt.Errorf("%s is over 10%% to the bad side in %s without a verdict, and %w", runB, counted(counts[mayBeWorse], "value"), errUnjudged)
	}
	return nil
}

// mayBeWorse is counted beside the verdicts.
const mayBeWorse = "may be worse"

func countVerdicts(c generator.Comparison) map[string]int {
	counts := map[string]int{}
	for _, pair := range c.Pairs {
		for _, change := range pair.Metrics {
			if change.Duplicate {
				continue
			}
			counts[change.Verdict]++
			if change.MayBeWorse {
				counts[mayBeWorse]++
			}
		}
	}
	return counts
}

func printComparison(out terminal, c generator.Comparison, a, b string) {
	out.printf("A: %s\nB: %s\n\n", oneLine(a), oneLine(b))
	for _, id := range c.NotAccepted {
		out.printf("%s was not accepted; `mkcatalog check` says why.\n", oneLine(id))
	}
	for _, ref := range c.Failed {
		out.printf("%s failed in B.\n", oneLine(path.Base(ref)))
	}
	switch {
	case !c.SameSetup:
		out.printf("The runs are of different setups, so their ratios are no change, and get no verdict:\n")
	case len(c.Differences) == 0:
		out.printf("No recorded condition differs.\n")
	default:
		out.printf("These conditions differ, so any of them may explain a change:\n")
	}
	for _, d := range c.Differences {
		out.printf("  %s: %s -> %s\n", oneLine(d.Condition), textOrDash(d.A), textOrDash(d.B))
	}
	if len(c.Unrecorded) > 0 {
		out.printf("Not recorded, so they may differ too: %s\n", strings.Join(c.Unrecorded, ", "))
	}
	if len(c.Pairs) == 0 {
		out.printf("\nThese runs share no size, concurrency and prefix share, so nothing is judged.\n")
		return
	}
	out.printf("\n")
	printPairs(out, c)
	out.printf("\n")
	if c.SameSetup {
		printNoise(out, c, a)
	}
	if len(c.Unmatched) > 0 {
		out.printf("%s had no partner in the other run.\n", counted(len(c.Unmatched), "case"))
	}
	counts := countVerdicts(c)
	out.printf("%d worse, %d better, %d same, %d unknown.\n", counts["worse"], counts["better"], counts["same"], counts["unknown"])
}

func printPairs(out terminal, c generator.Comparison) {
	rows := [][]string{{"case", "metric", "A", "B", "change", "verdict"}}
	for _, pair := range c.Pairs {
		name := oneLine(path.Base(pair.B))
		if inA := oneLine(path.Base(pair.A)); inA != name {
			name = inA + " -> " + name
		}
		for _, noise := range c.Noise {
			if change, has := pair.Metrics[noise.Metric]; has && !change.Duplicate {
				rows = append(rows, []string{name, noise.Metric, numberOrDash(change.A), numberOrDash(change.B), percentChange(change.Ratio), verdictText(change)})
				name = ""
			}
		}
	}
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], uniseg.StringWidth(cell))
		}
	}
	for _, row := range rows {
		out.printf("%s  %s  %*s  %*s  %*s  %s\n",
			padded(row[0], widths[0]), padded(row[1], widths[1]), widths[2], row[2], widths[3], row[3], widths[4], row[4], row[5])
	}
}

func printNoise(out terminal, c generator.Comparison, runA string) {
	needed := 0
	for _, noise := range c.Noise {
		hasRatio := func(p generator.ComparedPair) bool {
			return p.Metrics[noise.Metric].Ratio != nil && !p.Metrics[noise.Metric].Duplicate
		}
		switch {
		case !slices.ContainsFunc(c.Pairs, hasRatio):
		case noise.SD == nil:
			needed = max(needed, noise.RepeatsNeeded)
			out.printf("The noise of %s is not known.\n", noise.Metric)
		default:
			out.printf("The noise of %s is %.1f%% over all cells, from %d degrees of freedom.\n", noise.Metric, *noise.SD*100, noise.Degrees)
		}
	}
	if needed > 0 {
		out.printf("To estimate it, measure at least %s again with nothing changed: mkcatalog init --repeat-of %s ...\n"+
			"Run B does not count, nor does a run whose network, model or image is unrecorded.\n", counted(needed, "more case"), oneLine(runA))
	}
}

func verdictText(change generator.MetricChange) string {
	text := change.Verdict
	if change.Verdict == "unknown" && change.Band != nil {
		text += " (the cell is too noisy)"
	}
	if change.Doubted {
		text += " (doubted)"
	}
	if change.Corrected {
		text += " (corrected)"
	}
	return text
}

func textOrDash(text *string) string {
	if text == nil {
		return "-"
	}
	return oneLine(*text)
}

func numberOrDash(v *float64) string {
	if v == nil {
		return "-"
	}
	return strconv.FormatFloat(*v, 'f', 3, 64)
}

func percentChange(ratio *float64) string {
	if ratio == nil {
		return "-"
	}
	return fmt.Sprintf("%+.1f%%", (*ratio-1)*100)
}
