package releasetest

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime/debug"
	"slices"
	"syscall"
	"testing"
	"time"
)

// FaultStride is the step from one failed operation to the next in the longest tests: 1, so every
// operation, but more with -short, and with the race detector, under which they would take minutes.
func FaultStride() int {
	info, _ := debug.ReadBuildInfo()
	if testing.Short() || info != nil && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		return 17
	}
	return 1
}

const victimVariable = "MKCATALOG_TEST_VICTIM"

// BeVictim does nothing, unless [KillAfter] started this process. Then it calls step with 0, 1, 2 and so on until it is killed.
func BeVictim(step func(dir string, n int) error) {
	dir := os.Getenv(victimVariable)
	if dir == "" {
		return
	}
	fmt.Println("started")
	for n, parent := 0, os.Getppid(); os.Getppid() == parent; n++ {
		if err := step(dir, n); err != nil {
			fmt.Fprintln(os.Stderr, err)
			break
		}
	}
	os.Exit(1)
}

// KillAfter runs the test t, which must begin with [BeVictim], in a new process, and kills that with SIGKILL.
func KillAfter(t *testing.T, delay time.Duration, dir string) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	cmd.Env, cmd.Stderr = append(os.Environ(), victimVariable+"="+dir), os.Stderr
	out, err := cmd.StdoutPipe()
	Must(t, errors.Join(err, cmd.Start()))
	if bufio.NewScanner(out).Scan() {
		time.Sleep(delay)
	}
	_ = cmd.Process.Kill() // Wait tells whether it was still running.
	if err := cmd.Wait(); cmd.ProcessState.Sys().(syscall.WaitStatus).Signal() != syscall.SIGKILL {
		t.Fatalf("the process ended by itself: %v", err)
	}
}
