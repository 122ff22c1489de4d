package main

import (
	"errors"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"mkcatalog/generator"
)

func exportCommand() *cobra.Command {
	opts := generator.ExportOptions{Format: "html"}
	cmd := &cobra.Command{
		Use:   "export RUN[/CASE]|notes/NAME -o FILE",
		Short: "Write a run, a case or a note as one file",
		Long: `Export takes a run, a case or a note from the built site, which it verifies first. It never reads
the sources, so the file holds only what is published, and a copy of the site is all that it needs.

html      One page that opens offline. A case has its charts and its downloads. A run has its
          own page and its cases' pages, without their CSV traces. A note has its pictures
          and charts.
perfetto  A case's tasks and port traffic, for ui.perfetto.dev or chrome://tracing.`,
		Example: `  mkcatalog export kv_20261020_093000_40_156 -o run.html --lang en
  mkcatalog export notes/report -o report.html
  mkcatalog export kv_20261020_093000_40_156/c04_65536_c4_f100_a001 --format perfetto -o trace.json`,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) != 1 || args[0] == "" {
				return errors.New("export takes one run, one case as RUN/CASE, or one note as notes/NAME")
			}
			if strings.EqualFold(filepath.Ext(opts.File), ".json") && !cmd.Flags().Changed("format") {
				return errors.New("the default format is html, but the file is named .json; add --format perfetto, or name it .html")
			}
			return nil
		},
	}
	flags := cmd.Flags()
	flags.StringVarP(&opts.File, "output", "o", "", "the `FILE` to write (required)")
	flags.Var(choice{&opts.Format, []string{"html", "perfetto"}}, "format", "the kind of file")
	flags.Var(choice{&opts.Language, []string{"zh", "en"}}, "lang", "the page's language (default the site's own)")
	findSite := siteFlags(cmd)
	required(cmd, "output")
	asJSON := jsonFlag(cmd)
	cmd.RunE = action(func(cmd *cobra.Command, args []string) (err error) {
		var report generator.ExportReport
		opts.Ref = args[0]
		opts.Site, err = findSite()
		if err == nil {
			report, err = generator.Export(cmd.Context(), opts)
		}
		printWarnings(cmd, report.Warnings...)
		if *asJSON {
			return printJSON(cmd, report, err)
		}
		if err == nil {
			next := map[string]string{"html": "It opens in a browser, offline.", "perfetto": "It opens in Perfetto."}[opts.Format]
			results(cmd).printf("Wrote %s (%d KB) from version %.12s. %s\n", report.File, (report.Bytes+500)/1000, report.Version, next)
		}
		return err
	})
	return cmd
}
