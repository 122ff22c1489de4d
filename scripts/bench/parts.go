package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
)

// measureRound times a cold build of one round, and weighs the demo's pages.
func (b *bench) measureRound(ctx context.Context) error {
	progress("Measuring one round")
	one, err := b.writeDemo(ctx, 1)
	if err != nil {
		return err
	}
	steps := []step{one.coldBuild(ctx, b.binary)}
	if b.baseline != "" {
		steps = append(steps, one.coldBuild(ctx, b.baseline))
	}
	samples, err := paired(3*b.pairs, steps...)
	if err != nil {
		return err
	}
	b.cost("cold build of one round", samples[0])
	if b.baseline != "" {
		b.ratio("cold build of one round ÷ the baseline's", samples[0], samples[1], times)
	}

	demo, err := b.writeDemo(ctx, 0)
	if err != nil {
		return err
	}
	pages, err := weighPages(demo.site(), "{*,runs/*/*,runs/*/*/*}.html")
	if err != nil {
		return err
	}
	name := heaviest(pages)
	b.add("the demo's heaviest page, gzipped", kilobytes(pages[name].download), name)
	return nil
}

// measureHistory follows a site of ten rounds through its life.
func (b *bench) measureHistory(ctx context.Context) error {
	progress("Measuring ten rounds")
	ten, err := b.writeDemo(ctx, 10)
	if err != nil {
		return err
	}
	const ofMeanSize = "c43_262144_c32_f80_a001"
	life, err := ten.measureLife(ctx, b.binary, ofMeanSize, b.pairs)
	if err != nil {
		return err
	}
	b.cost("cold build of ten rounds", life.cold)
	b.ratio("ten rounds, one new case ÷ cold", life.grown, life.cold, percent)
	b.ratio("ten rounds, nothing to do ÷ cold", life.unchanged, life.cold, percent)
	return nil
}

// measureGrowth sets a catalog of 100 runs in 20 setups beside one of 1,000 runs. Each is built once.
func (b *bench) measureGrowth(ctx context.Context, largeSetups int) error {
	var lives [2]life
	var pages [2]map[string]weight
	for i, size := range []struct{ runs, setups int }{{100, 20}, {1000, largeSetups}} {
		progress("Measuring %d runs in %d setups", size.runs, size.setups)
		w := workspace(filepath.Join(b.dir, fmt.Sprint(size.runs)))
		err := writeCampaign(w, size.runs, size.setups)
		if err != nil {
			return err
		}
		if lives[i], err = w.measureLife(ctx, b.binary, lastCampaignCase, 1); err != nil {
			return err
		}
		if pages[i], err = weighKindsOfPage(w); err != nil {
			return err
		}
	}

	small, large := lives[0], lives[1]
	b.cost("cold build of 100 runs", small.cold)
	growth := fmt.Sprintf("1,000 runs in %d setups ÷ 100 in 20: ", largeSetups)
	b.ratio(growth+"cold build", large.cold, small.cold, times)
	b.ratio(growth+"one new case", large.grown, small.grown, times)
	b.ratio(growth+"nothing to do", large.unchanged, small.unchanged, times)
	from, to := small.cold[0].peakMiB, large.cold[0].peakMiB
	b.add(growth+"peak memory", times(to/from), mebibytes(to)+" ÷ "+mebibytes(from))
	for _, name := range slices.Sorted(maps.Keys(pages[0])) {
		from, to := pages[0][name].data, pages[1][name].data
		b.add(growth+"data of "+name, times(to/from), kilobytes(to)+" ÷ "+kilobytes(from))
	}
	name := heaviest(pages[0])
	b.add("heaviest page of 100 runs, gzipped", kilobytes(pages[0][name].download), name)
	return nil
}

// weighKindsOfPage weighs the site's own pages, and those of the last run and of its heaviest case.
func weighKindsOfPage(w workspace) (map[string]weight, error) {
	run, runErr := w.lastRun()
	pages, siteErr := weighPages(w.site(), "*.html")
	runs, runsErr := weighPages(w.site(), "runs/"+run+"/*.html")
	cases, casesErr := weighPages(w.site(), "runs/"+run+"/*/*.html")
	if err := errors.Join(runErr, siteErr, runsErr, casesErr); err != nil {
		return nil, err
	}
	pages["the last run's page"], pages["a case's page"] = runs[heaviest(runs)], cases[heaviest(cases)]
	return pages, nil
}
