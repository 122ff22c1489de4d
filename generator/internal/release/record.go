package release

import (
	"os"
	"path/filepath"

	"mkcatalog/generator/internal/durable"
	"mkcatalog/generator/internal/release/manifest"
	"mkcatalog/generator/internal/release/survey"
)

// saveRecord tells the next build what the trees now hold, unless the last record says so already.
func (c *commit) saveRecord() error {
	d := c.draft
	last := d.record.Content
	if !c.siteChanges && !c.index.changes() && last.Marker == c.marker && c.site.isRecordedIn(last.Site) && c.index.isRecordedIn(last.Index) {
		return nil
	}
	return durable.SaveSnapshot(d.fsys, filepath.Join(d.state, recordName), record{
		Site: c.entries(c.site), Index: c.entries(c.index), Marker: c.marker, Published: c.published,
		Clock: max(c.clock, c.site.modSecond(manifest.MarkerName)),
	})
}

// isRecordedIn reports whether the entries serve the next build about as well as new ones would.
func (p *plan) isRecordedIn(entries []survey.KnownHash) bool {
	// The last files of a commit may share a clock tick with its record. Reading a few is cheaper than a new one.
	const worthRereading = 8 << 20
	var matching int
	var unsettled int64
	for _, e := range entries {
		if f := p.live.Files[e.Path]; f != nil && f.Stamp == e.Stamp {
			matching++
			if !f.Recalled {
				unsettled += f.Stamp.Size
			}
		}
	}
	return matching == len(p.kept) && unsettled <= worthRereading
}

func (c *commit) entries(p *plan) []survey.KnownHash {
	entries := make([]survey.KnownHash, 0, len(p.kept)+len(p.writes))
	for _, file := range p.kept {
		entries = append(entries, p.live.KnownHash(file))
	}
	for _, f := range p.writes {
		stamp := stampAt(p.live.Path(f.Path))
		if stamp.ModNS != c.modTime(p.Tree, f.Path).UnixNano() {
			stamp = durable.Stamp{} // Someone has written to it already.
		}
		entries = append(entries, survey.KnownHash{Path: f.Path, SHA256: f.SHA256, Stamp: stamp})
	}
	return entries
}

// stampAt returns the stamp of the file at path, which is zero if there is none.
func stampAt(path string) durable.Stamp {
	info, err := os.Lstat(path)
	if err != nil || info.IsDir() {
		return durable.Stamp{}
	}
	return durable.StampOf(info)
}
