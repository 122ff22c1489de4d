package main

import (
	"errors"

	"github.com/spf13/cobra"

	"mkcatalog/generator"
)

func rollbackCommand() *cobra.Command {
	var opts generator.RollbackOptions
	cmd := &cobra.Command{
		Use:   "rollback --root DIR",
		Short: "Make an earlier release live again",
		Long: `Rollback verifies the previous release and makes it live. Run again, it goes one further back.
The version it replaces is rejected: switch does not put that one back without --force.
It refuses a release that holds what has since been withdrawn or redacted.`,
		Example: `  mkcatalog rollback --root /srv/mkcatalog/www
  mkcatalog rollback --root /srv/mkcatalog/www --to 3f9c0a --hold`,
		Args: cobra.NoArgs,
	}
	rootFlag(cmd, &opts.Root)
	cmd.Flags().StringVar(&opts.To, "to", "", "return to this `VERSION`, of those that status lists; its first digits are enough")
	cmd.Flags().BoolVar(&opts.Hold, "hold", false, "keep every new version out until switch --force")
	cmd.Flags().BoolVar(&opts.AllowRepublish, "allow-republish", false, "accept a release that holds what has since been withdrawn or redacted")
	asJSON := jsonFlag(cmd)
	cmd.RunE = action(func(cmd *cobra.Command, _ []string) error {
		if cmd.Flags().Changed("to") && opts.To == "" {
			return errors.New("--to is empty; give a version that status lists")
		}
		report, err := generator.RollbackWith(cmd.Context(), opts)
		printWarnings(cmd, report.Warnings...)
		if *asJSON {
			return printJSON(cmd, report, err)
		}
		if err == nil {
			printRollback(results(cmd), report, opts.Hold)
		}
		return err
	})
	return cmd
}

func printRollback(out terminal, r generator.SwitchReport, held bool) {
	if r.Changed {
		out.printf("Version %.12s is live again: %s.\n", r.Live.Version, describeSite(r.Live))
	} else {
		out.printf("Version %.12s is live already.\n", r.Live.Version)
	}
	if r.Replaced != "" {
		out.printf("Version %.12s is rejected: switch puts it back only with --force.\n", r.Replaced)
	}
	if held {
		out.printf("It is held: no version goes live until switch --force.\n")
	}
}
