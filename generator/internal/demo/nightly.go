package demo

import (
	"fmt"
	"time"

	"mkcatalog/generator/internal/digest"
)

// nightlyRuns measures one matrix on four nights. The first three are alike, so they show the noise; only the second
// says that it is a repeat. The fourth has a new image and a new Mooncake, and one real regression.
func nightlyRuns() []*run {
	runs := make([]*run, 4)
	for i := range runs {
		created := time.Date(2026, time.October, 23+i, 2, 0, 0, 0, shanghai)
		r := newRun("kv", fmt.Sprintf("每夜测试 Nightly %d, 100G", i+1), created, current, link100G)
		runs[i] = r.matrix([]int{size16K, size64K}, []int{1, 8}, 0, 100)
		r.factors = object{"mooncake": "0.3.8"}
	}
	runs[1].repeats = runs[0]

	upgraded := runs[3]
	upgraded.title = "新镜像 Nightly 4, new image, 100G"
	upgraded.image = "demo-image@sha256:" + digest.Of([]byte("newer synthetic image"))
	upgraded.factors = object{"mooncake": "0.3.9"}
	upgraded.cases[7].linkLoss = 0.3 // 64K at concurrency 8, with a full prefix
	return runs
}
