package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"mkcatalog/generator"
)

func verifyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "verify DIR",
		Short: "Check a site against its marker and its SHA256SUMS",
		Long: `Verify reads every file of a site. It names each one that is changed, missing, extra or a link,
and each count in publish_ready.json that is wrong. It detects accidents; it is no signature.`,
		Example: `  mkcatalog verify experiments/public
  mkcatalog verify /srv/mkcatalog/www/current --json`,
		Args: oneFolder,
	}
	asJSON := jsonFlag(cmd)
	cmd.RunE = action(func(cmd *cobra.Command, args []string) error {
		dir := args[0]
		v, err := generator.Verify(cmd.Context(), dir)
		if *asJSON {
			return printJSON(cmd, v, err)
		}
		for _, m := range v.Mismatches {
			results(cmd).printf("%s: %s (%s)\n", oneLine(m.Path), m.Kind, m.Detail)
		}
		if err == nil {
			results(cmd).printf("%s is whole: %s.\nVersion %s\n", dir, describeSite(*v.Site), v.Site.Version)
		}
		return err
	})
	return cmd
}

func describeSite(site generator.SiteVersion) string {
	return fmt.Sprintf("%s, %s, %s, %.1f MB",
		counted(site.Runs, "run"), counted(site.Cases, "case"), counted(site.Files, "file"), float64(site.Bytes)/1e6)
}
