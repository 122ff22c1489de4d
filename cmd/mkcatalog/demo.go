package main

import (
	"github.com/spf13/cobra"

	"mkcatalog/generator"
)

func demoCommand() *cobra.Command {
	var rounds count
	cmd := &cobra.Command{
		Use:   "demo DIR",
		Short: "Write a synthetic workspace and build it",
		Long: `Demo writes a seeded workspace in the shape of the lab's history, and builds its site.
It can be run again, and refuses a folder that holds anything else.`,
		Example: `  mkcatalog demo /tmp/demo`,
		Args:    oneFolder,
	}
	cmd.Flags().Var(&rounds, "rounds", "write `N` benchmark rounds instead, of 64 cases and 200 MB each")
	asJSON := jsonFlag(cmd)
	cmd.RunE = action(func(cmd *cobra.Command, args []string) error {
		if err := generator.WriteDemo(cmd.Context(), args[0], int(rounds)); err != nil {
			return err
		}
		messages(cmd).printf("Wrote a synthetic workspace to %s\n\n", args[0])
		return build(cmd, generator.Options{Workspace: args[0]}, outputStyle{json: *asJSON})
	})
	return cmd
}
