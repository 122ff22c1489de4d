package site

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/sample"
	"mkcatalog/generator/internal/site/chart"
	"mkcatalog/generator/internal/timeline"
)

const traceFolder = "runs/r/16384_c1_f100/"

func withEngines(tr trace) trace {
	tr.engines, tr.sources = 2, []string{timeline.MooncakeSource, timeline.VLLMComputed}
	return tr
}

func TestTimelineGivesItsFiguresAsText(t *testing.T) {
	wantText(t, caseText(t, withEngines(typicalTrace).page(t), "timeline"),
		"Time counts from 2026-10-20 09:46:40.000 +08:00",
		"156:8001 reported the same values as 156:8000",
		"NPU port traffic, Gbit/s Sampled every 100 ms. Summed over each host's ports, other traffic included.",
		"Decode, tokens/s Sampled every 1 s.", "only external hits are Mooncake", "Every task is drawn: 800",
		"40 ±250 µs · 156 unknown",
		"40 · TX bytes 240.48 GB 80 Gbit/s", // 8 ports × (10 Gbit/s × 24 s + 0.01 Gbit/s × 48 s)
		"Computed input tokens 12,024", "Local prefix hit ratio mean 33.3% 33.3%", "GET 200 2",
	)
}

func TestTimelineSaysWhatItLeavesOut(t *testing.T) {
	tr := trace{hosts: strings.Fields("a b c d e f g h i j"), ports: 1, samples: 2500, workers: 10, tasks: 6000}
	wantText(t, caseText(t, tr.page(t), "timeline"),
		"the mean over 300 ms", "16 of 20 lines are drawn", "1,000 of 6,000", "96 of 100 lanes have a row")
}

func TestAMonotonicClockShowsNoWallTime(t *testing.T) {
	in, input := typicalTrace.page(t), typicalTrace.input(t)
	input.WallClock = false
	in.Timeline, _ = timeline.Build(input)
	page := byPath(t)(newSite(t).Case(in))[traceFolder+"index.html"]
	if wantText(t, page, "monotonic clock", "localMs&#34;:null"); strings.Contains(page, "09:46") {
		t.Error("the page shows a time of day")
	}
}

func TestAnEmptyTimelineHasNoSection(t *testing.T) {
	in := typicalTrace.page(t)
	in.Timeline, _ = timeline.Build(sample.Recording{})
	if page := byPath(t)(newSite(t).Case(in))[traceFolder+"index.html"]; strings.Contains(page, "#timeline") {
		t.Error("the page links a timeline")
	}
}

func TestTheTimeChartsNamesAreTranslated(t *testing.T) {
	word := regexp.MustCompile(`\{chart\.[\w.]+\}|Mooncake`)
	tr := trace{hosts: []string{"40", "156"}, ports: 1, samples: 100, workers: 100, tasks: 6000, engines: 1}
	for _, c := range timeCharts(tr.page(t).Timeline) {
		var option struct {
			Series []struct{ Name string }
			YAxis  []struct{ Data []string }
		}
		decodeOption(t, c, &option)
		names := option.YAxis[0].Data
		for _, s := range option.Series {
			names = append(names, s.Name)
		}
		for _, name := range names {
			_, err := chart.Portable([]byte(name))
			if err != nil || strings.ContainsFunc(word.ReplaceAllString(name, ""), unicode.IsLetter) {
				t.Errorf("%s: %q is not made of locale keys: %v", c.ID, name, err)
			}
		}
	}
}

func decodeOption(t *testing.T, c chart.TimeChart, into any) {
	t.Helper()
	data, err := json.Marshal(c.Option)
	if err == nil {
		err = json.Unmarshal(data, into)
	}
	if err != nil {
		t.Fatal(err)
	}
}

// randomNames returns names that do not compress.
func randomNames(count, length int, alphabet string) []string {
	random, letters := rand.New(rand.NewPCG(3, 4)), []rune(alphabet)
	names := make([]string, count)
	for i := range names {
		for range length {
			names[i] += string(letters[random.IntN(len(letters))])
		}
	}
	return names
}

func TestACasePageStaysSmall(t *testing.T) {
	const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
	crowded := trace{
		hosts: randomNames(24, 200, plain+"<>&<>&<>&主机名称很长"), ports: 2, samples: 2000, workers: 100, tasks: timeline.MaxExactTasks,
		engines: 20, sources: randomNames(20, 40, plain), ids: randomNames(10_000, 60, plain), noise: true, worst: true,
	}
	longTrace, noTasks, twoHosts := crowded, crowded, crowded
	longTrace.tasks, noTasks.tasks = 40_000, 0
	twoHosts.hosts, twoHosts.workers = []string{"40", "156"}, 8
	for name, tr := range map[string]trace{"crowded": crowded, "long trace": longTrace, "no tasks": noTasks, "two hosts": twoHosts} {
		files := byPath(t)(newSite(t).Case(tr.page(t)))
		raw, gzipped := 0, 0
		for _, name := range []string{"index.html", chartScript} {
			var packed bytes.Buffer
			w := gzip.NewWriter(&packed)
			if _, err := w.Write([]byte(files[traceFolder+name])); err != nil || w.Close() != nil {
				t.Fatal(err)
			}
			raw, gzipped = raw+len(files[traceFolder+name]), gzipped+packed.Len()
		}
		if t.Logf("%s: %d bytes, %d gzipped", name, raw, gzipped); raw > 800_000 || gzipped > 250_000 {
			t.Errorf("%s is too large", name)
		}
	}
}

func TestACoarserChartKeepsAreaAndPeak(t *testing.T) {
	tr := trace{hosts: strings.Fields("a b c d e f g h"), ports: 2, samples: 2000, noise: true}
	tl := tr.page(t).Timeline
	c := timeCharts(tl)[0]
	var option struct {
		Dataset []struct{ Source map[string][]float64 }
	}
	if decodeOption(t, c, &option); c.Grid.Step <= tl.Step {
		t.Fatalf("the chart's step is %d, and the timeline's %d", c.Grid.Step, tl.Step)
	}
	columns := option.Dataset[0].Source
	var area, peak float64
	for i, mean := range columns["mean0"] {
		area, peak = area+mean*sample.Seconds(c.Grid.Step), max(peak, columns["min0"][i]+columns["range0"][i])
	}
	for _, ratio := range []float64{area / tl.Series[0].Total, peak / slices.Max(tl.Series[0].Max)} {
		if ratio < 1-1e-5 || ratio > 1+1e-5 {
			t.Errorf("area %v and peak %v differ from the timeline's", area, peak)
		}
	}
}

// BenchmarkTimeline measures all that a typical case's timeline costs once its rows are read.
func BenchmarkTimeline(b *testing.B) {
	tr := typicalTrace
	tr.noise = true
	for b.Loop() {
		b.StopTimer()
		in := tr.input(b)
		b.StartTimer()
		tl, _ := timeline.Build(in)
		charts := chart.Set{}
		addTimeCharts(charts, tl, &analysis.Explanation{})
		if _, err := charts.Encode(); err != nil || len(tl.JSON()) == 0 {
			b.Fatal(err)
		}
	}
}

func timeCharts(tl *timeline.Timeline) []chart.TimeChart {
	return chart.Time(tl, chart.NewTimeAxis(tl, analysis.Requests{}), &analysis.Explanation{})
}
