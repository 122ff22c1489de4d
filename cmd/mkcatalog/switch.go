package main

import (
	"github.com/spf13/cobra"

	"mkcatalog/generator"
)

func switchCommand() *cobra.Command {
	opts := generator.SwitchOptions{Keep: generator.DefaultKeep}
	cmd := &cobra.Command{
		Use:   "switch --from DIR --root DIR",
		Short: "Verify a delivered site and make it live",
		Long: `Switch copies a delivered site into <root>/releases/, verifies the copy, and points the
symlink <root>/current at it. If anything fails, the live version stays and status shows why.
It is safe to run from cron, and does nothing if the delivered version is live already.`,
		Example: `  mkcatalog switch --from /srv/mkcatalog/incoming --root /srv/mkcatalog/www`,
		Args:    cobra.NoArgs,
	}
	flags := cmd.Flags()
	flags.StringVar(&opts.From, "from", "", "the `DIR` that the site was delivered to (required)")
	required(cmd, "from")
	rootFlag(cmd, &opts.Root)
	flags.Var((*count)(&opts.Keep), "keep", "keep the last `N` releases, and always the live and the previous one")
	flags.BoolVar(&opts.Force, "force", false, "end a hold, put back a version that was rolled back, or repair the live one")
	flags.BoolVar(&opts.AllowOlder, "allow-older", false, "accept a version generated earlier than the live one")
	flags.BoolVar(&opts.AllowRemovals, "allow-removals", false, "accept a version from which a live case is gone, and not merely excluded")
	flags.BoolVar(&opts.AllowRepublish, "allow-republish", false, "accept a version that undoes a withdrawal or a redaction, or lacks a live revision")
	quiet := flags.Bool("quiet", false, "print only warnings and errors, as for cron")
	asJSON := jsonFlag(cmd)
	cmd.RunE = action(func(cmd *cobra.Command, _ []string) error {
		report, err := generator.Switch(cmd.Context(), opts)
		printWarnings(cmd, report.Warnings...)
		if *asJSON {
			return printJSON(cmd, report, err)
		}
		if err == nil && !*quiet {
			printSwitch(results(cmd), report)
		}
		return err
	})
	return cmd
}

func printSwitch(out terminal, r generator.SwitchReport) {
	if r.Changed {
		out.printf("Version %.12s is live: %s.\n", r.Live.Version, describeSite(r.Live))
		out.printf("Copied %s, and kept %d unchanged.\n", counted(r.Copied, "file"), r.Shared)
	} else {
		out.printf("Version %.12s is live already.\n", r.Live.Version)
	}
	if len(r.Pruned) > 0 {
		out.printf("Deleted %s.\n", counted(len(r.Pruned), "old release"))
	}
}
