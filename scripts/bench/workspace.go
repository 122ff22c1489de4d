package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"
)

// workspace is a folder with result/ in it.
type workspace string

func (w workspace) path(names ...string) string {
	return filepath.Join(string(w), filepath.Join(names...))
}
func (w workspace) site() string { return w.path("experiments", "public") }

// writeDemo writes and builds so many rounds, or for 0 the demo itself.
func (b *bench) writeDemo(ctx context.Context, rounds int) (workspace, error) {
	dir := filepath.Join(b.dir, strconv.Itoa(rounds))
	args := []string{"demo", dir}
	if rounds > 0 {
		args = append(args, "--rounds", strconv.Itoa(rounds))
	}
	_, err := command(ctx, b.binary, args...)()
	return workspace(dir), err
}

func (w workspace) build(ctx context.Context, program string) step {
	return command(ctx, program, "build", "--workspace", string(w))
}

func (w workspace) coldBuild(ctx context.Context, program string) step {
	return after(func() error { return os.RemoveAll(w.path("experiments")) }, w.build(ctx, program))
}

func (w workspace) lastRun() (string, error) {
	runs, err := os.ReadDir(w.path("result"))
	if len(runs) == 0 {
		return "", errors.Join(err, fmt.Errorf("%s has no run", w))
	}
	return runs[len(runs)-1].Name(), err
}

// life is what a site costs to build from nothing, again with nothing to do, and then with one more case.
type life struct{ cold, unchanged, grown []sample }

// measureLife reopens the last run, and has its runner accept one case late.
func (w workspace) measureLife(ctx context.Context, program, lateCase string, repeats int) (life, error) {
	run, err := w.lastRun()
	if err != nil {
		return life{}, err
	}
	listFile := w.path("result", run, "suite_results.json")
	data, err := os.ReadFile(listFile)
	var all []json.RawMessage
	if err := errors.Join(err, json.Unmarshal(data, &all), os.Remove(w.path("result", run, "suite_complete.json"))); err != nil {
		return life{}, err
	}
	early := slices.DeleteFunc(slices.Clone(all), func(entry json.RawMessage) bool { return bytes.Contains(entry, []byte(lateCase)) })

	// The build's cache does not trust the timestamps of files that were written a moment ago.
	flushDisks()
	time.Sleep(4 * time.Second)

	// Guard against timing a build that had no new case, or did not publish it.
	wantPage := func(want bool) error {
		if _, err := os.Stat(filepath.Join(w.site(), "runs", run, lateCase, "index.html")); (err == nil) != want {
			return fmt.Errorf("the last build, and no earlier one, should publish %s", lateCase)
		}
		return nil
	}
	samples, err := paired(repeats,
		after(func() error { return writeJSON(listFile, early) }, w.coldBuild(ctx, program)),
		w.build(ctx, program),
		after(func() error { return errors.Join(wantPage(false), writeJSON(listFile, all)) }, w.build(ctx, program)),
	)
	if err != nil {
		return life{}, err
	}
	return life{samples[0], samples[1], samples[2]}, wantPage(true)
}

func writeJSON(name string, v any) error {
	data, err := json.Marshal(v)
	return errors.Join(err, os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, data, 0o644))
}
