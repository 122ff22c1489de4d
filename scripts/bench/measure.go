package main

import (
	"bytes"
	"context"
	"fmt"
	"os/exec"
	"runtime"
	"syscall"
	"time"
)

// sample is the cost of one run.
type sample struct{ seconds, peakMiB float64 }

// step is something to time. Whatever it must prepare is left out of its sample.
type step func() (sample, error)

// paired runs the steps in turn, n times over, and returns each step's samples.
func paired(n int, steps ...step) ([][]sample, error) {
	samples := make([][]sample, len(steps))
	for range n {
		for i, run := range steps {
			s, err := run()
			if err != nil {
				return nil, err
			}
			samples[i] = append(samples[i], s)
		}
	}
	return samples, nil
}

// timed runs a command to its end. On Linux a child's peak memory is never less than that of the
// process that starts it, so this program must stay small: it has the rounds written by a child.
func timed(cmd *exec.Cmd) (sample, error) {
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	flushDisks()

	start := time.Now()
	if err := cmd.Run(); err != nil {
		return sample{}, fmt.Errorf("%s: %w\n%s", cmd, err, stderr.Bytes())
	}
	seconds := time.Since(start).Seconds()

	peak := float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS == "linux" {
		peak *= 1024 // Linux counts KiB, and macOS bytes
	}
	return sample{seconds, peak / (1 << 20)}, nil
}

// flushDisks keeps a run from paying for what the one before it wrote or deleted.
func flushDisks() { syscall.Sync() }

func command(ctx context.Context, program string, args ...string) step {
	return func() (sample, error) { return timed(exec.CommandContext(ctx, program, args...)) }
}

// after returns a step that first calls prepare.
func after(prepare func() error, run step) step {
	return func() (sample, error) {
		if err := prepare(); err != nil {
			return sample{}, err
		}
		return run()
	}
}
