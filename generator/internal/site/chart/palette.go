package chart

import (
	"regexp"
	"sync"

	"mkcatalog"
)

// The roles of colours: one colour for one thing. Each is a variable of assets/css/palette.css.
const (
	ColorGet    = "{color.get}" // GETs and the KV payload
	ColorPut    = "{color.put}"
	ColorLookup = "{color.lookup}"
	ColorSend   = "{color.send}"
	ColorFail   = "{color.fail}"
	ColorOther  = "{color.other}" // whatever is not KV transfer: recomputing, unknown operations
	ColorTx     = "{color.tx}"
	ColorRx     = "{color.rx}"
	ColorMuted  = "{color.muted}" // reference lines and their labels
	ColorInk    = "{color.ink}"
)

// Color returns the colour that has a role, such as "get".
func Color(role string) string { return "{color." + role + "}" }

// SeriesColors tell apart things that have no colour of their own. The first four are the lab's four sizes.
var SeriesColors = []string{
	"{color.series-1}", "{color.series-2}", "{color.series-3}", "{color.series-4}",
	"{color.series-5}", "{color.series-6}", "{color.series-7}", "{color.series-8}",
}

// ShareColors shade KV blue by prefix share, from the least to the most.
var ShareColors = []string{"{color.share-1}", "{color.share-2}", ColorGet, "{color.share-4}"}

var lightColor = regexp.MustCompile(`--([\w-]+): var\(--light, (#\w+)\)`)

// lightPalette maps each role, written as above, to its colour in the light theme.
var lightPalette = sync.OnceValues(func() (map[string]string, error) {
	sheet, err := mkcatalog.Files.ReadFile("assets/css/palette.css")
	colors := map[string]string{}
	for _, match := range lightColor.FindAllStringSubmatch(string(sheet), -1) {
		colors[Color(match[1])] = match[2]
	}
	return colors, err
})
