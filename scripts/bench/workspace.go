package main

import (
	"bytes"
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"syscall"
	"time"
)

// workspace is a workspace of benchmark rounds.
type workspace struct {
	dir    string
	rounds int
}

func (c workspace) results() string { return filepath.Join(c.dir, "result") }
func (c workspace) output() string  { return filepath.Join(c.dir, "experiments") }
func (c workspace) site() string    { return filepath.Join(c.output(), "public") }

func (c workspace) size() string {
	if c.rounds == 1 {
		return "1 round"
	}
	return fmt.Sprintf("%d rounds", c.rounds)
}

// newWorkspace writes a workspace and builds it once.
func (b *bench) newWorkspace(ctx context.Context, name string, rounds int) (workspace, error) {
	progress("Writing %d × 64 cases", rounds)
	c := workspace{filepath.Join(b.dir, name), rounds}
	if _, err := b.mkcatalog(ctx, "demo", c.dir, "--rounds", strconv.Itoa(rounds))(); err != nil {
		return c, err
	}
	waitForTimestamps()
	return c, nil
}

// waitForTimestamps lets new sources grow old enough for the build's cache to trust their timestamps.
func waitForTimestamps() {
	flushDisks()
	time.Sleep(4 * time.Second)
}

func (c workspace) lastRunID() (string, error) {
	runs, err := os.ReadDir(c.results())
	if err != nil {
		return "", err
	}
	if len(runs) == 0 {
		return "", fmt.Errorf("%s is empty", c.results())
	}
	return runs[len(runs)-1].Name(), nil
}

// linkRounds makes a workspace of n copies of c's last round. The case files are hard links.
func (c workspace) linkRounds(dir string, n int) (workspace, error) {
	progress("Linking %d × 64 cases", n)
	linked := workspace{dir, n}
	if err := c.checkRoomFor(n); err != nil {
		return linked, err
	}
	id, err := c.lastRunID()
	if err != nil {
		return linked, err
	}
	run := filepath.Join(c.results(), id)
	files, _, err := listFiles(run)
	if err != nil {
		return linked, err
	}
	for i := range n {
		newID := fmt.Sprintf("%s_%04d", id, i+1)
		for _, from := range files {
			to := filepath.Join(linked.results(), newID, from[len(run):])
			if err := os.MkdirAll(filepath.Dir(to), 0o755); err != nil {
				return linked, err
			}
			if filepath.Dir(from) == run {
				err = copyRenaming(from, to, id, newID)
			} else {
				err = os.Link(from, to)
			}
			if err != nil {
				return linked, err
			}
		}
	}
	return linked, os.Link(filepath.Join(c.dir, "mkcatalog.yaml"), filepath.Join(dir, "mkcatalog.yaml"))
}

func copyRenaming(from, to, oldID, newID string) error {
	data, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return os.WriteFile(to, bytes.ReplaceAll(data, []byte(oldID), []byte(newID)), 0o644)
}

// checkRoomFor refuses a size whose site, with the host's copy of it, would all but fill the disk.
func (c workspace) checkRoomFor(rounds int) error {
	_, size, err := listFiles(c.output())
	if err != nil {
		return err
	}
	var disk syscall.Statfs_t
	if err := syscall.Statfs(c.dir, &disk); err != nil {
		return err
	}
	need, free := 2.5*float64(size)*float64(rounds)/float64(c.rounds), float64(disk.Bavail)*float64(disk.Bsize)
	if need > free {
		return fmt.Errorf("%d rounds need %.1f GB and %.1f GB are free; name another disk with -dir", rounds, need/1e9, free/1e9)
	}
	return nil
}

// listFiles returns the files under dir and their total size.
func listFiles(dir string) (files []string, size int64, err error) {
	err = filepath.Walk(dir, func(name string, info fs.FileInfo, err error) error {
		if err == nil && !info.IsDir() {
			files, size = append(files, name), size+info.Size()
		}
		return err
	})
	return files, size, err
}
