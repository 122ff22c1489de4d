package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"time"
)

type object = map[string]any

const lastCampaignCase = "c09_262144_c1_f100_a001"

// writeCampaign writes synthetic runs of nine small cases, which visit the setups in turn: two models on two links,
// at several RTTs. Every fourth visit has a new image, and every other image is slower at 64K.
func writeCampaign(w workspace, runs, setups int) error {
	rng := rand.New(rand.NewPCG(1, 2))
	for i := range runs {
		setup, image := i%setups, i/setups/4
		model, linkGbps, rttMS := setup%2, []float64{10, 100}[setup/2%2], float64(setup/4+1)*160/float64(setups)
		began := time.Date(2026, time.January, 1, 8*i, 0, 0, 0, time.UTC)
		runID := "kv_" + began.Format("20060102_150405") + "_40_156"

		var plan []object
		var listed []string
		for n := range 9 {
			size, pct := 16_384<<(n/3*2), n%3*50
			caseID := fmt.Sprintf("c%02d_%d_c1_f%d_a001", n+1, size, pct)
			matched := min(size*pct/100, size-1)
			gbps := min(0.94*linkGbps, 270/rttMS)
			if image%2 == 1 && size == 65_536 {
				gbps *= 0.7
			}
			payload := matched * []int{61_360, 192_512}[model]
			transferS := (0.3 + 0.012*rttMS + float64(payload)*8/gbps/1e9) * (1 + 0.01*rng.NormFloat64())
			computeS := (0.05 + float64(size-matched)*1e-4) * (1 + 0.01*rng.NormFloat64())
			start := began.Add(time.Duration(n+1) * 10 * time.Minute)
			if err := writeCase(w.path("result", runID, caseID), start, matched, payload, transferS, computeS); err != nil {
				return err
			}
			listed = append(listed, caseID)
			plan = append(plan, object{
				"case_id": caseID, "namespace": runID + caseID, "input_tokens": size, "concurrency": 1, "requests": 1,
				"output_tokens": 1, "nominal_hit_pct": pct, "expected_matched_tokens": matched,
			})
		}

		clock := object{"offset_ns": "0", "uncertainty_ns": "200000"}
		manifest := object{
			"schema_version": "1.0", "run_id": runID, "title": fmt.Sprint("Synthetic run ", i+1), "created_at": began, "timezone": "UTC",
			"hosts": object{"client": "248", "warmup": "40", "benchmark": "156", "master": "40"},
			"model": object{"name": fmt.Sprint("model-", model+1), "revision": "r1"}, "image": fmt.Sprint("engine:", image+1),
			"script_sha256": strings.Repeat("ab", 32), "protocol": "ascend", "factors": object{"rtt_ms": rttMS},
			"network":       object{"label": fmt.Sprint(linkGbps, "G"), "source": "synthetic", "verified": false},
			"clock_offsets": object{"40": clock, "156": clock, "248": clock}, "cases": plan,
		}
		for name, v := range (object{"manifest.json": manifest, "suite_results.json": listed, "suite_complete.json": object{}}) {
			if err := writeJSON(w.path("result", runID, name), v); err != nil {
				return err
			}
		}
	}
	return nil
}

// writeCase writes the summary and the trace of one request, whose GETs eight workers share.
func writeCase(dir string, start time.Time, matched, payload int, transferS, computeS float64) error {
	const workers, lookupNS = 8, 2_000_000
	from := start.UnixNano()
	ttftS := lookupNS/1e9 + computeS
	trace := fmt.Appendf(nil, "operation,request_id,host,worker,phase,start_aligned_wall_ns,end_aligned_wall_ns,status,bytes,matched_tokens,source_host\n"+
		"lookup,r0,156,0,benchmark,%d,%d,ok,,%d,\n", from-lookupNS, from, matched)
	if matched > 0 {
		ttftS += transferS
		for worker := range workers {
			trace = fmt.Appendf(trace, "get,r0,156,%d,benchmark,%d,%d,ok,%d,,40\n", worker, from, from+int64(transferS*1e9), payload/workers)
		}
	}
	return errors.Join(
		writeJSON(filepath.Join(dir, "summary.json"), object{"successful_requests": 1, "failed_requests": 0, "ttft_mean_s": ttftS}),
		os.WriteFile(filepath.Join(dir, "kv_tasks.csv"), trace, 0o644),
	)
}
