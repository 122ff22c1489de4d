package pipeline

import (
	"path"
	"runtime"
	"runtime/debug"
	"strings"
	"sync"

	"mkcatalog/generator/internal/input"
)

const (
	// largeTraceBytes is the size of CSV files from which a case needs much memory. A lab's largest are half that.
	largeTraceBytes = 64 << 20
	// largeGCPercent is how far the heap may outgrow such a case's rows. Go's default lets it double.
	// The rows hold no pointers, so collecting more often costs little.
	largeGCPercent = 5
)

// largeCase is held while such a case is in memory. It belongs to the process, as the collector's setting does.
var largeCase sync.Mutex

// limitMemory makes a case with large files wait until no other is in memory. Call done when it has been published.
func limitMemory(listing *input.Listing) (done func()) {
	var size int64
	for _, f := range listing.Files {
		switch ext := path.Ext(f.Name); {
		case ext == ".gz":
			size += 4 * f.Stamp.Size // an engine export shrinks to a thirtieth
		case strings.Contains(f.Name, "server_metrics"):
			size += f.Stamp.Size / 8 // most of an export is histograms, which are not kept
		case ext == ".csv":
			size += f.Stamp.Size
		case ext == ".json" || ext == ".jsonl":
			size += 2 * f.Stamp.Size // a document is held whole
		}
	}
	if size < largeTraceBytes {
		return func() {}
	}
	largeCase.Lock()
	before := debug.SetGCPercent(largeGCPercent)
	return func() {
		runtime.GC() // otherwise the heap's next limit would be reckoned from this case's rows
		debug.SetGCPercent(before)
		largeCase.Unlock()
	}
}
