package main

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"mkcatalog/generator"
)

func statusCommand() *cobra.Command {
	var root, address string
	cmd := &cobra.Command{
		Use:   "status (--root DIR | --url URL)",
		Short: "Show what is live: on the web host, or from the lab by its URL",
		Long: `On the web host, status shows what the root serves and keeps, and the error of the last switch or
rollback if that failed. It changes nothing. To check the live files themselves, use verify.

With --url it fetches the live publish_ready.json, and exits with 1 unless that is this workspace's site.`,
		Example: `  mkcatalog status --root /srv/mkcatalog/www
  mkcatalog status --root /srv/mkcatalog/www --json | jq -e '.last_error == null'
  mkcatalog status --url https://catalog.example.org/`,
		Args: cobra.NoArgs,
	}
	cmd.Flags().StringVar(&root, "root", "", "the `DIR` that holds the releases and the symlink current")
	cmd.Flags().StringVar(&address, "url", "", "compare the workspace's site with the one at this `URL`")
	cmd.MarkFlagsOneRequired("root", "url")
	cmd.MarkFlagsMutuallyExclusive("root", "url")
	findSite := siteFlags(cmd)
	asJSON := jsonFlag(cmd)
	cmd.RunE = action(func(cmd *cobra.Command, _ []string) error {
		if cmd.Flags().Changed("url") {
			var live generator.LiveStatus
			site, err := findSite()
			if err == nil {
				live, err = generator.Live(cmd.Context(), site, address)
			}
			if *asJSON {
				return printJSON(cmd, live, err)
			}
			printLive(results(cmd), live)
			return err
		}
		status, err := generator.Status(root)
		if *asJSON {
			return printJSON(cmd, status, err)
		}
		if err == nil {
			printStatus(results(cmd), status)
		}
		return err
	})
	return cmd
}

func printLive(out terminal, s generator.LiveStatus) {
	if s.Live == nil {
		return
	}
	out.printf("Built  %.12s  %s, generated %s\n", s.Built.Version, counted(s.Built.Cases, "case"), timeAndAge(s.Built.GeneratedAt))
	out.printf("Live   %.12s  %s, generated %s\n", s.Live.Version, counted(s.Live.Cases, "case"), timeAndAge(s.Live.GeneratedAt))
	if s.Same {
		out.printf("This workspace's site is live.\n")
	}
}

func printStatus(out terminal, s generator.HostStatus) {
	const width = len("Last error  ")
	row := func(label, text string) {
		out.printf("%-*s%s\n", width, label, strings.ReplaceAll(text, "\n", "\n"+strings.Repeat(" ", width)))
	}
	switch {
	case s.Live == nil:
		row("Live", "nothing; run mkcatalog switch")
	case s.Live.GeneratedAt.IsZero():
		row("Live", s.Live.Version+"\nIts marker is damaged; mkcatalog switch --force mends it")
	default:
		row("Live", s.Live.Version+"\n"+describeSite(*s.Live))
		row("Generated", timeAndAge(s.Live.GeneratedAt))
		row("Live since", timeAndAge(s.LiveSince))
	}
	if s.Held {
		row("Held since", timeAndAge(s.HeldSince)+"\nNo version goes live until mkcatalog switch --force")
	}
	label := "Releases"
	for _, version := range s.Releases {
		line := fmt.Sprintf("%.12s", version)
		switch {
		case s.Live != nil && version == s.Live.Version:
			line += "  live"
		case version == s.Previous:
			line += "  previous"
		case slices.Contains(s.Rejected, version):
			line += "  rolled back"
		}
		row(label, line)
		label = ""
	}
	if e := s.LastError; e != nil {
		row("Last error", fmt.Sprintf("%s, in %s:\n%s", timeAndAge(e.At), e.Command, e.Message))
	} else {
		row("Last error", "none")
	}
}

func timeAndAge(t time.Time) string {
	const day = 24 * time.Hour
	var text string
	switch age := time.Since(t); {
	case age < -time.Minute:
		text = "ahead of this host's clock"
	case age < time.Minute:
		text = "just now"
	case age < 2*time.Hour:
		text = counted(int(age/time.Minute), "minute") + " ago"
	case age < 2*day:
		text = counted(int(age/time.Hour), "hour") + " ago"
	default:
		text = counted(int(age/day), "day") + " ago"
	}
	return fmt.Sprintf("%s (%s)", t.Format(time.RFC3339), text)
}
