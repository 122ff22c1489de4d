package chart

import (
	"cmp"
	"slices"

	"mkcatalog/generator/internal/timeline"
)

// lineLabels holds the English of each [timeline.Look.Label].
var lineLabels = map[string]string{
	"chart.time.tx": "TX", "chart.time.rx": "RX", "chart.time.prompt": "prompt tokens", "chart.time.hits": "local prefix hits",
	"chart.time.computed": "computed tokens", "chart.time.generated": "generated tokens", "chart.time.hit_ratio": "local hit ratio",
	"chart.time.running": "running", "chart.time.waiting": "waiting", "chart.time.mean": "mean of engines", "chart.time.host": "host memory",
}

// lineColors holds the colour of each [timeline.Look.Color].
var lineColors = map[string]string{
	"tx": ColorTx, "rx": ColorRx, "lookup": ColorLookup, "muted": ColorMuted, "ink": ColorInk,
	"series-1": SeriesColors[0], "series-4": SeriesColors[3], "series-5": SeriesColors[4],
}

var sourceColors = map[string]string{
	timeline.MooncakeSource: ColorGet, timeline.VLLMComputed: ColorMuted, timeline.SGLangComputed: ColorMuted,
	"local_cache_hit": ColorLookup,
}

// lineName returns the host, source or engine of a series, and our English for the rest.
func lineName(s *timeline.Series) string {
	if s.Name == timeline.SourceTPS && s.Of == timeline.MooncakeSource {
		return joinName("Mooncake", s.Of)
	}
	return joinName(Shorten(s.Of), lineLabels[s.Label])
}

type lineLook struct {
	name, color string
	// A line that is beneath a dashed one is wide and pale, so that both can be seen.
	dashed, beneath bool
}

// lineLooks tells the lines of one chart apart. One host's TX is the other's RX, so those two lie on top of
// each other: the second host is dashed. With more hosts, each has a colour and RX is dashed.
func lineLooks(lines []*timeline.Series) []lineLook {
	var owners []string
	for _, s := range lines {
		if s.Of != "" && !slices.Contains(owners, s.Of) {
			owners = append(owners, s.Of)
		}
	}
	looks := make([]lineLook, len(lines))
	for i, s := range lines {
		look := lineLook{name: lineName(s), color: lineColors[s.Color], dashed: s.Dashed}
		owner := slices.Index(owners, s.Of)
		switch {
		case owner < 0:
		case look.color != "" && len(owners) <= 2:
			look.dashed, look.beneath = owner == 1, len(owners) == 2
		case look.color != "":
			look.color, look.dashed = SeriesColors[owner%len(SeriesColors)], look.color == ColorRx
		default:
			look.color, look.dashed = cmp.Or(sourceColors[s.Of], SeriesColors[owner%len(SeriesColors)]), owner >= len(SeriesColors)
		}
		looks[i] = look
	}
	return looks
}

func joinName(a, b string) string {
	if a == "" || b == "" {
		return a + b
	}
	return a + Separator + b
}
