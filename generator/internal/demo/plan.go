package demo

import (
	"fmt"
	"time"
)

// format is the generation of the lab's runner that wrote a run.
type format int

const (
	current     format = iota // a full manifest, canonical names, aligned clocks
	legacy                    // a partial manifest, old names, each host's own clock in the task files
	observation               // one legacy case that lies directly in the run's folder
)

// run is the plan of one folder under result/.
type run struct {
	id      string
	title   string
	created time.Time
	format  format
	link    link
	model   model
	cases   []*plannedCase
	// controlFor is the run that this one is a control for.
	controlFor *run
	// repeats is the run whose cases this one says that it repeats.
	repeats *run
	// image is empty for the usual one.
	image   string
	factors object
	// notes names the embedded text that becomes NOTES.md.
	notes string
	// serialGets makes the workers load a step's requests one after another, and only then compute them.
	serialGets bool
	// fullSize asks for a key for every block and ports polled at 10 Hz, however long the case.
	fullSize bool
}

// plannedCase is one cell of a run's matrix.
type plannedCase struct {
	id           string
	tokens       int
	concurrency  int
	prefixPct    int
	requests     int
	outputTokens int

	repeatOf *plannedCase
	retried  bool
	// engineFile is the name of the AIPerf export, if the case has one.
	engineFile string
	picture    bool
	// hasSlowWorker and hasWeakPort give the case something for its page to point out.
	hasSlowWorker, hasWeakPort bool
	// linkLoss is the share of the link's speed that a regression takes from the case.
	linkLoss float64
}

const (
	size4K   = 4_096
	size16K  = 16_384
	size64K  = 65_536
	size256K = 262_144
	size1M   = 1_024_000
)

var (
	allSizes         = []int{size16K, size64K, size256K, size1M}
	allConcurrencies = []int{1, 8, 32, 128}
	shanghai         = time.FixedZone("Asia/Shanghai", 8*60*60)
)

func newRun(kind, title string, created time.Time, f format, l link) *run {
	stamp := created.Format("20060102_150405")
	id := kind + "_40_156_" + stamp
	if f == current {
		id = kind + "_" + stamp + "_40_156"
	}
	return &run{id: id, title: title, created: created, format: f, link: l, model: usualModel}
}

// add plans a case that sends one wave of requests and asks for one token.
func (r *run) add(tokens, concurrency, prefixPct int) *plannedCase {
	id := fmt.Sprintf("c%02d_%d_c%d_f%d", len(r.cases)+1, tokens, concurrency, prefixPct)
	if r.format == current {
		id += "_a001"
	}
	c := &plannedCase{
		id: id, tokens: tokens, concurrency: concurrency, prefixPct: prefixPct,
		requests: concurrency, outputTokens: 1,
	}
	r.cases = append(r.cases, c)
	return c
}

// matrix plans every combination.
func (r *run) matrix(sizes, concurrencies []int, prefixPcts ...int) *run {
	for _, tokens := range sizes {
		for _, concurrency := range concurrencies {
			for _, pct := range prefixPcts {
				r.add(tokens, concurrency, pct)
			}
		}
	}
	return r
}

// acceptedID is the folder of the attempt that the runner accepted.
func (c *plannedCase) acceptedID() string {
	if c.retried {
		return c.id[:len(c.id)-1] + "2"
	}
	return c.id
}

func (c *plannedCase) blocks() int    { return c.tokens / blockTokens }
func (c *plannedCase) hitBlocks() int { return c.tokens * c.prefixPct / 100 / blockTokens }

// matchedTokens is the whole blocks of the prefix. The engine always computes the last token itself.
func (c *plannedCase) matchedTokens() int { return min(c.hitBlocks()*blockTokens, c.tokens-1) }
