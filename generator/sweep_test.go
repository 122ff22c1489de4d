package generator_test

import (
	"encoding/json"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"mkcatalog/generator"
	"mkcatalog/generator/internal/testkit/labtest"
)

// The script writes a synthetic month, and prints the constants that it drew for each run.
func TestACampaignGivesBackItsConstants(t *testing.T) {
	script := filepath.Join(labtest.Root(), "..", "shared", "campaign", "campaign.py")
	if _, err := os.Stat(script); err != nil || testing.Short() {
		t.Skip("needs Python, and a script from outside the repository")
	}
	for _, seed := range []string{"0", "1", "2"} {
		lab := labtest.New(t, nil)
		printed, err := exec.CommandContext(t.Context(), "python3", script, lab.Dir, seed).Output()
		type constants struct {
			Fixed float64 `json:"fixed_s"`
			Gbps  float64
			Error float64 `json:"error_pct"`
		}
		var campaign struct {
			Runs  map[string]string
			Truth map[string]constants
		}
		if err != nil || json.Unmarshal(printed, &campaign) != nil {
			t.Fatalf("the script printed %q: %v", printed, err)
		}
		mustBuild(t, lab, generator.Options{})
		var got struct {
			Setups []struct {
				Cases    []string
				Transfer constants
			}
			Changes    []struct{ A, B, Verdict string }
			Crossovers []struct {
				Axis, Losing string
				At           float64
			}
		}
		lab.ReadJSON("experiments/public/conclusions.json", &got)

		for name, truth := range campaign.Truth {
			for _, setup := range got.Setups {
				if !strings.HasPrefix(setup.Cases[0], campaign.Runs[name]) {
					continue
				}
				fit := setup.Transfer
				right := math.Abs(fit.Fixed/truth.Fixed-1) < 0.06 && math.Abs(fit.Gbps/truth.Gbps-1) < 0.025 && fit.Error < 15
				if name == "upgrade" { // its 64K is slow
					right = fit.Error > 20 && fit.Error < 30
				}
				if !right {
					t.Errorf("seed %s, %s: fitted %+v, want %+v", seed, name, fit, truth)
				}
			}
		}

		// Only the upgrade changed anything: both metrics of the two 64K cases that fetch.
		for _, c := range got.Changes {
			if !strings.HasPrefix(c.A, campaign.Runs["night 3"]) || !strings.HasPrefix(c.B, campaign.Runs["upgrade"]) || !strings.Contains(c.B, "_65536_") || c.Verdict != "worse" {
				t.Errorf("seed %s: %+v is no true change", seed, c)
			}
		}
		if len(got.Changes) != 4 || len(got.Setups) != 7 {
			t.Errorf("seed %s: %d changes in %d setups", seed, len(got.Changes), len(got.Setups))
		}

		// At 16K, recomputing takes 1.467 s. Fetching takes 0.047 s beside the transfer of 8.043 Gbit.
		ttft := func(run string) float64 { return 0.047 + campaign.Truth[run].Fixed + 8.043/campaign.Truth[run].Gbps }
		want := 20 + 20*(1.467-ttft("RTT 20"))/(ttft("RTT 40")-ttft("RTT 20"))
		var places []float64
		for _, c := range got.Crossovers {
			if c.Axis == "factors.rtt_ms" && strings.Contains(c.Losing, "_16384_") {
				places = append(places, c.At)
			}
		}
		if len(places) != 1 || math.Abs(slices.Max(places)/want-1) > 0.05 {
			t.Errorf("seed %s: 16K crosses at RTTs of %v, want %.1f", seed, places, want)
		}
	}
}
