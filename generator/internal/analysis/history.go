package analysis

import (
	"cmp"
	"slices"

	"mkcatalog/generator/internal/catalog"
)

// History follows each cell on each network through the runs.
type History struct {
	// Tracks are in the order of their networks' labels, and then of their cells.
	Tracks []Track
	// Steps holds, for each run by id, its main cases judged against the latest like cases before them.
	Steps map[string]Comparison
}

// Track is the main cases and repeats of one cell on one network, oldest first.
type Track struct {
	Network string
	Cell    Cell
	Cases   []Case
}

// NewHistory judges every run of a catalog against what came before it.
func NewHistory(c *catalog.Catalog, repeats *Repeats) History {
	h := History{Steps: map[string]Comparison{}}
	trackAt := map[string]int{}
	for i := range slices.Backward(c.Runs) {
		cases := Cases(&c.Runs[i])
		SortByCell(cases)
		var pairs []Pair
		for _, later := range cases {
			key := later.Setup().Key(catalog.ForHistory)
			if key == "" || !later.IsMain() {
				continue
			}
			if _, seen := trackAt[key]; !seen {
				trackAt[key] = len(h.Tracks)
				h.Tracks = append(h.Tracks, Track{Network: later.Network.Label.V, Cell: CellOf(later.Entry)})
			}
			track := &h.Tracks[trackAt[key]]
			for _, earlier := range track.before(later) {
				pairs = append(pairs, Pair{A: earlier, B: later})
			}
			track.Cases = append(track.Cases, later)
		}
		h.Steps[c.Runs[i].RunID] = repeats.judge(pairs, c.Runs[i].RunID)
	}
	slices.SortFunc(h.Tracks, func(a, b Track) int { return cmp.Or(cmp.Compare(a.Network, b.Network), a.Cell.Compare(b.Cell)) })
	return h
}

// before returns the like cases of the latest other run that has any.
func (t *Track) before(later Case) []Case {
	var found []Case
	for _, c := range slices.Backward(t.Cases) {
		if len(found) > 0 && c.RunID != found[0].RunID {
			break
		}
		if c.RunID != later.RunID && catalog.Liken(catalog.ForHistory, c.Setup(), later.Setup()).Alike {
			found = append(found, c)
		}
	}
	slices.Reverse(found)
	return found
}
