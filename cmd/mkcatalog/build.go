package main

import (
	"time"

	"github.com/spf13/cobra"

	"mkcatalog/generator"
)

func buildCommand() *cobra.Command {
	var opts generator.Options
	cmd := &cobra.Command{
		Use:   "build",
		Short: "Build the index and the site from the accepted runs",
		Long: `Build reads the accepted cases under result/, and writes the index and the site,
with publish_ready.json last. It reads only what has changed since the last build.
If it fails, the site stays as it was.`,
		Example: `  mkcatalog build --workspace /data/workspace
  mkcatalog build --strict --json`,
		Args: cobra.NoArgs,
	}
	buildFlags(cmd, &opts)
	asJSON := jsonFlag(cmd)
	cmd.RunE = action(func(cmd *cobra.Command, _ []string) error { return build(cmd, opts, *asJSON) })
	return cmd
}

func build(cmd *cobra.Command, opts generator.Options, asJSON bool) error {
	start := time.Now()
	opts, clearBar := withProgress(cmd, opts)
	report, err := generator.Build(cmd.Context(), opts)
	clearBar()
	printFindings(messages(cmd), report)
	if asJSON {
		return printJSON(cmd, report, err)
	}
	printBuild(cmd, report, time.Since(start))
	return err
}

func printBuild(cmd *cobra.Command, r generator.Report, took time.Duration) {
	if r.Version == "" { // the build failed, so this is no result, only the background to its error
		printRuns(messages(cmd), r.Runs, "ready")
		return
	}
	out := results(cmd)
	printRuns(out, r.Runs, "published")
	for _, folder := range r.MovedAside {
		out.printf("Moved another tool's work to %s\n", folder)
	}
	out.printf("Published %s; %d excluded, %s.\n", counted(r.Published, "case"), r.Excluded, counted(r.Warnings, "warning"))
	if r.FilesWritten+r.FilesRemoved == 0 {
		out.printf("Nothing had changed (%.2f s).\n", took.Seconds())
	} else {
		out.printf("Read %s and wrote %s in %.2f s.\n", counted(r.Read, "case"), counted(r.FilesWritten, "file"), took.Seconds())
	}
	out.printf("\n  Version  %s\n  KV path  %s\n  Open     %s\n", r.Version, r.KVPath, r.Page)
}
