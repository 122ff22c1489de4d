package input_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
)

func TestStrayLinesAreNotCopied(t *testing.T) {
	withPrompt := strings.Replace(strings.ReplaceAll(eightGets, "\n", ",Hello\n"), "Hello", "prompt", 1)
	a := read(t, files{"kv_tasks.csv": withPrompt + "the prompt's second line, unquoted\n"})
	if a.wantWarnings(finding.RowsDamaged); len(a.copies) > 0 {
		t.Errorf("published %q", a.copies)
	}
	a = read(t, files{"kv_tasks.csv": eightGets + "# private, run with a,b,c\n"})
	if a.wantWarnings(); strings.Contains(a.copies["kv_tasks.csv"], "private") {
		t.Error("a comment was published")
	}
}

func TestSuggestionsKeepUnitAndClock(t *testing.T) {
	header := func(columns string) files {
		return files{"store_handlers.csv": columns + "\n40,500000000000,1792129400\n"}
	}
	for _, tt := range []struct {
		given files
		want  string
	}{
		{files{"summary.json": `{"ttft_ms": {"trimmed_mean": 1047.5, "p95": 2000}}`}, "ttft_mean_ms: ttft_ms.trimmed_mean"},
		{files{"summary.json": `{"steady_ttft_us": 5}`}, "ttft_mean_us: steady_ttft_us"},
		{files{"summary.json": `{"ttft_mean": 412}`}, "ttft_mean_s: FILL_IN"},
		{files{"summary.json": `{"ttft_s": 1.04}`}, "ttft_mean_s: ttft_s"},
		{header("host,start_unix_ns,elapsed_ms"), "start_wall_ns: start_unix_ns"},
		{header("host,t_begin,end_ns"), "start_wall_ns: t_begin"},
		{header("host,begin_ms,end_aligned_time"), "start_aligned_time: begin_ms"},
		{files{"kv_tasks.csv": "op,start_aligned_wall_ns,elapsed_ms,bytes,fate\nget,1,1,1,1\n"}, "status: FILL_IN"},
		{files{"kv_tasks.csv": "op,start_aligned_wall_ns,elapsed_ms,status,data_len\nget,1,1,ok,1\n"}, "bytes: FILL_IN"},
		{files{"kv_tasks.csv": "op,start_aligned_wall_ns,elapsed_ms,bytes\nget,1,1,1\n"}, ": FILL_IN"},
	} {
		if m := read(t, tt.given).wantWarnings(finding.FieldMissing).Paste[0]; m.Key+": "+m.Value != tt.want {
			t.Errorf("%v suggests %+v, want %s", tt.given, m, tt.want)
		}
	}
}

func TestNoLineIsOfferedWhereNoNameCanBeTheField(t *testing.T) {
	for _, given := range []files{
		{"summary.json": `{"ttft_p90_s": 5}`},
		{"cleanup.json": `{"deleted": 3, "note": "drained"}`},
		{"traffic_summary.json": `{"rows": [1, 2]}`},
		{"kv_tasks.csv": "op,start_aligned_wall_ns,elapsed_ms,status,size_mb\nget,1,1,ok,1\n"},
	} {
		if f := read(t, given).wantWarnings(finding.FieldMissing); len(f.Paste) > 0 {
			t.Errorf("%v suggests %+v", given, f.Paste)
		}
	}
}

func TestAnOffsetWithoutAUnitWarnsAndCanBeMapped(t *testing.T) {
	given := files{"../manifest.json": `{"clock_offsets": {"156": 3412000}}`}
	a := read(t, given)
	if f := a.wantWarnings(finding.FieldMissing); a.ClockOffsets["156"].OffsetNS.Valid || !strings.Contains(f.Paste[0].Note, `"clock_offsets", if it is in ns`) {
		t.Errorf("the offset is %v, with %+v", a.ClockOffsets["156"], f)
	}
	given["mkcatalog.yaml"] = `names: {manifest.json: {offset_ns: clock_offsets}}`
	a = read(t, given)
	if a.wantWarnings(); !a.ClockOffsets["156"].OffsetNS.Is(3412000) {
		t.Errorf("the offset is %v", a.ClockOffsets["156"])
	}
}

func TestAColumnThatCanBeDoneWithoutIsStillPointedOut(t *testing.T) {
	a := read(t, files{"kv_tasks.csv": strings.Replace(cleanTasks, "start_aligned_wall_ns", "t_begin", 1)})
	a.wantMetrics(metrics{catalog.GetWindowS: 1.00025})
	if a.wantWarnings(); a.findings[0].Code != finding.FieldSuggested || a.findings[0].Paste[0].Value != "t_begin" {
		t.Errorf("findings are %+v", a.findings)
	}
}

func TestATimeBelowANanosecondIsNotDividedBy(t *testing.T) {
	a := read(t, files{"summary.json": `{"get_window_s": 1e-300, "payload_bytes": 9e15}`})
	a.wantMetrics(metrics{catalog.GetWindowS: missing, catalog.EffectiveGbps: missing})
	a.wantWarnings(finding.ValueUnreadable)
}

func TestOtherUnitsAreConvertedAndKeepTheirNameInTheCopy(t *testing.T) {
	a := read(t, files{
		"kv_tasks.csv":   fmt.Sprintf("op,aligned_wall_ns,took_us,status,bytes\nget,%d,500000,ok,1000000000\n", epoch),
		"mkcatalog.yaml": "names: {kv_tasks.csv: {elapsed_us: [cost_us, took_us]}}",
	})
	if a.wantMetrics(metrics{catalog.EffectiveGbps: 16}); !strings.Contains(a.copies["kv_tasks.csv"], ",elapsed_us,") {
		t.Errorf("the copy is %q", a.copies["kv_tasks.csv"])
	}
}

func TestACorrectedMeanTakesItsPercentilesAway(t *testing.T) {
	read(t, files{
		"summary.json":   `{"ttft_mean_s": 412, "ttft_s": [412]}`,
		"mkcatalog.yaml": "runs: {run: {cases: {c: {correct: {reason: ms, ttft_mean_s: 0.412}}}}}",
	}).wantMetrics(metrics{catalog.TTFTMeanS: 0.412, catalog.TTFTMedianS: missing, catalog.TTFTP99S: missing})
}

func TestAnUnknownOperationBesideGETs(t *testing.T) {
	named := func(operation string) assessed {
		return read(t, files{"kv_tasks.csv": eightGets + strings.Replace(get(0, 1, "ok", 5), "get", operation, 1)})
	}
	other, likelyGet := named("remove"), named("fetch_blocks")
	other.wantMetrics(metrics{catalog.EffectiveGbps: 8})
	other.wantWarnings()
	likelyGet.wantMetrics(metrics{catalog.EffectiveGbps: missing})
	likelyGet.wantWarnings(finding.WordUnknown)
}

func TestAWallClockBesideAMonotonicSpan(t *testing.T) {
	a := read(t, files{"kv_tasks.csv": fmt.Sprintf("op,host,aligned_wall_ns,start_ns,end_ns,status,bytes\nget,156,%d,5000,500005000,ok,1000000000\n", epoch)})
	a.wantMetrics(metrics{catalog.EffectiveGbps: 16})
	if a.wantWarnings(); !a.contents.Recording.WallClock || slices.Collect(a.contents.Recording.Tasks.Drawn())[0].Start != epoch {
		t.Errorf("tasks are %+v", a.contents.Recording.Tasks)
	}
}

func TestMappingsReachOnlyWhatTheyMean(t *testing.T) {
	a := read(t, files{
		"kv_tasks.csv":           strings.ReplaceAll(eightGets, ",,40", ",,10.20.0.3:15200"),
		"warmup_validation.json": `{"passed": 1}`,
		"../manifest.json":       `{"hosts": {"warmup": 40}}`,
		"mkcatalog.yaml":         `values: {host: {"": 156, 10.20.0.3: 40}, status: {1: failed}}`,
	})
	a.wantCheck(catalog.CheckSource, "pass")
	if a.wantCheck(catalog.CheckWarmup, "pass"); a.Conditions.Hosts.Client.Valid {
		t.Errorf("hosts are %+v", a.Conditions.Hosts)
	}
}

func TestDoubtfulRecordsWarnAndExcludeNothing(t *testing.T) {
	read(t, files{"../suite_results.json": `[{"case_id": "c", "outcome": {"verdict": "so-so"}}]`}).wantWarnings(finding.AcceptanceUnclear)
	read(t, files{"../suite_results.json": `[{"case_id": "c", "status": "passed_with_errors"}]`}).wantWarnings(finding.AcceptanceUnclear)
	read(t, files{
		"../suite_results.json":             `["c01_16384_c1_f100"]`,
		"../c01_16384_c1_f100/summary.json": `{"nominal_hit_pct": 1.0}`,
	}).wantWarnings(finding.MetricMismatch)
}

func TestRolesAndRepeats(t *testing.T) {
	for manifest, want := range map[string]string{
		`{"cases": [{"case_id": "c", "role": "N/A", "repeat_of": false}]}`: "main ",
		`{"role": "Control", "repeat_of": "earlier"}`:                      "control earlier/c",
		`{"cases": [{"case_id": "c", "role": "warm", "repeat_of": "b"}]}`:  "control run/b",
	} {
		if a := read(t, files{"../manifest.json": manifest}); a.Role+" "+a.RepeatOf.V != want {
			t.Errorf("%s gives %s, %v", manifest, a.Role, a.RepeatOf)
		}
	}
}

func TestASettingOrATimeCountsNoRequests(t *testing.T) {
	a := read(t, files{"summary.json": `{"requests": 4, "config": {"request_timeout": 600}, "completed_at": 1792632750, "ttft_mean_s": 1}`})
	a.wantMetrics(metrics{catalog.SuccessfulRequests: missing, catalog.FailedRequests: missing})
	a.wantCheck(catalog.CheckRequests, "not_recorded")
}

func TestASumOfTokensIsNoInputLength(t *testing.T) {
	for summary, want := range map[string]int64{
		`{"prompt_tokens": 65536, "completion_tokens": 64}`:                        0,
		`{"prompt_tokens": 16384, "max_completion_tokens": 16}`:                    16384,
		`{"config": {"prompt_tokens": 16384}, "usage": {"completion_tokens": 64}}`: 16384,
	} {
		if got := read(t, files{"summary.json": summary}).Plan.InputTokens; got.V != want {
			t.Errorf("%s gives %v, want %d", summary, got, want)
		}
	}
}

func TestARequestsTransferIsNotItsLatency(t *testing.T) {
	span := fmt.Sprintf(`"start_ns": "%d", "end_ns": "%d"`, epoch, at(2))
	for request, want := range map[string]float64{
		span + `, "bytes": 5`:                 missing,
		`"latency_ms": 2000, "bytes": 5`:      missing,
		span + `, "ttft_ms": 1000`:            2,
		`"latency_ms": 2000, "ttft_ms": 1000`: 2,
		`"e2e_ms": 2000`:                      2,
	} {
		read(t, files{"kv_transfer_timing.json": `{"requests": [{` + request + `}]}`}).wantMetrics(metrics{catalog.E2EMeanS: want})
	}
}

func TestAFlagForTheWarmUpIsNotPassedOver(t *testing.T) {
	const trace = "operation,host,is_warmup,status,start_aligned_wall_ns,end_aligned_wall_ns,bytes\n" +
		"get,156,true,ok,1792460800000000000,1792460801000000000,500\n" +
		"get,156,false,ok,1792460802000000000,1792460803000000000,100\n"
	read(t, files{"kv_tasks.csv": trace}).wantMetrics(metrics{catalog.PayloadBytes: 100})
	mapped := "names: {kv_tasks.csv: {phase: is_warmup}}\nvalues: {phase: {'true': warmup, 'false': benchmark}}"
	read(t, files{"kv_tasks.csv": trace, "mkcatalog.yaml": mapped}).wantMetrics(metrics{catalog.PayloadBytes: 100})
}
