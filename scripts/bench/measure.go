package main

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"syscall"
	"time"

	"golang.org/x/sync/errgroup"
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
// process that starts it, so this program must stay small: it has the workspace written by a child.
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

func (b *bench) mkcatalog(ctx context.Context, args ...string) step {
	return func() (sample, error) { return timed(exec.CommandContext(ctx, b.binary, args...)) }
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

// readAndHash reads and hashes the files on all cores, which no build can do without.
func readAndHash(files []string) step {
	return func() (sample, error) {
		start := time.Now()
		var group errgroup.Group
		group.SetLimit(runtime.NumCPU())
		for _, name := range files {
			group.Go(func() error {
				f, err := os.Open(name)
				if err != nil {
					return err
				}
				defer f.Close()
				_, err = io.Copy(sha256.New(), f)
				return err
			})
		}
		err := group.Wait()
		return sample{seconds: time.Since(start).Seconds()}, err
	}
}
