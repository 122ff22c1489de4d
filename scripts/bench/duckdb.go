package main

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

//go:embed arithmetic.sql
var arithmeticSQL string

// findDuckDB returns the absolute path of the DuckDB CLI, installing it where micromamba can.
func findDuckDB(ctx context.Context, setting string) (string, error) {
	if setting != "" {
		return locate(setting)
	}
	prefix, err := filepath.Abs(".tools/duckdb")
	if err != nil {
		return "", err
	}
	installed := filepath.Join(prefix, "bin", "duckdb")
	for _, name := range []string{"duckdb", installed} {
		if found, err := locate(name); err == nil {
			return found, nil
		}
	}

	if _, err := exec.LookPath("micromamba"); err != nil {
		return "", errors.New("the DuckDB CLI was not found: put duckdb on PATH, name it in $DUCKDB, " +
			"install micromamba so that conda-forge's duckdb-cli can be fetched, or leave `round` out of -parts")
	}
	progress("Installing duckdb-cli into .tools")
	install := exec.CommandContext(ctx, "micromamba", "create", "--yes", "--quiet", "--prefix", prefix,
		"--override-channels", "--channel", "conda-forge", "duckdb-cli")
	install.Stderr = os.Stderr
	if err := install.Run(); err != nil {
		return "", fmt.Errorf("installing duckdb-cli: %w", err)
	}
	return installed, nil
}

func locate(program string) (string, error) {
	found, err := exec.LookPath(program)
	if err != nil {
		return "", err
	}
	return filepath.Abs(found)
}

func (b *bench) sql(ctx context.Context, one workspace, script string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, b.duckdb, "-init", os.DevNull, "-bail", "-json")
	cmd.Dir, cmd.Stdin = one.dir, strings.NewReader(script)
	return cmd
}

// query runs a script in a workspace, and reads the rows of its result.
func (b *bench) query(ctx context.Context, one workspace, script string, rows any) error {
	var out bytes.Buffer
	cmd := b.sql(ctx, one, script)
	cmd.Stdout = &out
	if _, err := timed(cmd); err != nil {
		return err
	}
	if err := json.Unmarshal(out.Bytes(), rows); err != nil {
		return fmt.Errorf("reading DuckDB's output: %w", err)
	}
	return nil
}
