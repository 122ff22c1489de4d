package kvpath

import (
	"slices"
	"strings"
	"testing"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/null"
)

const documentedRun = "partial_40_156_20261016_134320"

func refs(samples []Sample) string {
	return strings.Join(collect(samples, func(s Sample) string { return s.ref() }), " ")
}

func altered(s Sample, change func(*Sample)) Sample {
	change(&s)
	return s
}

func TestKindGoesByWhatWasMeasured(t *testing.T) {
	type m = catalog.Metrics
	for name, c := range map[string]struct {
		metrics m
		want    sampleKind
	}{
		"20% of 16K is under a block": {m{"nominal_hit_pct": 20, "matched_tokens_max": 0, "get_count": 0}, zeroHit},
		"no GETs, nothing else known": {m{"get_count": 0}, zeroHit},
		"N−1":                         {m{"matched_tokens_min": 16383, "matched_tokens_max": 16383}, fullPrefix},
		"N":                           {m{"matched_tokens_min": 16384, "get_count": 8}, fullPrefix},
		"nominally full, one evicted": {m{"nominal_hit_pct": 100, "matched_tokens_min": 8192, "matched_tokens_max": 16383}, partialHit},
		"share only":                  {m{"actual_hit_pct_min": 99.99, "actual_hit_pct_max": 99.99}, fullPrefix},
		"nominal share only":          {m{"nominal_hit_pct": 80}, ""},
		"GETs of unknown extent":      {m{"get_count": 8}, ""},
		"a match but no GET":          {m{"matched_tokens_min": 4096, "matched_tokens_max": 4096, "get_count": 0}, ""},
	} {
		s := altered(measuredCase("r/c", 0, 0), func(s *Sample) { s.Entry.Metrics = c.metrics })
		if got := s.kind(); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func candidates() []Sample {
	return []Sample{
		altered(measuredCase("new/elsewhere", 100, 16383), func(s *Sample) { s.Hosts.Benchmark = null.Of("157") }),
		altered(measuredCase("new/control", 100, 16383), func(s *Sample) { s.Entry.Role = catalog.Control }),
		altered(measuredCase("new/repeat", 100, 16383), func(s *Sample) { s.Entry.RepeatOf = null.Of("old/f100") }),
		altered(measuredCase("new/observed", 100, 16383), func(s *Sample) { s.Entry.Status = catalog.Historical }),
		altered(measuredCase("new/unknown", 80, 0), func(s *Sample) { s.Entry.Metrics = nil }),
		altered(measuredCase("new/doubted", 100, 16383), func(s *Sample) { s.Entry.Doubts = catalog.Doubts{"payload_bytes": {"not_over_link"}} }),
		altered(measuredCase("new/failed", 100, 16383), func(s *Sample) { s.Entry.FailedChecks = []catalog.CheckID{"source"} }),
		measuredCase("new/f50_a002", 50, 8192),
		measuredCase("new/f0", 0, 0),
		measuredCase(documentedRun+"/f20", 20, 0),
		measuredCase(documentedRun+"/f50", 50, 8192),
		measuredCase(documentedRun+"/c01_16384_c1_f80", 80, 12288),
		measuredCase(documentedRun+"/f0", 0, 0),
		altered(measuredCase("old/f100", 100, 16383), func(s *Sample) { s.Hosts = catalog.Hosts{Warmup: null.Of("200.10.1.40:8000")} }),
		measuredCase("older/f100", 100, 16383),
	}
}

func TestChoose(t *testing.T) {
	const usual = documentedRun + "/c01_16384_c1_f80 " + documentedRun + "/f0 old/f100"
	const renamed = "new/f50_a002 new/f0 old/f100"
	for name, c := range map[string]struct {
		named         []string
		want, problem string
	}{
		"the documented case and its round": {nil, usual, ""},
		"a named case and its round":        {[]string{"new/f50_a002"}, renamed, ""},
		"a failed attempt means its retry":  {[]string{"new/f50_a001"}, renamed, ""},
		"a control may be named":            {[]string{"new/control", "new/f50"}, "new/f50_a002 new/f0 new/control", ""},
		"so may a doubted case":             {[]string{"new/doubted", "new/f50"}, "new/f50_a002 new/f0 new/doubted", ""},
		"a failed check":                    {[]string{"new/failed"}, usual, "failed its source check"},
		"no such case":                      {[]string{"new/absent"}, usual, `kv_path.samples: "new/absent" is not a published case; write`},
		"two of a kind":                     {[]string{"new/f50_a002", documentedRun + "/f50"}, renamed, `second partial-hit sample, after "new/f50_a002"`},
		"other hosts":                       {[]string{"new/elsewhere"}, usual, `ran from "40" to "157", but the page draws "40" to "156"`},
		"nothing measured":                  {[]string{"new/unknown"}, usual, "its kind is unknown"},
	} {
		t.Run(name, func(t *testing.T) {
			chosen, err := (*Topology)(nil).Choose(candidates(), c.named)
			if got := refs(chosen); got != c.want {
				t.Errorf("chose %s, want %s", got, c.want)
			}
			if (err == nil) != (c.problem == "") || err != nil && !strings.Contains(err.Error(), c.problem) {
				t.Errorf("error is %v, want %q", err, c.problem)
			}
		})
	}
}

func TestChooseFollowsTheTopologysHosts(t *testing.T) {
	own := altered(measuredCase("rack/f80", 80, 12288), func(s *Sample) { s.Hosts = catalog.Hosts{Warmup: null.Of("a"), Benchmark: null.Of("b")} })
	topology := parse(t, readFile(t, smallTopology))
	chosen, err := topology.Choose(append(candidates(), own), nil)
	chosen = slices.DeleteFunc(chosen, func(s Sample) bool { return !topology.fits(&s) })
	if got := refs(chosen); got != "rack/f80" || err != nil {
		t.Errorf("chose %q, %v", got, err)
	}
}
