package timeline

import (
	"encoding/binary"
	"encoding/json"
	"math"
	"regexp"
	"slices"
	"strconv"
	"testing"
	"time"

	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/sample"
)

func TestJSON(t *testing.T) {
	traffic := &sample.Traffic{}
	addRates(port(t, traffic, `4"0`, "0"), epoch, 250*ms, 1.0/3, nan, 1234567, 0)
	addRates(port(t, traffic, `4"0`, "1"), epoch, 250*ms, 1, nan, 0)
	tl, _ := Build(sample.Recording{
		Traffic: traffic, Tasks: sample.TasksOf(task(sample.Get, `4"0`, "", 100*ms, 50*ms)), GetWindow: null.Of(sample.Interval{Start: epoch + 100*ms, End: epoch + 150*ms}),
		WallClock: true, Zone: time.FixedZone("", 8*3600),
	})
	const want = `{"schema_version":1,"series_version":3,"origin_ns":"1792460800123456789",` +
		`"origin_time":"2026-10-20T09:46:40.123456789+08:00","step_s":0.25,"native_step_s":0.25,"get_window_s":[0.1,0.15],` +
		`"benchmark_s":null,"clocks":[{"host":"4\"0","uncertainty_ns":null}],"mirrors":[],` +
		`"series":[` +
		`{"id":"npu/4\"0/tx_gbps","unit":"Gbit/s","sample_s":0.25,"peak":1234570,"partial":[3],"mean":[1.33333,null,1234570,0]}],` +
		`"tasks":{"count":1,"drawn":1,"sha256":"…","lanes":[` +
		`{"host":"4\"0","worker":null,"count":1}]}}
`
	if got := regexp.MustCompile(`[0-9a-f]{64}`).ReplaceAllString(string(tl.JSON()), "…"); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestJSONOfNothingIsNull(t *testing.T) {
	tl, found := Build(sample.Recording{Traffic: &sample.Traffic{}, Engine: &sample.Engine{}, WallClock: true})
	wantFindings(t, found)
	var got map[string]json.RawMessage
	if err := json.Unmarshal(tl.JSON(), &got); err != nil {
		t.Fatal(err)
	}
	for key, want := range map[string]string{"origin_ns": "null", "origin_time": "null", "step_s": "null", "series": "[]"} {
		if string(got[key]) != want {
			t.Errorf("%s = %s, want %s", key, got[key], want)
		}
	}
}

// FuzzBuild reads its input as rows of a kind, two times and a value.
func FuzzBuild(f *testing.F) {
	const rowSize = 25
	encode := func(kind byte, start, end int64, value float64) []byte {
		b := binary.BigEndian.AppendUint64([]byte{kind}, uint64(start))
		return binary.BigEndian.AppendUint64(binary.BigEndian.AppendUint64(b, uint64(end)), math.Float64bits(value))
	}
	for kind := range byte(4) {
		f.Add(slices.Concat(encode(kind, epoch, epoch+sec, 1), encode(kind, sample.NoTime, epoch+2*sec, 2), encode(kind+4, epoch, epoch+1, 1e30)), kind < 2)
		f.Add(slices.Concat(encode(kind, math.MinInt64+1, math.MaxInt64, 1), encode(kind, 1<<62-1, 1<<62, 1)), kind < 2)
	}
	f.Fuzz(func(t *testing.T, data []byte, cumulative bool) {
		in := sample.Recording{Traffic: &sample.Traffic{Cumulative: [sample.Quantities]bool{sample.RxBytes: cumulative}}, Engine: &sample.Engine{Scraped: cumulative}, WallClock: true}
		var tasks []sample.Task
		for ; len(data) >= rowSize; data = data[rowSize:] {
			when := sample.Interval{Start: int64(binary.BigEndian.Uint64(data[1:])), End: int64(binary.BigEndian.Uint64(data[9:]))}
			v, name := math.Float64frombits(binary.BigEndian.Uint64(data[17:])), strconv.Itoa(int(data[0]/4%2))
			switch data[0] % 4 {
			case 0:
				tasks, in.GetWindow = append(tasks, sample.Task{Interval: when, Worker: name, Op: sample.Op(data[0] / 8)}), null.Of(when)
			case 1:
				port(t, in.Traffic, "h", name).Add(when.Start, when.End, [sample.Quantities]float64{v, v, nan, 1})
			default:
				p, _ := in.Engine.Series("h:"+name, sample.Metric(data[0]/8)%sample.MetricCount, nil)
				p.Add(when.Start, when.End, v)
				in.Engine.Benchmark = when
			}
		}
		in.Tasks = sample.TasksOf(tasks...)
		tl, _ := Build(in)
		if tl.Buckets > MaxBuckets || tl.Step < 0 || !json.Valid(tl.JSON()) {
			t.Fatalf("grid %+v gives %s", tl.Grid, tl.JSON())
		}
		for _, s := range tl.Series {
			if len(s.Mean) != tl.Buckets || slices.ContainsFunc(slices.Concat(s.Mean, s.Max), func(v float64) bool { return v < 0 || math.IsInf(v, 0) }) {
				t.Fatalf("%s = %v", s.ID, s.Mean)
			}
		}
	})
}
