package generator_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"mkcatalog/generator"
	"mkcatalog/generator/internal/testkit/labtest"
)

// edits are the ways in which a workspace changes between builds. pick returns one of its arguments.
func edits(t *testing.T, lab *labtest.Lab, pick func(...string) string) map[string]func() {
	anyFile := func(folder string) string {
		return folder + "/" + pick(slices.Sorted(maps.Keys(lab.Files(folder)))...)
	}
	return map[string]func(){
		"list cases": func() { lab.Write(newSuite, pick(`["`+newCase+`"]`, `["`+newCase+`", "`+laterCase+`"]`, `[]`)) },
		"change a result": func() {
			lab.Write(newSources+"summary.json", pick(`{"ttft_mean_s": 1}`, `{"ttft_mean_s": 2, "failed": 1}`, `{"t": 3}`))
		},
		"rewrite in place": func() {
			const name = newSources + "traffic_rates.csv"
			info, err := os.Stat(lab.Path(name))
			text := lab.Read(name)
			lab.Write(name, text[:len(text)-2]+pick("1", "2", "3", "4")+"\n")
			if err != nil || os.Chtimes(lab.Path(name), info.ModTime(), info.ModTime()) != nil {
				t.Fatal("cannot put the time back")
			}
		},
		"change the manifest": func() {
			lab.Write("result/"+legacyRun+"/manifest.json", pick(`{"title": "a"}`, `{"title": "b", "network": "10G"}`, `{"hosts": {"warmup": 156}}`))
		},
		"write a note": func() {
			lab.Write(pick("notes/a.md", "result/"+newRun+"/NOTES.md"), pick("# one", "# two", "pass"+"word=hunter2"))
		},
		"add a chart": func() {
			lab.Write(newSources+"charts/a.svg", `<svg xmlns="http://www.w3.org/2000/svg">`+pick("<g/>", "<script/>")+"</svg>")
		},
		"change settings": func() {
			lab.Write("mkcatalog.yaml", pick("redact: []\n", "title: x\n", "language: en\n", "block_tokens: 8192\n", "kv_path: {publish: true}\n",
				"names: {summary.json: {ttft_mean_s: t}}\n", "values: {status: {ok: failed}}\n")+
				pick("", overlay("withdrawn: x"), overlay("correct: {reason: x, ttft_mean_s: 7}"), overlay("repeat_of: "+legacyRun+"/"+legacyCase),
					"runs: {"+legacyRun+": {network_from: "+newRun+"}}"))
		},
		"change the allowlist": func() {
			lab.Write("allowlist.yaml", "files: {case: "+pick("[kv_tasks.csv]", "['*.csv', 'charts/*.svg']")+"}\ncolumns: "+pick("[host]", "[key, '*_ns']"))
		},
		"delete the cache":  func() { lab.Remove(pick("experiments/.mkcatalog", "experiments/.mkcatalog/cache")) },
		"corrupt the cache": func() { lab.Write("experiments/.mkcatalog/"+pick("cache", "record"), "junk") },
		"delete an output":  func() { lab.Remove(anyFile(siteFolder)) },
		"edit an output": func() {
			name := anyFile(siteFolder)
			lab.Write(name, strings.Repeat("x", len(lab.Read(name))))
		},
	}
}

// After any edits, the incremental build must equal a forced one from a copy of the same state.
func TestTheCacheIsNeverWrong(t *testing.T) {
	t.Setenv("SOURCE_DATE_EPOCH", "1792459800")
	const seeds, builds = 2, 12
	for seed := range uint64(seeds) {
		random := rand.New(rand.NewPCG(seed, 9))
		pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
		lab := labtest.Example(t, newRun, legacyRun)
		lab.Remove("result/" + legacyRun + "/c02_16384_c2_f0")
		opts := generator.Options{AllowRemovals: true, AllowRepublish: true}
		mustBuild(t, lab, opts)
		all := edits(t, lab, pick)
		names := slices.Sorted(maps.Keys(all))
		var log []string
		for build, i := range random.Perm(builds) { // every kind of edit comes first once
			for _, name := range []string{names[i%len(names)], pick(names...)}[:1+random.IntN(2)] {
				all[name]()
				log = append(log, fmt.Sprint(build, ": ", name))
			}
			fresh := labtest.New(t, lab.Files("."))
			mustBuild(t, fresh, generator.Options{AllowRemovals: true, AllowRepublish: true, Force: true})
			mustBuild(t, lab, opts)
			for _, folder := range []string{siteFolder, "experiments/v1"} {
				if differ := labtest.Differences(lab.Files(folder), fresh.Files(folder)); len(differ) > 0 {
					t.Fatalf("seed %d: %q differ after %q", seed, differ, log)
				}
			}
		}
	}
}
