package main

import (
	"github.com/spf13/cobra"

	"mkcatalog/generator"
)

func checkCommand() *cobra.Command {
	var opts generator.Options
	var runID string
	var verbose bool
	cmd := &cobra.Command{
		Use:   "check",
		Short: "Show what the site would have and lack, without writing anything",
		Long: `Check reads the workspace as build does, and writes nothing. It says what was found,
what is missing, what it took for granted, and which lines of mkcatalog.yaml would complete
the site. It fails where build would. Run it first on new data.`,
		Example: `  mkcatalog check --workspace /data/workspace
  mkcatalog check --run-id kv_20261020_093000_40_156`,
		Args: cobra.NoArgs,
	}
	cmd.Flags().StringVar(&runID, "run-id", "", "read only the run with this `ID`")
	cmd.Flags().BoolVarP(&verbose, "verbose", "v", false, "show each case's checks, and where each value came from")
	gateFlags(cmd, &opts)
	asJSON := jsonFlag(cmd)
	cmd.RunE = action(func(cmd *cobra.Command, _ []string) error {
		opts, clearBar := withProgress(cmd, opts)
		report, err := generator.Check(cmd.Context(), opts, runID)
		clearBar()
		if *asJSON {
			return printJSON(cmd, report, err)
		}
		printCheck(results(cmd), report, verbose, err == nil)
		return err
	})
	return cmd
}

// printCheck prints the findings with the rest, because here they are the result.
func printCheck(out terminal, r generator.Report, verbose, passed bool) {
	if len(r.Runs) == 0 {
		return
	}
	if verbose {
		printVerbose(out, r)
	} else {
		printBrief(out, r)
		printPaste(out, r.Paste)
	}
	if r.Questions != "" {
		out.printf("Nothing that was read says the following. Add it to mkcatalog.yaml, and replace each FILL_IN or remove its entry.\n\n%s\n\n", r.Questions)
	}
	if passed {
		out.printf("A build would publish %s; %d excluded, %s.\n", counted(r.Published, "case"), r.Excluded, counted(r.Warnings, "warning"))
	}
}
