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
	style := outputFlags(cmd)
	cmd.RunE = action(func(cmd *cobra.Command, _ []string) error { return build(cmd, opts, *style) })
	return cmd
}

func build(cmd *cobra.Command, opts generator.Options, style outputStyle) error {
	start := time.Now()
	opts, clearBar := style.withProgress(cmd, opts)
	report, err := generator.Build(cmd.Context(), opts)
	clearBar()
	style.printFindings(cmd, report, err)
	switch {
	case style.json:
		return printJSON(cmd, report, err)
	case !style.isSilent(err):
		printBuild(cmd, report, time.Since(start))
	}
	return err
}

// outputStyle is how a command that builds reports.
type outputStyle struct{ json, quiet bool }

func outputFlags(cmd *cobra.Command) *outputStyle {
	style := &outputStyle{}
	cmd.Flags().BoolVar(&style.quiet, "quiet", false, "on success, print only the warnings that the last build did not have")
	cmd.Flags().BoolVar(&style.json, "json", false, "print a report for scripts on stdout")
	return style
}

// isSilent reports whether the command keeps its result to itself. A failure is always told in full.
func (s outputStyle) isSilent(err error) bool { return s.quiet && err == nil }

func (s outputStyle) withProgress(cmd *cobra.Command, opts generator.Options) (_ generator.Options, clearBar func()) {
	if s.quiet {
		return opts, func() {}
	}
	return withProgress(cmd, opts)
}

func (s outputStyle) printFindings(cmd *cobra.Command, r generator.Report, err error) {
	if s.isSilent(err) {
		r = generator.Report{Findings: r.NewWarnings}
	}
	printFindings(messages(cmd), r)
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
