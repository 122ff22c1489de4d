package chart

// The light palette: one colour for one thing. Each is a variable of assets/css/base.css too,
// where it has its dark counterpart.
const (
	ColorGet    = "#2563c9" // GETs and the KV payload
	ColorPut    = "#c9741a"
	ColorLookup = "#8257c7"
	ColorSend   = "#12897c"
	ColorFail   = "#c62f3b"
	ColorOther  = "#8a93a1" // whatever is not KV transfer: recomputing, unknown operations
	ColorTx     = "#b8527f"
	ColorRx     = "#5f8a1e"
	ColorMuted  = "#59626f" // reference lines and their labels
	ColorInk    = "#1a2029"
)

// SeriesColors tell apart things that have no colour of their own. The first four are the lab's four sizes.
var SeriesColors = []string{"#1b93b8", "#5b5bd6", "#c2479a", "#b7791f", "#3d9160", "#8c6a54", "#667c99", "#d0603a"}

// ShareColors shade KV blue by prefix share, from the least to the most.
var ShareColors = []string{"#8fb3ea", "#5b8ede", ColorGet, "#143c85"}
