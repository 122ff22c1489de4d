// Package manifest holds the files by which a site describes itself, and checks a site against them.
//
// The [Marker] names the top SHA256SUMS by its hash, and SHA256SUMS names every other file by its hash.
// [Read] follows the first link of that chain and [Verify] all of it.
package manifest

import (
	"crypto/sha256"
	"io/fs"
	"slices"
	"strings"

	"mkcatalog/generator/internal/digest"
)

// The files at the top of every site.
const (
	MarkerName  = "publish_ready.json"
	SumsName    = "SHA256SUMS"
	CatalogName = "catalog.json"
)

// Entry is what a manifest says of one file.
type Entry struct {
	// Path has slashes, and is relative to the file's tree.
	Path   string
	Bytes  int64
	SHA256 string
}

// Describe returns the Entry for data at path.
func Describe(path string, data []byte) Entry {
	return Entry{Path: path, Bytes: int64(len(data)), SHA256: digest.Of(data)}
}

// ValidPath reports whether path stays within its tree, and can stand in SHA256SUMS without escapes.
func ValidPath(path string) bool {
	return path != "." && fs.ValidPath(path) && !strings.ContainsAny(path, "\\\n\r\x00")
}

const hashLength = 2 * sha256.Size

// ValidHash reports whether s is a SHA256 in lower-case hex.
func ValidHash(s string) bool {
	return len(s) == hashLength && strings.Trim(s, "0123456789abcdef") == ""
}

// Sums returns a SHA256SUMS file in the format of coreutils, sorted by path.
func Sums(files []Entry) []byte {
	var out []byte
	for _, f := range slices.SortedFunc(slices.Values(files), ByPath) {
		out = append(out, f.SHA256+"  "+f.Path+"\n"...)
	}
	return out
}

// ByPath orders entries as SHA256SUMS does.
func ByPath(a, b Entry) int { return strings.Compare(a.Path, b.Path) }

// ParseSums returns the hash of each path in a site's top SHA256SUMS, and a problem for each invalid line.
func ParseSums(data []byte) (map[string]string, Problems) {
	sums := map[string]string{}
	var problems Problems
	number := 0
	for line := range strings.Lines(string(data)) {
		number++
		hash, path, ok := strings.Cut(strings.TrimSuffix(line, "\n"), "  ")
		switch {
		case !ok || !ValidHash(hash):
			problems.add(SumsName, Malformed, "line %d is not a SHA256, two spaces and a path", number)
		case !ValidPath(path):
			problems.add(path, Escapes, "line %d of %s is not a plain path inside the site", number, SumsName)
		case path == SumsName || path == MarkerName:
			problems.add(SumsName, Malformed, "line %d lists %s", number, path)
		case sums[path] != "":
			problems.add(SumsName, Malformed, "line %d lists %s again", number, path)
		default:
			sums[path] = hash
		}
	}
	return sums, problems
}
