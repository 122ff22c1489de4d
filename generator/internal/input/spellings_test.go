package input_test

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/timeline"
)

const cleanTasks = `operation,request_id,host,worker,start_aligned_wall_ns,end_aligned_wall_ns,elapsed_ms,status,bytes,matched_tokens
lookup,请求一,156,0,1792129400000000000,1792129400002500000,2.5,ok,,12288
get,请求一,156,1,1792129401000000000,1792129402000000000,1000.25,ok,125000000,
`

func encoded(e encoding.Encoding) func(string) string {
	return func(text string) string {
		out, _ := e.NewEncoder().String(text)
		return out
	}
}

func replacing(oldNew ...string) func(string) string { return strings.NewReplacer(oldNew...).Replace }

func eachLine(edit func(i int, line string) string) func(string) string {
	return func(text string) string {
		lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
		for i := range lines {
			lines[i] = edit(i, lines[i])
		}
		return strings.Join(lines, "\n") + "\n"
	}
}

var encodings = map[string]func(string) string{
	"BOM":      encoded(unicode.UTF8BOM),
	"UTF-16LE": encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
	"UTF-16BE": encoded(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
	"GB18030":  encoded(simplifiedchinese.GB18030),
	"CRLF":     replacing("\n", "\r\n"),
	"CR":       replacing("\n", "\r"),
}

// Each variant must give the clean file's metrics, its tasks, and its published copy byte for byte.
func TestTablesAsPeopleSaveThem(t *testing.T) {
	variants := map[string]func(string) string{
		"semicolons and decimal commas": replacing(",", ";", ".", ","),
		"tabs":                          replacing(",", "\t"),
		"a title and blank rows":        func(s string) string { return "Tasks, run 3\n\n,,,\n" + strings.ReplaceAll(s, "\n", "\n,,\n\n") },
		"Excel's sep line":              func(s string) string { return "sep=;\n" + strings.ReplaceAll(s, ",", ";") },
		"an index column":               eachLine(func(i int, line string) string { return strings.TrimPrefix(fmt.Sprint(i-1, ",", line), "-1") }),
		"all quoted":                    eachLine(func(_ int, line string) string { return `"` + strings.ReplaceAll(line, ",", `","`) + `"` }),
		"spaces":                        replacing(",", " , "),
		"no final newline":              func(s string) string { return strings.TrimSuffix(s, "\n") },
		"trailing commas dropped":       replacing(",\n", "\n"),
		"a repeated header":             func(s string) string { return s + strings.SplitAfter(s, "\n")[0] },
		"columns reversed": eachLine(func(_ int, line string) string {
			cells := strings.Split(line, ",")
			slices.Reverse(cells)
			return strings.Join(cells, ",")
		}),
		"other spellings": replacing("operation", "Op", "request_id", "req-id", "worker", "TP Rank", "elapsed_ms", "duration_ms",
			"start_aligned_wall_ns", "aligned_start_ns", "bytes", "size_bytes"),
		"pandas floats":  replacing(",156,", ",156.0,", "12288", "12288.0", "125000000,", "1.25e8,NaN", ",,", ",N/A,"),
		"grouped digits": replacing("125000000", `"125,000,000"`),
		"a legacy clock": replacing("aligned_", "", "host,", "hostname,", ",156,", ",node-b,",
			"400000000000,", "400700000000,", "400002500000", "400702500000", "401000000000", "401700000000", "402000000000", "402700000000"),
	}
	for name, variant := range encodings {
		variants[name] = variant
	}
	clean := read(t, files{"kv_tasks.csv": cleanTasks, "../manifest.json": hostsJSON})
	clean.wantMetrics(metrics{catalog.EffectiveGbps: 1 / 1.00025, catalog.MatchedTokensMin: 12288})
	if got := clean.copies["kv_tasks.csv"]; got != "\ufeff"+cleanTasks {
		t.Fatalf("the clean file's copy is %q", got)
	}
	for name, variant := range variants {
		t.Run(name, func(t *testing.T) {
			a := read(t, files{"kv_tasks.csv": variant(cleanTasks), "../manifest.json": hostsJSON})
			a.wantWarnings()
			if !reflect.DeepEqual(a.Metrics, clean.Metrics) || !slices.Equal(drawnTasks(a), drawnTasks(clean)) {
				t.Errorf("metrics %v, tasks %+v", a.Metrics, drawnTasks(a))
			}
			if got := a.copies["kv_tasks.csv"]; got != clean.copies["kv_tasks.csv"] {
				t.Errorf("the copy is %q", got)
			}
		})
	}
}

func TestDocumentsInEveryEncoding(t *testing.T) {
	for name, variant := range encodings {
		t.Run(name, func(t *testing.T) {
			w := scan(t, files{"../manifest.json": variant("{\n\"title\": \"完整前缀复测 NaN\"}\n")})
			if got := w.Runs[0].Record.Title.V; got != "完整前缀复测 NaN" {
				t.Errorf("title is %q", got)
			}
		})
	}
}

// The first cell is GBK that happens to be valid UTF-8, and the proof that the file is GBK comes a megabyte later.
func TestEncodingIsDecidedForTheWholeFile(t *testing.T) {
	text := "request_id,status\n模型,ok\n" + strings.Repeat("x,ok\n", 200_000) + "请求,ok\n"
	a := read(t, files{"store_handlers.csv": encoded(simplifiedchinese.GB18030)(text)})
	if got := a.copies["store_handlers.csv"]; got != "\ufeff"+text {
		t.Errorf("the copy starts %q", got[:min(len(got), 40)])
	}
}

// Pasting the suggested lines must give the clean result.
func TestUnknownNamesAndWordsCanBeMapped(t *testing.T) {
	given := files{
		"kv_tasks.csv": replacing("start_aligned_wall_ns", "t_begin", "get,", "load,", ",ok,", ",settled,")(eightGets),
		"summary.json": `{"latency": {"ttft": {"typical_ms": 250}}}`,
	}
	a := read(t, given)
	a.wantMetrics(metrics{catalog.TTFTMeanS: missing, catalog.PayloadBytes: missing, catalog.GetCount: missing, catalog.EffectiveGbps: missing})
	a.wantWarnings(finding.FieldMissing, finding.WordUnknown, finding.FieldMissing)
	var suggested []string
	for _, f := range a.findings {
		for _, m := range f.Paste {
			suggested = append(suggested, fmt.Sprintf("{%s %s %s %s}", m.Block, m.Group, m.Key, m.Value))
		}
	}
	if want := []string{
		"{names kv_tasks.csv start_aligned_wall_ns t_begin}", "{values operation load FILL_IN}", "{names summary.json ttft_mean_ms latency.ttft.typical_ms}",
	}; !slices.Equal(suggested, want) {
		t.Errorf("suggested %q, want %q", suggested, want)
	}

	given["mkcatalog.yaml"] = `
names: {kv_tasks.csv: {start_aligned_wall_ns: t_begin}, summary.json: {mean_ttft_ms: latency.ttft.typical_ms}}
values: {operation: {load: get}, status: {settled: ok}}`
	a = read(t, given)
	a.wantMetrics(metrics{catalog.TTFTMeanS: 0.25, catalog.EffectiveGbps: 8})
	a.wantWarnings()
}

func TestWhatCannotBeTrustedIsNull(t *testing.T) {
	secondHost := strings.Replace(get(0, 1, "ok", 8), ",156,", ",41,", 1)
	noWindow := metrics{catalog.PayloadBytes: 1e9, catalog.GetWindowS: missing, catalog.EffectiveGbps: missing}
	nothing := metrics{catalog.PayloadBytes: missing, catalog.GetCount: missing, catalog.GetWindowS: missing}
	times := regexp.MustCompile(`(\d{13})\d{6}`)
	for name, tt := range map[string]struct {
		tasks string
		want  metrics
		code  finding.Code
	}{
		"a spreadsheet's time":    {strings.Replace(eightGets, fmt.Sprint(epoch), "1.79213E+18", 1), noWindow, finding.ValueRounded},
		"a float's time":          {strings.Replace(eightGets, fmt.Sprint(epoch), "1.7921294001234568e+18", 1), metrics{catalog.GetWindowS: 1}, finding.ValueApproximate},
		"an end before a start":   {eightGets + get(2, 1, "ok", 0), noWindow, finding.ValueUnreadable},
		"a stray day":             {eightGets + get(1e6, 1e6, "ok", 0), noWindow, finding.TimesUnusable},
		"milliseconds under ns":   {times.ReplaceAllString(eightGets, "$1"), noWindow, finding.TimesUnusable},
		"monotonic on two hosts":  {strings.ReplaceAll(eightGets+secondHost, "17921294", ""), metrics{catalog.GetWindowS: missing}, finding.TimesUnusable},
		"bytes left empty":        {strings.Replace(eightGets, "125000000", "", 1), metrics{catalog.PayloadBytes: missing, catalog.GetWindowS: 1}, finding.ValueUnreadable},
		"no status column":        {strings.Replace(eightGets, "status", "x", 1), metrics{catalog.PayloadBytes: missing, catalog.GetWindowS: 1}, finding.FieldMissing},
		"a phase by another name": {strings.Replace(eightGets, "phase", "bench_stage_x", 1), nothing, finding.FieldMissing},
		"a row cut off":           {eightGets + "get,r,156,0,benchmark,17921", nothing, finding.RowsDamaged},
		"a row too wide":          {eightGets + strings.Replace(get(0, 1, "ok", 8), ",r,", ",r,s,", 1), nothing, finding.RowsDamaged},
		"a quote left open":       {eightGets + `get,"r`, nothing, finding.FileUnreadable},
		"a workbook":              {"PK\x03\x04\x14\x00\x00\x00", nothing, finding.FileUnreadable},
		"an empty file":           {"", nothing, finding.FileUnreadable},
	} {
		t.Run(name, func(t *testing.T) {
			a := read(t, files{"kv_tasks.csv": tt.tasks})
			a.wantMetrics(tt.want)
			if f := a.wantWarnings(tt.code); f.File != "kv_tasks.csv" || f.Remedy() == "" {
				t.Errorf("the finding is %+v", f)
			}
			if _, copied := a.copies["kv_tasks.csv"]; copied && (tt.code == finding.RowsDamaged || tt.code == finding.FileUnreadable) {
				t.Error("a damaged file was published")
			}
		})
	}
}

func TestGigabytesAreNeverReadAsGigabits(t *testing.T) {
	a := read(t, files{"summary.json": `{"aggregate_effective_GBps": 1.1, "ttft_mean_s": 1}`})
	a.wantMetrics(metrics{catalog.EffectiveGbps: missing})
	a.wantWarnings(finding.BytesUnit)
}

func TestAnUnknownOffsetIsNotPassedOffAsAligned(t *testing.T) {
	a := read(t, files{"kv_tasks.csv": strings.ReplaceAll(eightGets, "aligned_", "")})
	a.wantMetrics(metrics{catalog.EffectiveGbps: 8}) // a span on one host needs no offset
	a.wantWarnings(finding.OffsetUnknown)
	if got := a.copies["kv_tasks.csv"]; strings.Contains(got, "aligned") || !strings.Contains(got, "start_wall_ns") {
		t.Errorf("the copy is %q", got)
	}
}

func TestPortsUnderAnUnknownNameAreNotReadAsOne(t *testing.T) {
	for _, name := range []string{"nic_slot", "x"} {
		rows := "host," + name + ",start_aligned_wall_ns,end_aligned_wall_ns,tx_gbps\n"
		for port := range 8 {
			rows += fmt.Sprintf("40,%d,%d,%d,1\n", port, at(float64(port)*0.016), at(1+float64(port)*0.016))
		}
		a := read(t, files{"traffic_rates.csv": rows})
		if f := a.wantWarnings(finding.FieldMissing); f.Args["field"] != "npu" || a.contents.Recording.Traffic != nil {
			t.Errorf("with a column %s: %+v", name, f)
		}
	}
}

func TestCopiesHoldOnlyAllowedColumnsAsText(t *testing.T) {
	a := read(t, files{"store_handlers.csv": "prompt,queue_ns,OK,task_id,tx_GBps,status_note\nprivate,-5,0,=cmd|x,1,private\n"})
	if got, want := a.copies["store_handlers.csv"], "\ufefftask_id,success,queue_ns\n'=cmd|x,0,-5\n"; got != want {
		t.Errorf("the copy is %q, want %q", got, want)
	}
}

// Rows of plain numbers are copied whole, which must change nothing.
func TestNumericRowsAreCopiedLikeAnyOther(t *testing.T) {
	const header, rest = "host,npu,aligned_wall_ns,tx_gbps\n", ",0,1792129400000000000,0.25\n"
	a := read(t, files{"traffic_rates.csv": header + "40" + rest + "40.0" + rest + "200.10.1.40" + rest + "40,0,1792129400000000000.0,0.25\n"})
	if got := a.copies["traffic_rates.csv"]; got != "\ufeff"+header+strings.Repeat("40"+rest, 4) {
		t.Errorf("the copy is %q", got)
	}
}

func FuzzCase(f *testing.F) {
	f.Add(cleanTasks, `{"ttfts": [1, NaN], "errors": ["", "x"], "get_window_s": 1e-300, "payload_bytes": 9e15}`)
	f.Add("host;npu;timestamp;tx_bytes;rx_gbps\n40;0;1667935036;5;1,5\n40;0;2022-11-09 03:17:18;8E+13;2\n", hostsJSON)
	f.Add(keyHeader+"k,get,156,benchmark,ok\n", `{"cases": [{"case_id": "c", "role": 3, "repeat_of": {}}]}`)
	f.Fuzz(func(t *testing.T, table, document string) {
		given := files{"../manifest.json": hostsJSON}
		for _, name := range []string{"kv_tasks.csv", "store_handlers.csv", "key_timestamps.csv", "traffic_rates.csv"} {
			given[name] = table
		}
		for _, name := range []string{"summary.json", "run_metadata.json", "cleanup.json", "traffic_summary.json", "warmup_validation.json"} {
			given[name] = document
		}
		a := read(t, given)
		series, _ := timeline.Build(a.contents.Recording)
		if len(catalog.Encode(a.Case)) == 0 || len(series.JSON()) == 0 { // both panic on a number that JSON cannot hold
			t.Error("nothing was encoded")
		}
		catalog.Encode(scan(t, files{"../manifest.json": document, "../suite_results.json": document}).Runs[0].Record)
	})
}

// The UTF-8 part of this note is valid GB18030 too, and read so, its label would be garbled.
func TestASecretInANoteOfMixedEncodingsIsWithheld(t *testing.T) {
	run := scan(t, files{"../NOTES.md": "密码: hunter2" + "abc\n" + encoded(simplifiedchinese.GB18030)("中\n")}).Runs[0]
	if len(run.NoteFiles) > 0 || len(run.Findings) != 1 || run.Findings[0].Args["rule"] != "mixed-encoding" {
		t.Errorf("published %q, with %+v", run.NoteFiles, run.Findings)
	}
}
