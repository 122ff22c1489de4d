package chart

import (
	"cmp"
	"slices"

	"mkcatalog/generator/internal/timeline"
)

var sourceColors = map[string]string{
	timeline.VLLMComputed: ColorMuted, timeline.SGLangComputed: ColorMuted, "local_cache_hit": ColorLookup,
}

// lineName returns the host, source or engine of a series, and our word for the rest.
func lineName(s *timeline.Series) Label {
	if s.Name == timeline.SourceTPS && s.Of == timeline.MooncakeSource {
		return Join("Mooncake", Verbatim(s.Of))
	}
	if s.Label == "" {
		return Verbatim(Shorten(s.Of))
	}
	return Join(Verbatim(Shorten(s.Of)), Word(s.Label))
}

type lineLook struct {
	name  Label
	color string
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
		look := lineLook{name: lineName(s), dashed: s.Dashed}
		if s.Color != "" {
			look.color = Color(s.Color)
		}
		owner := slices.Index(owners, s.Of)
		switch {
		case owner < 0:
		case s.Name == timeline.SourceTPS && timeline.IsExternal(s.Of):
			look.color = ColorGet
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
