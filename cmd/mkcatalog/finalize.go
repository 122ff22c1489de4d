package main

import (
	"slices"
	"time"

	"github.com/spf13/cobra"

	"mkcatalog/generator"
)

func finalizeCommand() *cobra.Command {
	var opts generator.Options
	var runID string
	cmd := &cobra.Command{
		Use:   "finalize --run-id ID",
		Short: "Accept a finished run against its plan, then build",
		Long: `Finalize shows a run's planned cases against the nine checks. The run passes when it is complete
and every planned case is withdrawn or has an accepted attempt with no failed check. Then the site
is built. Otherwise finalize says what is missing, and publishes nothing. With --strict, only this
run's exclusions and warnings count.`,
		Example: `  mkcatalog finalize --run-id kv_20261020_093000_40_156`,
		Args:    cobra.NoArgs,
	}
	cmd.Flags().StringVar(&runID, "run-id", "", "the run's `ID` (required)")
	buildFlags(cmd, &opts)
	style := outputFlags(cmd)
	required(cmd, "run-id")
	cmd.RunE = action(func(cmd *cobra.Command, _ []string) error {
		start := time.Now()
		opts, clearBar := style.withProgress(cmd, opts)
		report, err := generator.Finalize(cmd.Context(), opts, runID)
		clearBar()
		style.printFindings(cmd, report.Build, err)
		if style.json {
			return printJSON(cmd, report, err)
		}
		if style.isSilent(err) {
			return nil
		}
		printJudged(results(cmd), report)
		if len(report.Missing) == 0 {
			printBuild(cmd, report.Build, time.Since(start))
		}
		return err
	})
	return cmd
}

// printJudged prints the table of the run's cases, unless none was read.
func printJudged(out terminal, r generator.FinalizeReport) {
	if !slices.ContainsFunc(r.Cases, wasChecked) {
		return
	}
	out.printf("%s\n", oneLine(r.RunID))
	if !r.Planned {
		out.printf("  Its manifest has no plan under \"cases\", so only the listed cases are judged.\n")
	}
	printChecks(out, r.Cases)
	out.printf("  %s\n\n", checksLegend)
}
