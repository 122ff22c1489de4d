package sample

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
)

func requestsWith(ttfts map[string]float64, tasks ...Task) []Request {
	b := Recording{Tasks: TasksOf(tasks...)}.Breakdown()
	b.AddTTFTs(ttfts)
	return slices.Collect(b.Requests())
}

func taskAt(op Op, request, host string, fromMS, toMS int64) Task {
	return Task{Interval: Interval{fromMS * 1e6, toMS * 1e6}, Op: op, RequestID: request, Host: host}
}

// countOtherGets follows the definition millisecond by millisecond, and so shares no arithmetic with the program.
func countOtherGets(tasks []Task, id, host string, ttftMS int64) (ns int64) {
	start, end := int64(1e18), int64(0)
	for _, t := range tasks {
		if t.RequestID == id && t.Op != Put {
			start = min(start, t.Start)
		}
		if t.RequestID == id && t.Op == Get {
			end = max(end, t.End)
		}
	}
	if ttftMS > 0 {
		end = start + ttftMS*1e6
	}
	for at := start; at < end; at += 1e6 {
		var own, other bool
		for _, t := range tasks {
			if t.Start <= at && at < t.End && !t.Warmup {
				own, other = own || t.RequestID == id, other || t.RequestID != id && t.Op == Get && t.Host == host
			}
		}
		if other && !own {
			ns += 1e6
		}
	}
	return ns
}

func TestOtherGetsFollowTheirDefinition(t *testing.T) {
	random, waited := rand.New(rand.NewPCG(29, 1)), 0
	for round := range 200 {
		warmup := taskAt(Get, "warm-up", "a", 0, 300)
		warmup.Warmup = true
		tasks, hosts, ttfts, ttftsMS := []Task{warmup}, map[string]string{}, map[string]float64{}, map[string]int64{}
		for n := range 1 + random.IntN(6) {
			id, host := fmt.Sprint("r", n), []string{"a", "a", "b"}[random.IntN(3)]
			hosts[id] = host
			for i := range 1 + random.IntN(5) {
				op, from := []Op{Lookup, Get, Get, Put}[min(i, 1)*random.IntN(4)], random.Int64N(200)
				tasks = append(tasks, taskAt(op, id, host, from, from+random.Int64N(40)))
			}
			if random.IntN(3) > 0 {
				ttftsMS[id] = 1 + random.Int64N(250)
				ttfts[id] = float64(ttftsMS[id]) / 1000
			}
		}
		for _, r := range requestsWith(ttfts, tasks...) {
			want := countOtherGets(tasks, r.ID, hosts[r.ID], ttftsMS[r.ID])
			if !r.OtherGetsNS.Is(want) {
				t.Fatalf("round %d: %s waited %v, want %d, in %+v", round, r.ID, r.OtherGetsNS, want, tasks)
			}
			waited += int(min(want, 1))
		}
	}
	if waited < 100 {
		t.Errorf("only %d requests waited", waited)
	}
}

func TestAWaitSaysWhereItLies(t *testing.T) {
	r := requestsWith(map[string]float64{"b": 0.1},
		taskAt(Lookup, "b", "h", 0, 2), taskAt(Get, "a", "h", 10, 20), taskAt(Get, "a", "h", 25, 30),
		taskAt(Get, "b", "h", 30, 40), taskAt(Get, "c", "h", 90, 500))[0]
	want := [2]Wait{{Interval{10e6, 30e6}, 15e6}, {Interval{90e6, 100e6}, 10e6}}
	if r.Waits != want || !r.FirstToken.Is(100e6) || !r.OtherGetsNS.Is(25e6) {
		t.Errorf("got %+v", r)
	}
}

func TestNoWaitIsGuessedAcrossClocksOrWithoutIDs(t *testing.T) {
	local := func(t Task) Task { t.Clock = LocalClock; return t }
	stepped := taskAt(Get, "c", "h", 50, 60)
	stepped.Stepped = true
	lookup, other, own := taskAt(Lookup, "b", "h", 0, 2), taskAt(Get, "a", "h", 10, 30), taskAt(Get, "b", "h", 30, 40)
	for name, tasks := range map[string][]Task{
		"a lookup on an unaligned host": {local(taskAt(Lookup, "b", "scheduler", 0, 2)), local(other), local(own)},
		"a GET on another clock":        {lookup, local(other), own},
		"a step of the clock":           {lookup, other, own, stepped},
		"a GET of no request":           {lookup, other, own, taskAt(Get, "", "h", 5, 8)},
	} {
		if r := requestsWith(nil, tasks...)[0]; r.ID != "b" || r.OtherGetsNS.Valid {
			t.Errorf("%s: got %+v", name, r)
		}
	}
}

func TestAClientsIDJoinsTheOneTracedIDThatItBegins(t *testing.T) {
	client := map[string]float64{"cmpl-a": 1, "r1": 2, "twice": 3, "exact": 4, "x": 5, "x-1": 6, "q1": 7, "请求": 8}
	want := map[string]float64{
		"cmpl-a-0-1f2e3d40": 1, "r1_0": 2, "r10": 0, "twice-0": 0, "twice-1": 0, "exact": 4, "exact-0": 0,
		"x-1-0": 0, "q12-0": 0, "请求:0": 8,
	}
	var tasks []Task
	for id := range want {
		tasks = append(tasks, taskAt(Lookup, id, "h", 0, 1))
	}
	got := map[string]float64{}
	for _, r := range requestsWith(client, tasks...) {
		got[r.ID] = r.TTFT.V
	}
	if !maps.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}
