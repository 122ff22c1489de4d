package main

import (
	"os"

	"github.com/spf13/cobra"

	"mkcatalog/generator"
)

func kvpathCommand() *cobra.Command {
	var opts generator.Options
	var file string
	cmd := &cobra.Command{
		Use:   "kvpath -o FILE",
		Short: "Write the KV path page as one offline HTML file",
		Long: `Kvpath writes the page that explains where the KV cache travels. Its samples come from the
workspace's cases, or in a folder without result/, from the lab's documented figures.
The page maps the lab's network: mind whom you send it to.`,
		Example: `  mkcatalog kvpath -o kv-path.html`,
		Args:    cobra.NoArgs,
	}
	cmd.Flags().StringVarP(&file, "output", "o", "", "the `FILE` to write, or - for stdout (required)")
	workspaceFlags(cmd, &opts)
	required(cmd, "output")
	cmd.RunE = action(func(cmd *cobra.Command, _ []string) error {
		opts, clearBar := withProgress(cmd, opts)
		opts.Warn = func(message string) {
			clearBar()
			printWarnings(cmd, message)
		}
		page, err := generator.KVPath(cmd.Context(), opts)
		clearBar()
		if err != nil {
			return err
		}
		if file == "-" {
			_, err = cmd.OutOrStdout().Write(page)
			return err
		}
		if err := os.WriteFile(file, page, 0o644); err != nil {
			return err
		}
		results(cmd).printf("Wrote %s (%d KB). It opens in a browser, offline.\n", file, (len(page)+500)/1000)
		return nil
	})
	return cmd
}
