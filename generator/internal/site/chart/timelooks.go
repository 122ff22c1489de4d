package chart

import (
	"cmp"
	"slices"

	"mkcatalog/generator/internal/timeline"
)

// lineStyles gives each series its English name, and its colour unless it needs one to tell it from its like.
var lineStyles = map[timeline.Name]struct{ name, color string }{
	timeline.TxGbps:         {"TX", ColorTx},
	timeline.RxGbps:         {"RX", ColorRx},
	timeline.TxPPS:          {"TX", ColorTx},
	timeline.RxPPS:          {"RX", ColorRx},
	timeline.PrefillTPS:     {"prompt tokens", SeriesColors[0]},
	timeline.PrefixHitTPS:   {"local prefix hits", ColorLookup},
	timeline.ComputedTokens: {"computed tokens", ColorMuted},
	timeline.DecodeTPS:      {"generated tokens", SeriesColors[4]},
	timeline.PrefixHitRatio: {"local hit ratio", ColorLookup},
	timeline.Running:        {"running", SeriesColors[0]},
	timeline.Waiting:        {"waiting", SeriesColors[3]},
	timeline.KVUsage:        {"mean of engines", ColorInk},
	timeline.HostKVUsage:    {"host memory", ColorMuted},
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
	return joinName(Shorten(s.Of), lineStyles[s.Name].name)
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
		look := lineLook{name: lineName(s), color: lineStyles[s.Name].color, dashed: s.Name == timeline.HostKVUsage}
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
