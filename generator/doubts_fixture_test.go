package generator_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/testkit/labtest"
)

// trial is a synthetic case whose true values are known. A test spoils its fields before it writes it.
type trial struct {
	began   time.Time
	gets    []trialGet
	summary map[string]any
	// receivedShare is how much of the payload the receiver's ports take in, and portsFrom when they are first sampled.
	receivedShare float64
	portsFrom     time.Duration
	// edit changes the text of kv_tasks.csv.
	edit  func(string) string
	truth catalog.Metrics
}

// trialGet counts its times from the start of its trial.
type trialGet struct {
	start, end, elapsed time.Duration
	bytes               int
}

var trialsCreated = time.Date(2026, 10, 22, 1, 30, 0, 0, time.UTC)

const (
	trialManifest = `{"created_at": "2026-10-22T09:30:00+08:00", "hosts": {"warmup": "40", "benchmark": "156"}, "network": {"label": "10G"}}`
	trialSeconds  = 6
	trialWorkers  = 4
)

// newTrial makes two to four requests of four GETs each. They run at 2 to 9.6 Gbit/s, between seconds 1 and 5.
func newTrial(random *rand.Rand) *trial {
	tr := &trial{began: trialsCreated.Add(time.Duration(random.Int64N(1e12))), receivedShare: 1.04, edit: func(text string) string { return text }}
	requests := 2 + random.IntN(3)
	for request := range requests {
		for range trialWorkers {
			start := time.Duration(1000+1000*request+random.IntN(100)) * time.Millisecond
			length := time.Duration(500+random.IntN(400)) * time.Millisecond
			readApart := time.Duration(random.IntN(4000)) * time.Microsecond
			tr.gets = append(tr.gets, trialGet{start, start + length + readApart, length, 150_000_000})
		}
	}
	tr.summary = map[string]any{"successful_requests": requests, "failed_requests": 0, "ttft_mean_s": 1.5}
	tr.truth = trueValues(tr.gets)
	tr.truth[catalog.TTFTMeanS] = 1.5
	return tr
}

// trueValues counts the milliseconds in which a GET ran, and so shares no arithmetic with the program.
func trueValues(gets []trialGet) catalog.Metrics {
	busy := map[int64]bool{}
	first, last, payload := int64(1e9), int64(0), 0.0
	for _, g := range gets {
		payload += float64(g.bytes)
		for ms := g.start.Milliseconds(); ms < (g.start + g.elapsed).Milliseconds(); ms++ {
			busy[ms], first, last = true, min(first, ms), max(last, ms+1)
		}
	}
	window, union := float64(last-first)/1000, float64(len(busy))/1000
	return catalog.Metrics{
		catalog.PayloadBytes: payload, catalog.GetCount: float64(len(gets)), catalog.GetWindowS: window, catalog.GetActiveUnionS: union,
		catalog.EffectiveGbps: payload * 8 / window / 1e9, catalog.GetActiveGbps: payload * 8 / union / 1e9,
		catalog.TransferMeanS: union / float64(len(gets)/trialWorkers), // the requests do not overlap
	}
}

// stepClock sets the wall clock by a step at a moment, which shifts every later reading.
func (tr *trial) stepClock(at, step time.Duration) {
	for i := range tr.gets {
		for _, reading := range []*time.Duration{&tr.gets[i].start, &tr.gets[i].end} {
			if *reading > at {
				*reading += step
			}
		}
	}
}

func (tr *trial) tasks() string {
	var text strings.Builder
	text.WriteString("operation,task_id,request_id,host,worker,status,start_aligned_wall_ns,end_aligned_wall_ns,elapsed_ms,bytes\n")
	for i, g := range tr.gets {
		fmt.Fprintf(&text, "get,t%d,r%d,156,%d,ok,%d,%d,%.3f,%d\n", i, i/trialWorkers, i%trialWorkers,
			tr.began.Add(g.start).UnixNano(), tr.began.Add(g.end).UnixNano(), g.elapsed.Seconds()*1000, g.bytes)
	}
	return tr.edit(text.String())
}

func (tr *trial) traffic() string {
	text := "host,start_aligned_wall_ns,end_aligned_wall_ns,tx_gbps,rx_gbps\n"
	gbps := tr.truth[catalog.PayloadBytes] * tr.receivedShare * 8 / 1e9 / trialSeconds
	for from := tr.portsFrom; from < trialSeconds*time.Second; from += time.Second {
		text += fmt.Sprintf("156,%d,%d,0.001,%.6f\n", tr.began.Add(from).UnixNano(), tr.began.Add(from+time.Second).UnixNano(), gbps)
	}
	return text
}

// writeTrials makes one run of the trials, by their case ids.
func writeTrials(lab *labtest.Lab, run string, trials map[string]*trial) {
	var ids []string
	for id, tr := range trials {
		summary, _ := json.Marshal(tr.summary)
		folder := "result/" + run + "/" + id + "/"
		lab.Write(folder+"summary.json", string(summary))
		lab.Write(folder+"kv_tasks.csv", tr.tasks())
		lab.Write(folder+"traffic_rates.csv", tr.traffic())
		ids = append(ids, id)
	}
	listed, _ := json.Marshal(ids)
	lab.Write("result/"+run+"/suite_results.json", string(listed))
	lab.Write("result/"+run+"/manifest.json", trialManifest)
}

func publishedTrial(lab *labtest.Lab, run, id string) (c catalog.Case) {
	lab.ReadJSON(siteFolder+"/runs/"+run+"/"+id+"/case.json", &c)
	return c
}

func warningCodes(c catalog.Case) string {
	var codes []string
	for _, f := range c.Warnings {
		codes = append(codes, string(f.Code))
	}
	return strings.Join(codes, " ")
}
