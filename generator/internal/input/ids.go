package input

import (
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/durable"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/privacy/secret"
)

// isLeftover reports whether a name is one that editors, Finder, NFS and half-done writes leave behind.
func isLeftover(name string) bool {
	return name == ".DS_Store" || name == "__MACOSX" || strings.HasPrefix(name, "._") ||
		durable.IsNFSLeftover(name) || strings.HasPrefix(name, "~$") || strings.HasSuffix(name, ".tmp")
}

// whyUnsafe says why a name cannot be part of a path in the site, or "" if it can.
func whyUnsafe(name string) string {
	const maxBytes = 200
	unprintable := func(r rune) bool { return !unicode.IsGraphic(r) }
	switch {
	case name == "" || name != strings.TrimSpace(name):
		return "its name is empty, or starts or ends with a space"
	case strings.HasPrefix(name, "."):
		return "its name starts with a dot"
	case strings.ContainsAny(name, `/\`):
		return "its name holds a slash or a backslash"
	case !utf8.ValidString(name) || strings.ContainsFunc(name, unprintable):
		return "its name holds a control character, or is not UTF-8"
	case len(name) > maxBytes:
		return "its name is longer than 200 bytes"
	case secret.In(name):
		return "its name looks like a secret"
	}
	return ""
}

// collisions says why, for each name that a Mac's disk would take for another.
// Among such names the first favoured one stays, else the first.
func collisions(names []string, favoured func(string) bool) map[string]string {
	keepers, folder := map[string]string{}, cases.Fold()
	key := func(name string) string { return folder.String(norm.NFC.String(name)) }
	for _, name := range names {
		if keeper, taken := keepers[key(name)]; !taken || favoured(name) && !favoured(keeper) {
			keepers[key(name)] = name
		}
	}
	rivals := map[string]string{}
	for _, name := range names {
		if keeper := keepers[key(name)]; keeper != name {
			rivals[name] = "its name differs from " + finding.Quote(keeper) + " only in letter case, and a Mac would merge the two"
		}
	}
	return rivals
}

var (
	timeInRunID  = regexp.MustCompile(`(?:^|\D)(20\d{6})[_T-](\d{6})(?:\D|$)`)
	planInCaseID = regexp.MustCompile(`^c\d+_(\d+[KkMm]?)_c(\d{1,6})(?:_f(\d{1,3}(?:\.\d+)?))?(?:_|$)`)
)

// timeFromID reads the time in an id such as kv_20261020_093000_40_156.
func timeFromID(runID string, zone *time.Location) (time.Time, bool) {
	m := timeInRunID.FindStringSubmatch(runID)
	if m == nil {
		return time.Time{}, false
	}
	t, err := time.ParseInLocation("20060102150405", m[1]+m[2], zone)
	return t, err == nil
}

// PlanFromID reads an id such as c01_16384_c128_f100_a001. Older ids have no prefix share.
func PlanFromID(caseID string) (inputTokens, concurrency null.Int, nominalPct null.Float) {
	if m := planInCaseID.FindStringSubmatch(caseID); m != nil {
		tokens, err := catalog.ParseSize(m[1])
		parallel, _ := strconv.ParseInt(m[2], 10, 64) // the pattern admits only numbers
		if pct, _ := strconv.ParseFloat(m[3], 64); err == nil && pct <= 100 {
			return null.Of(tokens), null.Of(parallel), null.Float{V: pct, Valid: m[3] != ""}
		}
	}
	return inputTokens, concurrency, nominalPct
}
