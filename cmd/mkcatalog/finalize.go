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
		// Other runs' findings would bury the verdict.
		style.printFindings(cmd, generator.Report{Findings: report.Findings, Paste: report.Paste, NewWarnings: report.Build.NewWarnings}, err)
		if style.json {
			return printJSON(cmd, report, err)
		}
		if style.isSilent(err) {
			return nil
		}
		printJudged(results(cmd), report)
		if err == nil {
			printAccepted(cmd, report, time.Since(start))
		}
		return err
	})
	return cmd
}

// printAccepted prints the build without the other runs, unless it revised one, and ends with the verdict.
func printAccepted(cmd *cobra.Command, r generator.FinalizeReport, took time.Duration) {
	r.Build.Runs = slices.DeleteFunc(r.Build.Runs, func(run generator.RunReport) bool {
		return run.RunID != r.RunID && !slices.ContainsFunc(run.Cases, func(c generator.CaseReport) bool { return c.Revised })
	})
	printBuild(cmd, r.Build, took)
	out, elsewhere := results(cmd), r.Build.Warnings
	for _, f := range r.Findings {
		if f.Level == "warning" {
			elsewhere -= len(f.Places)
		}
	}
	out.printf("\n")
	if elsewhere > 0 {
		out.printf("`mkcatalog build` shows the %s outside this run.\n", counted(elsewhere, "warning"))
	}
	out.printf("%s is accepted and published.\n", oneLine(r.RunID))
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
