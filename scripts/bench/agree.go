package main

import (
	"context"
	"errors"
	"fmt"
	"math"
	"path"
	"path/filepath"
	"slices"
)

// caseSums is the arithmetic of one case. A figure that is missing stays 0 on both sides.
type caseSums struct {
	CaseID       string  `json:"case_id"`
	PayloadBytes float64 `json:"payload_bytes"`
	WindowS      float64 `json:"get_window_s"`
	UnionS       float64 `json:"get_active_union_s"`
	UnstoredKeys int     `json:"unstored_keys"`
	// The areas under the traffic series, over both hosts.
	TxBytes   float64 `json:"tx_bytes"`
	RxBytes   float64 `json:"rx_bytes"`
	TxPackets float64 `json:"tx_packets"`
	RxPackets float64 `json:"rx_packets"`
}

// checkAgreement makes sure that both programs do the same sums, and get the same results.
func (b *bench) checkAgreement(ctx context.Context, one workspace) error {
	var theirs []caseSums
	if err := b.query(ctx, one, arithmeticSQL, &theirs); err != nil {
		return err
	}
	ours, err := siteSums(one.site())
	if err != nil {
		return err
	}
	return errors.Join(compare(ours, theirs), b.checkExplanations(ctx, one))
}

func compare(ours, theirs []caseSums) error {
	if len(ours) != len(theirs) || len(ours) == 0 {
		return fmt.Errorf("the site has %d cases, and DuckDB found %d", len(ours), len(theirs))
	}
	var errs []error
	for _, a := range ours {
		i := slices.IndexFunc(theirs, func(b caseSums) bool { return b.CaseID == a.CaseID })
		if i < 0 {
			return fmt.Errorf("DuckDB did not find %s", a.CaseID)
		}
		if !a.agrees(theirs[i]) {
			errs = append(errs, fmt.Errorf("the site has %+v, and DuckDB %+v", a, theirs[i]))
		}
	}
	return errors.Join(errs...)
}

func (a caseSums) agrees(b caseSums) bool {
	near := func(x, y, tolerance float64) bool { return math.Abs(x-y) <= tolerance*math.Abs(y) }
	const rounding, sixDigits = 1e-12, 1e-5
	return a.PayloadBytes == b.PayloadBytes && a.UnstoredKeys == b.UnstoredKeys &&
		near(a.WindowS, b.WindowS, rounding) && near(a.UnionS, b.UnionS, rounding) &&
		near(a.TxBytes, b.TxBytes, sixDigits) && near(a.RxBytes, b.RxBytes, sixDigits) &&
		near(a.TxPackets, b.TxPackets, sixDigits) && near(a.RxPackets, b.RxPackets, sixDigits)
}

// siteSums reads the published files as any script would.
func siteSums(site string) ([]caseSums, error) {
	var catalog struct {
		Runs []struct {
			Cases []struct {
				CaseID  string `json:"case_id"`
				Path    string
				Metrics caseSums
			}
		}
	}
	if err := readJSON(filepath.Join(site, "catalog.json"), &catalog); err != nil {
		return nil, err
	}
	var sums []caseSums
	for _, run := range catalog.Runs {
		for _, c := range run.Cases {
			a, dir := c.Metrics, filepath.Join(site, c.Path)
			a.CaseID = c.CaseID
			if err := errors.Join(a.checkRecord(dir), a.addTraffic(dir)); err != nil {
				return nil, err
			}
			sums = append(sums, a)
		}
	}
	return sums, nil
}

// checkRecord requires the key check to have passed, which is what 0 unstored keys stands for. It also
// requires that nothing warned: catalog.json has the recorded metrics, and a trace that differs warns.
func (a *caseSums) checkRecord(dir string) error {
	var published struct {
		Checks   map[string]string
		Warnings []any
	}
	if err := readJSON(filepath.Join(dir, "case.json"), &published); err != nil {
		return err
	}
	if len(published.Warnings) > 0 {
		return fmt.Errorf("%s has warnings: %v", a.CaseID, published.Warnings)
	}
	if a.PayloadBytes > 0 && published.Checks["keys"] != "pass" {
		return fmt.Errorf("%s did not pass the key check", a.CaseID)
	}
	return nil
}

func (a *caseSums) addTraffic(dir string) error {
	var timeline struct {
		StepS  float64 `json:"step_s"`
		Series []struct {
			ID   string
			Mean []float64
		}
	}
	if err := readJSON(filepath.Join(dir, "timeline.json"), &timeline); err != nil {
		return err
	}
	areas := map[string]float64{}
	for _, series := range timeline.Series {
		for _, mean := range series.Mean {
			areas[path.Base(series.ID)] += mean * timeline.StepS
		}
	}
	a.TxBytes, a.RxBytes = areas["tx_gbps"]*1e9/8, areas["rx_gbps"]*1e9/8
	a.TxPackets, a.RxPackets = areas["tx_pps"], areas["rx_pps"]
	return nil
}
