package main

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"mkcatalog/generator"
)

// withProgress makes a build say when it waits, and draw a bar if it is long and stderr is a terminal.
// The caller calls clearBar before it prints anything else.
func withProgress(cmd *cobra.Command, opts generator.Options) (_ generator.Options, clearBar func()) {
	opts.Waiting = func() { messages(cmd).printf("Another build of this site is running; waiting for it.\n") }
	file, ok := cmd.ErrOrStderr().(*os.File)
	if !ok || !term.IsTerminal(int(file.Fd())) {
		return opts, func() {}
	}
	const patience = 300 * time.Millisecond
	var bar *progressbar.ProgressBar
	start := time.Now()
	opts.Progress = func(done, total int) {
		if bar == nil && time.Since(start) > patience {
			bar = progressbar.NewOptions(total, progressbar.OptionSetWriter(file), progressbar.OptionSetDescription("Reading cases"),
				progressbar.OptionShowCount(), progressbar.OptionSetPredictTime(false), progressbar.OptionSetElapsedTime(false),
				progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())
		}
		if bar != nil {
			_ = bar.Set(done) // a bar that cannot be drawn is no reason to stop
		}
	}
	return opts, func() {
		if bar != nil {
			_ = bar.Clear()
		}
	}
}
