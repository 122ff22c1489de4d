package main

import (
	"github.com/spf13/cobra"

	"mkcatalog/generator"
)

func rollbackCommand() *cobra.Command {
	var root string
	cmd := &cobra.Command{
		Use:   "rollback --root DIR",
		Short: "Make the previous release live again",
		Long: `Rollback verifies the previous release and makes it live. Run again, it goes one further back.
The version it replaces is rejected: switch does not put that one back without --force.`,
		Example: `  mkcatalog rollback --root /srv/mkcatalog/www`,
		Args:    cobra.NoArgs,
	}
	rootFlag(cmd, &root)
	asJSON := jsonFlag(cmd)
	cmd.RunE = action(func(cmd *cobra.Command, _ []string) error {
		report, err := generator.Rollback(cmd.Context(), root)
		printWarnings(cmd, report)
		if *asJSON {
			return printJSON(cmd, report, err)
		} else if err != nil {
			return err
		}
		results(cmd).printf("Version %.12s is live again: %s.\n", report.Live.Version, describeSite(report.Live))
		if report.Replaced != "" {
			results(cmd).printf("Version %.12s is rejected: switch puts it back only with --force.\n", report.Replaced)
		}
		return nil
	})
	return cmd
}
