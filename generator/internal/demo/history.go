package demo

import (
	"fmt"
	"io/fs"
	"slices"
	"time"
)

// history plans two observations, five legacy rounds of 64 cases in all, a control, and the current runs.
func history() []*run {
	at := func(day, hour int) time.Time { return time.Date(2026, time.September, day, hour, 15, 0, 0, shanghai) }
	one, eight := []int{1}, []int{8}

	full100G := newRun("full", "完整前缀 Full prefix, 100G", at(17, 9), legacy, link100G)
	full100G.matrix(allSizes, allConcurrencies, 100)

	connected := link100G
	connected.connectS = 0
	control := newRun("warm", "热连接对照 Warm-connection control", at(17, 16), legacy, connected)
	control.add(size16K, 1, 100)
	control.controlFor, control.notes = full100G, "control.md"

	earliest := []*run{
		newRun("observed", "", at(8, 14), observation, link10G).matrix([]int{size16K}, one, 100),
		newRun("observed", "", at(9, 11), observation, link10G).matrix([]int{size64K}, one, 100),
		newRun("full", "完整前缀 Full prefix, 10G", at(14, 9), legacy, link10G).matrix(allSizes, allConcurrencies, 100),
		newRun("partial", "部分前缀 Partial prefix, 10G", at(15, 10), legacy, link10G).matrix(allSizes, one, 0, 50, 80),
		full100G,
		control,
		newRun("partial", "部分前缀 Partial prefix, 100G", at(18, 10), legacy, link100G).matrix(allSizes, one, 0, 50, 80),
		newRun("batch", "并发 8 基线 Baselines at concurrency 8, 100G", at(21, 13), legacy, link100G).matrix(allSizes, eight, 0, 80),
	}
	return slices.Concat(earliest, rttSweep(), linkSweep(), []*run{sustainedRun()}, nightlyRuns())
}

// sustainedRun sends several waves of requests, so the link rests between GETs and the effective
// bandwidth falls below the active one.
func sustainedRun() *run {
	created := time.Date(2026, time.October, 22, 9, 30, 0, 0, shanghai)
	r := newRun("kv", "持续负载 Sustained load, 100G", created, current, link100G)
	r.notes = "sustained.md"

	r.matrix([]int{size16K, size64K}, []int{1, 8, 32}, 100)
	r.matrix([]int{size16K, size64K}, []int{1, 8}, 0)
	r.add(size64K, 8, 80).retried = true
	r.add(size16K, 1, 20)
	r.add(size64K, 8, 100).repeatOf = r.cases[4]
	r.cases[1].hasSlowWorker = true
	r.cases[5].hasWeakPort = true

	for i, c := range r.cases {
		c.requests, c.outputTokens = 3*c.concurrency, 8
		c.engineFile = []string{slicesFile, scrapesFile}[i%2]
		c.picture = c.concurrency == 8
	}
	return r
}

// historyFiles returns the files outside result/. The legacy rounds recorded neither their link, their role
// nor their model, so mkcatalog.yaml says it for them.
func historyFiles(runs []*run) files {
	config := settings("Mooncake 实验演示 Demo")
	config = fmt.Appendf(config, "author: mkcatalog demo\nintro: notes/report.md\nendpoints:\n  mirrors: [[%q, %q]]\nruns:\n", endpoints[0].url, endpoints[1].url)
	for _, r := range runs {
		switch {
		case r.controlFor != nil:
			config = fmt.Appendf(config, "  %s:\n    role: control\n    network_from: %s\n", r.id, r.controlFor.id)
		case r.format == legacy:
			config = fmt.Appendf(config, "  %s:\n    network: {label: %s, source: synthetic}\n", r.id, r.link.label)
		default:
			continue
		}
		config = fmt.Appendf(config, "    model: {name: %s, revision: r1}\n    image: %s\n", r.model.name, imageName)
	}
	out := files{"mkcatalog.yaml": config}
	notes, err := fs.ReadDir(texts, "text/notes")
	must(err)
	for _, note := range notes {
		out["notes/"+note.Name()] = text("notes/" + note.Name())
	}
	return out
}

// benchmarkRounds plans n rounds of the same 64 cases, a day apart.
func benchmarkRounds(n int) []*run {
	// A real engine would spend hours on the 0% cases, and the corpus would be mostly idle ports.
	fast := usualModel
	fast.prefillTPS, fast.attentionTokens = 205_000, 1e12

	runs := make([]*run, n)
	for i := range runs {
		created := time.Date(2026, time.November, 1+i, 9, 0, 0, 0, shanghai)
		runs[i] = newRun("kv", fmt.Sprintf("基准轮次 Benchmark round %d", i+1), created, current, link100G)
		runs[i].matrix(allSizes, allConcurrencies, 0, 50, 80, 100)
		runs[i].model, runs[i].fullSize = fast, true
	}
	return runs
}

func settings(title string) []byte {
	return fmt.Appendf(nil, "title: %s\nsynthetic: true\nkv_path: {publish: true}\n", title)
}
