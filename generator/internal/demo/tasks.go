package demo

import (
	"crypto/sha256"
	"fmt"
	"strconv"
)

// task is a row of kv_tasks.csv or store_handlers.csv. Its times are on the reference clock.
type task struct {
	operation  string
	request    string
	host       host
	worker     int
	start, end int64
	bytes      int64
}

func (k task) phase() string {
	if k.host == warmupHost {
		return "warmup"
	}
	return "benchmark"
}

// tasks returns what the store's workers did, and the send handlers around each write-back.
func (t *simulatedCase) tasks() (tasks, handlers []task) {
	hit, missed := t.hitBlocks(), t.blocks()-t.hitBlocks()
	// The workers never quite start or end together.
	skew := func() float64 { return t.rng.Float64() * roundTripS / 2 }
	onEachWorker := func(list *[]task, operation, request string, h host, from, to float64, blocks int) {
		for w := range workers {
			end := to
			if operation == "get" && t.hasSlowWorker && w != slowWorker { // the request waits for its slowest worker
				end = from + (to-from)/slowWorkerBy
			}
			*list = append(*list, task{operation, request, h, w, t.nanos(from + skew()), t.nanos(end + skew()), t.bytesOf(blocks)})
		}
	}

	if hit > 0 {
		onEachWorker(&tasks, "put", "warmup-0", warmupHost, warmupS, warmupS+t.putS(hit), hit)
	}
	for i, q := range t.sent {
		lookedUp := q.admitted + lookupS
		tasks = append(tasks, task{"lookup", q.id, benchmarkHost, 0, t.nanos(q.admitted), t.nanos(lookedUp), 0})
		if hit > 0 {
			from := lookedUp
			if t.run.serialGets && i > 0 {
				from = max(from, t.sent[i-1].fetched)
			}
			onEachWorker(&tasks, "get", q.id, benchmarkHost, from, q.fetched, hit)
		}
		if missed > 0 {
			from := q.firstToken + roundTripS
			to := from + t.putS(missed)
			onEachWorker(&tasks, "put", q.id, benchmarkHost, from, to, missed)
			onEachWorker(&handlers, "send", q.id, benchmarkHost, q.firstToken, to+roundTripS, 0)
		}
	}
	return tasks, handlers
}

func (t *simulatedCase) tasksCSV(tasks []task) []byte {
	hostColumn, timeColumns := "host", "start_aligned_wall_ns,end_aligned_wall_ns,elapsed_ms"
	if t.run.format != current {
		hostColumn, timeColumns = "hostname", "start_wall_ns,end_wall_ns,duration_ms"
	}
	out := fmt.Appendf(nil, "operation,task_id,request_id,%s,worker,phase,%s,status,bytes,matched_tokens,source_host\n",
		hostColumn, timeColumns)

	for i, k := range tasks {
		name, ahead := k.host.id, int64(0)
		if t.run.format != current {
			name, ahead = k.host.name, int64(k.host.ahead)
		}
		var bytes, matched, source string
		if k.bytes > 0 {
			bytes = strconv.FormatInt(k.bytes, 10)
		}
		switch k.operation {
		case "lookup":
			matched = strconv.Itoa(t.matchedTokens())
		case "get":
			source = warmupHost.id
		}
		out = fmt.Appendf(out, "%s,t%06d,%s,%s,%d,%s,%d,%d,%.6f,ok,%s,%s,%s\n",
			k.operation, i, k.request, name, k.worker, k.phase(),
			k.start+ahead, k.end+ahead, float64(k.end-k.start)/1e6, bytes, matched, source)
	}
	return out
}

// keysPerWorker is how many cache keys the prefix has. A key for each block makes up most of a
// workspace's size, so the history has a few coarse ones.
func (t *simulatedCase) keysPerWorker() int {
	switch {
	case t.run.fullSize:
		return t.hitBlocks()
	case t.run.format == legacy:
		return min(t.hitBlocks(), 1)
	}
	return min(t.hitBlocks(), 4)
}

// keysCSV lists the keys of the prefix, as the warm-up stores them and as each GET reads them.
func (t *simulatedCase) keysCSV(tasks []task) []byte {
	var keys [workers][]string
	for w := range keys {
		for block := range t.keysPerWorker() {
			hash := sha256.Sum256(fmt.Appendf(nil, "%s/%d", t.run.namespace(t.plannedCase), block))
			keys[w] = append(keys[w], fmt.Sprintf("%s@head_or_tp_rank:%d@%x", t.run.model.name, w, hash))
		}
	}

	const rowBytes = 140
	out := make([]byte, 0, (t.requests+1)*workers*t.keysPerWorker()*rowBytes)
	out = append(out, "key,operation,host,phase,aligned_wall_ns,status\n"...)
	for _, k := range tasks {
		if k.operation != "get" && k.host != warmupHost {
			continue
		}
		middle := "," + k.operation + "," + k.host.id + "," + k.phase() + ","
		for i, key := range keys[k.worker] {
			out = append(append(out, key...), middle...)
			out = strconv.AppendInt(out, k.start+int64(i)*1700, 10)
			out = append(out, ",ok\n"...)
		}
	}
	return out
}
