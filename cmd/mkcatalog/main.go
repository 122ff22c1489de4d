// Mkcatalog turns folders of Mooncake benchmark results into a verified static site.
//
// This package only turns flags into options and reports into text, one file a command.
// Package generator does the work.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"mkcatalog/generator"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the program at once

	os.Exit(run(ctx, os.Args[1:], os.Stdout, os.Stderr))
}

// The exit statuses.
const (
	exitDone = iota
	exitFailed
	exitUsage
	exitUnjudged
)

func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	root := rootCommand()
	root.SetArgs(args)
	root.SetOut(stdout)
	root.SetErr(stderr)
	cmd, err := root.ExecuteContextC(ctx)
	_, failed := errors.AsType[failure](err)
	out := terminal{stderr}
	switch {
	case err == nil:
		return exitDone
	case errors.Is(err, context.Canceled):
		out.printf("mkcatalog: interrupted; what is published is unchanged\n")
		return exitFailed
	case errors.Is(err, errUnjudged):
		out.printf("mkcatalog: %v\n", err)
		return exitUnjudged
	case failed && !errors.Is(err, generator.ErrInvalidPlan):
		out.printf("mkcatalog: %v\n", err)
		return exitFailed
	}
	out.printf("mkcatalog: %v\nSee '%s --help'.\n", err, cmd.CommandPath())
	return exitUsage
}

func rootCommand() *cobra.Command {
	cobra.EnableCommandSorting = false
	root := &cobra.Command{
		Use:   "mkcatalog",
		Short: "Publish Mooncake benchmark results as a verified static site",
		Example: `  mkcatalog demo /tmp/demo             try it on synthetic data
  mkcatalog check --workspace /data    see how your files are understood
  mkcatalog build --workspace /data    publish them`,
		Version:       generator.Version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	addGroup(root, "In a workspace:",
		buildCommand(), checkCommand(), initCommand(), finalizeCommand(), kvpathCommand(), serveCommand(), demoCommand(), defaultsCommand())
	addGroup(root, "With a built site:", compareCommand(), exportCommand())
	addGroup(root, "On the web host:", verifyCommand(), switchCommand(), rollbackCommand(), statusCommand())
	return root
}

func addGroup(root *cobra.Command, title string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title})
	for _, cmd := range commands {
		cmd.GroupID = title
		root.AddCommand(cmd)
	}
}

// failure is an error of a command that was used rightly. Any other error is wrong usage.
type failure struct{ error }

func (f failure) Unwrap() error { return f.error }

// action adapts a command's work to cobra, whose own errors are all about usage.
func action(work func(cmd *cobra.Command, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		if err := work(cmd, args); err != nil {
			return failure{err}
		}
		return nil
	}
}

// oneFolder is the Args of a command that takes a folder.
func oneFolder(cmd *cobra.Command, args []string) error {
	if len(args) != 1 || args[0] == "" {
		return fmt.Errorf("%s takes one folder", cmd.Name())
	}
	return nil
}
