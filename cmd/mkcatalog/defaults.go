package main

import (
	"errors"
	"maps"
	"slices"

	"github.com/spf13/cobra"

	"mkcatalog"
)

// builtInFiles are those of [mkcatalog.Files] that a user may replace.
var builtInFiles = map[string]string{"allowlist": "allowlist.yaml", "topology": "assets/kvpath/topology.yaml"}

func defaultsCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "defaults allowlist|topology",
		Short: "Print a built-in file, to copy and edit",
		Long: `Defaults prints the built-in allowlist, or the built-in topology of the KV path page.
An allowlist.yaml in the workspace replaces the first, and kv_path.topology in mkcatalog.yaml the second.`,
		Example: `  mkcatalog defaults allowlist > allowlist.yaml
  mkcatalog defaults topology > rack.yaml`,
		ValidArgs: slices.Sorted(maps.Keys(builtInFiles)),
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 || builtInFiles[args[0]] == "" {
				return errors.New("defaults takes one name: allowlist or topology")
			}
			return nil
		},
		RunE: action(func(cmd *cobra.Command, args []string) error {
			data, err := mkcatalog.Files.ReadFile(builtInFiles[args[0]])
			if err == nil {
				_, err = cmd.OutOrStdout().Write(data)
			}
			return err
		}),
	}
}
