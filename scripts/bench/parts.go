package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// targetRounds is the size of history that the targets are set for.
const targetRounds = 10

func (b *bench) build(ctx context.Context, c workspace) step {
	return b.mkcatalog(ctx, "build", "--workspace", c.dir)
}

func (b *bench) coldBuild(ctx context.Context, c workspace) step {
	return after(func() error { return os.RemoveAll(c.output()) }, b.build(ctx, c))
}

func (b *bench) measureRound(ctx context.Context, one workspace) error {
	progress("Checking that DuckDB and mkcatalog agree")
	if err := b.checkAgreement(ctx, one); err != nil {
		return fmt.Errorf("the comparison with DuckDB would not be fair: %w", err)
	}
	sources, _, err := listFiles(one.results())
	if err != nil {
		return err
	}

	version, err := exec.CommandContext(ctx, b.duckdb, "-version").Output()
	if err != nil {
		return err
	}
	peerName := "DuckDB " + strings.SplitN(string(version), " ", 2)[0]

	progress("Measuring one round")
	duckdb := func() (sample, error) { return timed(b.sql(ctx, one, arithmeticSQL)) }
	samples, err := paired(b.pairs, b.coldBuild(ctx, one), duckdb, readAndHash(sources))
	if err != nil {
		return err
	}
	cold, peer, hashing := samples[0], samples[1], samples[2]
	b.ratio("cold build of 1 round ÷ "+peerName, cold, peer, times, target{aim: 0.75})
	b.ratio("cold build of 1 round ÷ reading and hashing its sources", cold, hashing, times, target{})
	b.memory("peak memory, 1 round", cold, target{200, 100})
	b.memory("peak memory, "+peerName, peer, target{})
	return nil
}

// measureBaseline compares a cold build with that of an earlier release.
func (b *bench) measureBaseline(ctx context.Context, one workspace) error {
	progress("Measuring against %s", b.baseline)
	earlier := bench{binary: b.baseline}
	samples, err := paired(b.pairs, earlier.coldBuild(ctx, one), b.coldBuild(ctx, one))
	if err != nil {
		return err
	}
	b.ratio("cold build of 1 round ÷ the baseline's", samples[1], samples[0], times, target{1.4, 1})
	return nil
}

func (b *bench) measureVerify(ctx context.Context, one workspace) error {
	progress("Measuring verify")
	peer := []string{"sha256sum"}
	if _, err := exec.LookPath(peer[0]); err != nil {
		peer = []string{"shasum", "-a", "256"} // macOS
	}
	sha256sum := func() (sample, error) {
		cmd := exec.CommandContext(ctx, peer[0], append(peer[1:], "-c", "SHA256SUMS")...)
		cmd.Dir = one.site()
		return timed(cmd)
	}
	samples, err := paired(b.pairs, b.mkcatalog(ctx, "verify", one.site()), sha256sum)
	if err != nil {
		return err
	}
	b.ratio("verify ÷ "+peer[0]+" -c, 1 round", samples[0], samples[1], times, target{})
	return nil
}

// measureHistory follows a site through its life: built, built again, and built with one more case.
func (b *bench) measureHistory(ctx context.Context, one, many workspace, pairs int) error {
	rounds := many.size()
	progress("Measuring %s", rounds)
	next, err := many.planNewCase()
	if err != nil {
		return err
	}
	waitForTimestamps()

	root := filepath.Join(b.dir, "host")
	var switchSite step = func() (sample, error) { return sample{}, nil }
	if b.wants("switch") {
		switchSite = b.mkcatalog(ctx, "switch", "--from", many.site(), "--root", root)
	}
	reset := func() error { return errors.Join(next.unlist(), os.RemoveAll(root)) }
	samples, err := paired(pairs,
		after(reset, b.coldBuild(ctx, one)),
		b.coldBuild(ctx, many),
		b.build(ctx, many),
		switchSite,
		after(next.list, b.build(ctx, many)),
		switchSite,
	)
	if err != nil {
		return err
	}
	if err := next.checkPublished(); err != nil {
		return err
	}

	coldOne, cold, unchanged, firstSwitch, grown, nextSwitch := samples[0], samples[1], samples[2], samples[3], samples[4], samples[5]
	goal := func(must, aim float64) target {
		if many.rounds != targetRounds {
			return target{}
		}
		return target{must, aim}
	}
	b.ratio("cold build of "+rounds+" ÷ 1 round", cold, coldOne, times, goal(11, 10))
	b.ratio(rounds+", nothing changed ÷ cold", unchanged, cold, percent, goal(0.03, 0.01))
	b.ratio(rounds+", one new case ÷ cold", grown, cold, percent, goal(0.05, 0.02))
	b.memory("peak memory, "+rounds, cold, goal(300, 150))
	if b.wants("switch") {
		b.ratio(rounds+", switch after one new case ÷ first switch", nextSwitch, firstSwitch, percent, target{})
	}
	return errors.Join(os.RemoveAll(root), os.RemoveAll(many.dir))
}
