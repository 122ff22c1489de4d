package config

import (
	"strings"
	"testing"
)

func TestDefaults(t *testing.T) {
	for _, text := range []string{"", "# nothing yet\n", "---\n", "runs:\nnames:\n"} {
		c, err := Parse("f", []byte(text))
		if err != nil || c.Language != "zh" || c.BlockTokens != 4096 || c.Zone.String() != "Asia/Shanghai" || c.Out != "experiments/public" {
			t.Errorf("%q gives %+v, %v", text, c, err)
		}
	}
}

func TestScalarsStayAsWritten(t *testing.T) {
	c, err := Parse("f", []byte("\ufefftitle: 1.10\r\nvalues: {status: {1: ok, no: false}, host: {a: 040}}\r\n"+
		"runs: {2026: {clock_offsets: {156: {offset_ns: 731402117}}}}"))
	if err != nil {
		t.Fatal(err)
	}
	if c.Title != "1.10" || c.Values["status"]["1"] != "ok" || c.Values["status"]["no"] != "false" || c.Values["host"]["a"] != "040" ||
		c.Runs["2026"].ClockOffsets["156"].OffsetNS != "731402117" {
		t.Errorf("got %+v", c)
	}
}

func TestMistakesNameTheirLineAndRemedy(t *testing.T) {
	const inCase = "runs:\n  r:\n    cases:\n      c:\n        "
	for text, want := range map[string]string{
		"title: x\nlang: en":                                      `f:2: unknown key "lang" in the file; use one of title, author,`,
		"\nlanguage: fr":                                          `f:2: language is "fr"; use zh or en`,
		"timezone: Local":                                         "f:1: unknown timezone",
		"block_tokens: 4K":                                        "f:1: block_tokens must be a whole number",
		"block_tokens: 0":                                         "f:1: block_tokens must be a positive number",
		"historical: observed*":                                   "f:1: historical must be a list",
		"historical:\n- a\n- '['":                                 `f:3: "[" is not a valid pattern`,
		"names:\n  tasks.csv: {}":                                 `f:2: no file named "tasks.csv" is read; the files are benchmark_store_validation.json,`,
		"names:\n  kv_tasks.csv:\n    t0: start_ns":               "f:3: kv_tasks.csv has no field \"t0\"; write `our name: your name`",
		"names: {kv_tasks.csv: {bytes: FILL_IN}}":                 "f:1: give your name for bytes",
		"names: {summary.json: {effective_gbps: GBps}}":           "f:1: \"GBps\" says another unit than effective_gbps; remove",
		"values:\n  operation:\n    get: load":                    "f:3: \"get\" is mapped to \"load\"; write `your word: ours`, with one of get, lookup,",
		"values: {worker: {a: b}}":                                `f:1: the values of "worker" cannot be mapped`,
		"runs: {a: {network_from: a}}":                            "f:1: network_from leads in a circle",
		"names: {summary.json: {ttft_mean_s: [a, ttft_ms.mean]}}": `f:1: "ttft_ms.mean" says another unit than ttft_mean_s; map it as ttft_mean_ms`,
		inCase + "withdrawn:":                                     "f:5: withdrawn takes the reason",
		"runs: {a: {role: baseline}}":                             `f:1: role is "baseline"`,
		inCase + "withdrawn: false":                               "f:5: withdrawn takes the reason",
		inCase + "waive: {clean_up: x}":                           `f:5: there is no check "clean_up"`,
		inCase + "correct: {ttft_mean_s: 1}":                      "f:5: a correction needs a reason",
		inCase + "correct: {reason: x, ttft: 1}":                  `f:5: "ttft" cannot be corrected`,
		inCase + "correct: {reason: x, get_count: 1.5}":           "f:5: get_count cannot be 1.5",
		inCase + "correct: {reason: x, ttft_mean_s: .nan}":        "f:5: ttft_mean_s cannot be NaN",
		inCase + "correct: {reason: x, ttft_mean_s: 4ms}":         "f:5: ttft_mean_s must be a number",
	} {
		if _, err := Parse("f", []byte(text)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q gives\n%v, want\n%s", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("title: a\nruns: {r: &x {network: {label: 10G}, cases: {c: {correct: {reason: x, get_count: 1}}}}, s: *x}")
	f.Add("names: &a {kv_tasks.csv: *a}")
	f.Fuzz(func(t *testing.T, text string) {
		if c, err := Parse("f", []byte(text)); err == nil && (c.Zone == nil || c.BlockTokens < 1) || err != nil && !strings.HasPrefix(err.Error(), "f:") {
			t.Errorf("got %+v, %v", c, err)
		}
	})
}
