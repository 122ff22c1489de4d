package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"mkcatalog/generator"
)

// workspaceFlags adds the flags that say where a workspace and its configuration are.
func workspaceFlags(cmd *cobra.Command, opts *generator.Options) {
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&opts.Workspace, "workspace", cmp.Or(os.Getenv("MKCATALOG_WORKSPACE"), "."), "the `DIR` that holds result/; also $MKCATALOG_WORKSPACE")
	flags.StringVar(&opts.Config, "config", "", "read this `FILE` instead of the workspace's mkcatalog.yaml")
	_ = cmd.MarkFlagDirname("workspace") // fails only for a flag that does not exist
}

// gateFlags adds the flags that decide what is published, and whether.
func gateFlags(cmd *cobra.Command, opts *generator.Options) {
	workspaceFlags(cmd, opts)
	flags := cmd.Flags()
	flags.StringVar(&opts.Out, "out", "", "the site's `DIR` (default experiments/public in the workspace)")
	flags.StringVar(&opts.Index, "index", "", "the index's `DIR` (default experiments/v1 in the workspace)")
	flags.StringVar(&opts.Allowlist, "allowlist", "", "read this `FILE` instead of the workspace's or the built-in allowlist.yaml")
	flags.BoolVar(&opts.Strict, "strict", false, "fail on any exclusion or warning, apart from withdrawn and retried attempts")
	flags.BoolVar(&opts.AllowRemovals, "allow-removals", false, "let published cases disappear without being withdrawn, or lose values with a vanished file")
	flags.BoolVar(&opts.AllowRepublish, "allow-republish", false, "publish again what an earlier build withdrew, redacted or kept back by another allowlist")
	flags.BoolVar(&opts.Adopt, "adopt", false, "take over a site or index that holds another tool's work, which is moved aside")
	flags.Var((*count)(&opts.Jobs), "jobs", "read at most `N` cases at once (default one for each processor)")
}

// buildFlags adds all the flags of a build.
func buildFlags(cmd *cobra.Command, opts *generator.Options) {
	gateFlags(cmd, opts)
	cmd.Flags().BoolVar(&opts.Force, "force", false, "ignore the cache")
	cmd.Flags().StringVar(&opts.Reason, "reason", "", "the `TEXT` to record as the reason of any revision")
}

// count is a flag that takes a positive number.
type count int

func (c *count) Type() string   { return "int" }
func (c *count) String() string { return strconv.Itoa(int(*c)) }

func (c *count) Set(text string) error {
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 {
		return errors.New("it must be a whole number from 1")
	}
	*c = count(n)
	return nil
}

// required marks flags that must be given.
func required(cmd *cobra.Command, names ...string) {
	for _, name := range names {
		_ = cmd.MarkFlagRequired(name) // fails only for a flag that does not exist
	}
}

// choice is a flag that takes one of a few words.
type choice struct {
	value   *string
	allowed []string
}

func (c choice) Type() string   { return strings.Join(c.allowed, "|") }
func (c choice) String() string { return *c.value }

func (c choice) Set(text string) error {
	if !slices.Contains(c.allowed, text) {
		return fmt.Errorf("it must be %s", strings.Join(c.allowed, " or "))
	}
	*c.value = text
	return nil
}

// rootFlag adds the flag that switch and rollback require.
func rootFlag(cmd *cobra.Command, root *string) {
	cmd.Flags().SortFlags = false
	cmd.Flags().StringVar(root, "root", "", "the `DIR` that holds the releases and the symlink current (required)")
	required(cmd, "root")
}

// jsonFlag adds --json to a command.
func jsonFlag(cmd *cobra.Command) *bool {
	return cmd.Flags().Bool("json", false, "print a report for scripts on stdout")
}

// siteFlags adds the flags that say which built site a command reads. The function that it returns finds that site.
func siteFlags(cmd *cobra.Command) func() (string, error) {
	var opts generator.Options
	site := cmd.Flags().String("site", "", "read the site in this `DIR` instead of the workspace's")
	workspaceFlags(cmd, &opts)
	return func() (string, error) {
		if *site != "" {
			return *site, nil
		}
		return generator.SiteFolder(opts)
	}
}
