package kvpath

import (
	"slices"
	"strings"
	"testing"
)

// These tests hold the page to claiming no more than the evidence.

func TestKVIsDrawnOnlyInTheGETOfAHit(t *testing.T) {
	for name, o := range map[string]Options{
		"default": {Samples: threeSamples(false)},
		"small":   {Topology: parse(t, readFile(t, smallTopology))},
		"crowded": {Topology: parse(t, readFile(t, "testdata/crowded.yaml"))},
	} {
		for _, drawing := range renderTree(t, o).all("class", "scene") {
			for _, stage := range stageIDs {
				for _, sample := range sampleIDs {
					drawn := slices.DeleteFunc(drawing.all("class", "kv"), func(e element) bool { return !e.shows(stage, sample) })
					if want := stage == "get" && sample != "zero"; want != (len(drawn) > 0) {
						t.Errorf("%s, %s, %s, %s: %d things are lit as KV", name, drawing.attr("class"), stage, sample, len(drawn))
					}
				}
			}
		}
	}
}

func TestKVLightsThePathInOrderAndNothingElse(t *testing.T) {
	const want = "#device-npu-40 #link-1 #device-ce1 #link-2 #device-fw1 #link-3 #device-pe1 #link-4 #device-emulator " +
		"#link-5 #device-pe2 #link-6 #device-fw2 #link-7 #device-ce2 #link-8 #device-npu-156"
	for _, drawing := range renderTree(t, Options{}).all("class", "scene") {
		var lit []string
		for _, e := range drawing.all("class", "kv") {
			if item := (element{e.Parent}).attr("href"); item != "" {
				lit = append(lit, item)
			}
		}
		if got := strings.Join(slices.Compact(lit), " "); got != want {
			t.Errorf("lit: %s", got)
		}
	}
}

func TestThePageStatesItsLimits(t *testing.T) {
	page := renderTree(t, Options{Samples: threeSamples(false)})
	for id, wanted := range map[string][]string{
		"device-client":   {"Carries no KV payload"},
		"device-master":   {"200.10.1.40:50088", "Carries no KV payload"},
		"device-fw1":      {"Evidence Not read", "G5/0/2 ↔ CE1 G1/1/5", "G5/0/0 ↔ PE1 G3/0/5"},
		"device-fw2":      {"Evidence Not read", "G5/0/0 ↔ PE2 G3/0/5", "G5/0/2 ↔ CE2 G1/1/5"},
		"device-emulator": {"Evidence Inferred", "1-QSFP28 ↔ 2-QSFP28 one pair; which port faces which side is not confirmed"},
		"device-pe1":      {"Evidence Reconstructed", "No packet was traced", "G3/0/2 ↔ Impairment emulator (inferred)"},
		"device-npu-40":   {"Evidence Observed"},
		"link-9":          {"G3/0/6", "not the main path", "not added"},
		"samples":         {"do not stand for a round", "not expected to equal the payload"},
		"traffic":         {"100.79.154.x → 100.79.162.x", "Neither is ever the source or destination of KV"},
		"npus":            {"are not paired"},
		"sources":         {"snapshot of 2026-10-16, not a live"},
	} {
		wantAll(t, page.first(t, "id", id).says("en"), wanted...)
	}
	for _, drawing := range page.all("class", "scene") {
		wantAll(t, drawing.says("zh"), "G3/0/6")
		wantNone(t, drawing.says("en"), "QSFP28", "2001:", "100.79.154.193", "100.79.162.65", "200.10.4.101", "200.20.2.1")
	}
	wantNone(t, strings.ToLower(page.says("en")+page.says("zh")), "200g", "200 g", "password", "expired", "密码", "口令", "过期")
}

func TestNPUsAreListedByHostAndNotInPairs(t *testing.T) {
	lists := renderTree(t, Options{}).first(t, "id", "npus").all("class", "card")
	for i, want := range []string{
		"40 100.79.154.192/26 NPU 0 .232 NPU 1 .220 NPU 2 .251 NPU 3 .209 NPU 4 .200 NPU 5 .211 NPU 6 .195 NPU 7 .219",
		"156 100.79.162.64/26 NPU 0 .75 NPU 1 .84 NPU 2 .85 NPU 3 .103 NPU 4 .86 NPU 5 .104 NPU 6 .68 NPU 7 .70",
	} {
		want = strings.ReplaceAll(want, " .", []string{" 100.79.154.", " 100.79.162."}[i])
		if got := lists[i].says("en"); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestBothLanguagesHoldEveryAddressAndPort(t *testing.T) {
	page := renderTree(t, Options{Documented: true})
	for _, lang := range []string{"zh", "en"} {
		wantAll(t, page.says(lang), strings.Fields(`200.10.1.248 200.10.1.40:8000 200.10.1.156:8000 200.10.1.40:50088
			200.10.1.40:15238 6800 bond0 bond_stor Ascend/ADXL RoCE N−1 VLAN1004 Vlanif1004 100.79.154.193/26 100.79.162.0/24
			200.10.4.101/24 vpn2 policy2 100GE3/0/2 5–6 200.20.2.1/24 VLAN2004 Vlanif2004 100.79.162.65/26 2001:DB9:2::2
			2001:DB9:100::11/128 2001:DB9:130::30 2001:DB9:11::2 2001:DB9:130::/64 End.X STATIC network-slice 100G NAT
			protocol=ascend pe1_endx_binding.json pe1_forwarding_initial.json pe2_via_pe1.json pe2_detail.json`)...)
	}
}

func TestADocumentedPageHasOnlyTheDocumentsFigures(t *testing.T) {
	cards := renderTree(t, Options{Documented: true}).first(t, "id", "samples").all("class", "sample")
	for i, want := range []string{
		"Partial hit documented " + documentedRun + " c01_16384_c1_f80 Input tokens 16,384 Concurrency 1 Nominal prefix 80 % " +
			"Tokens reused 12,288 Actual hit 75 % Successful GETs 8 KV payload 754,040,832 B " +
			"MAC: sent by 40 788,776,814 B MAC: received by 156 788,819,468 B Download JSON",
		"0% hit documented " + documentedRun + " — Input tokens — Concurrency — Nominal prefix 0 % Tokens reused — Actual hit — " +
			"Successful GETs 0 KV payload 0 B MAC: sent by 40 — MAC: received by 156 — Download JSON",
		"Full prefix no data There is no sample of this kind, so no figure is given.",
	} {
		if got := cards[i].says("en"); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestTheDocumentsFiguresStayOutOfOtherPages(t *testing.T) {
	other := parse(t, readFile(t, smallTopology))
	for _, o := range []Options{{}, {Topology: other, Documented: true}, {Topology: other, Samples: threeSamples(false)}} {
		page := renderTree(t, o)
		wantNone(t, page.says("en"), "754,040,832", "12,288", "Download")
		if got := strings.Count(page.first(t, "id", "samples").says("en"), "no data"); got != 3 {
			t.Errorf("%d samples say no data, want 3", got)
		}
	}
	wantNone(t, renderTree(t, Options{Topology: other}).says("en"), "156", "248", "100.79", "2026-10-16")
}

func TestSyntheticSamplesAreMarkedWhereverTheirFiguresStand(t *testing.T) {
	page := renderTree(t, Options{Samples: threeSamples(true)})
	wantAll(t, page.first(t, "class", "banner").says("en"), "generated, not measured", "the lab's documented ones")
	for _, e := range slices.Concat(page.all("class", "readout"), page.all("class", "sample"), page.all("class", "status")) {
		if got := e.says("en"); strings.Contains(got, "12,288") {
			wantAll(t, got, "synthetic")
			wantAll(t, e.says("zh"), "合成")
		}
	}
	wantNone(t, page.first(t, "id", "samples").says("en"), "measured")
	wantNone(t, renderTree(t, Options{Samples: threeSamples(false)}).says("en"), "synthetic")
}
