package redact

import (
	"cmp"
	"html"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"mkcatalog/generator/internal/lang"
)

// hit is one place where a text stands.
type hit struct {
	start, end int
	text       *text
}

// find returns where the texts stand in s, in order and the longest first. A text counts as it is listed, and also
// in another letter case, escaped, or spaced or emphasised otherwise. A short one does so only as a word of its own,
// or ARM would be found in "warm".
func find(s string, texts []*text) []hit {
	if len(texts) == 0 {
		return nil
	}
	var hits []hit
	var origins [][2]int
	folded := fold(s, nil)
	for _, t := range texts {
		for _, at := range occurrences(s, t.exact) {
			hits = append(hits, hit{at, at + len(t.exact), t})
		}
		// A finding may quote a text that was cut short.
		for n := len(t.exact) - 1; n >= 4 && strings.HasSuffix(s, "…"); n-- {
			if before, cut := strings.CutSuffix(s, t.exact[:n]+"…"); cut {
				hits = append(hits, hit{len(before), len(s), t})
			}
		}
		short := len(t.folded) < 6
		if short && (len(t.folded) < 3 || !strings.ContainsFunc(t.folded, unicode.IsLetter)) {
			continue
		}
		for _, at := range occurrences(folded, t.folded) {
			if origins == nil {
				fold(s, &origins)
			}
			h := hit{origins[at][0], origins[at+len(t.folded)-1][1], t}
			if !short || len(h.widened(s, isLetter)) == h.end-h.start {
				hits = append(hits, h)
			}
		}
	}
	hits = slices.DeleteFunc(hits, func(h hit) bool { return h.isChance(s) })
	slices.SortStableFunc(hits, func(a, b hit) int { return cmp.Or(a.start-b.start, b.end-a.end) })
	return hits
}

func occurrences(s, part string) (starts []int) {
	for from := 0; part != ""; {
		i := strings.Index(s[from:], part)
		if i < 0 {
			break
		}
		starts, from = append(starts, from+i), from+i+len(part)
	}
	return starts
}

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

// widened returns the hit with the characters of a kind that adjoin it, as far as a hash is long.
func (h hit) widened(s string, ofKind func(byte) bool) string {
	const reach = 64
	start, end := h.start, h.end
	for start > max(h.start-reach, 0) && ofKind(s[start-1]) {
		start--
	}
	for end < min(h.end+reach, len(s)) && ofKind(s[end]) {
		end++
	}
	return s[start:end]
}

var hash = regexp.MustCompile(`^[0-9a-f]{32,}$`)

// isChance reports whether the hit is only a part of a mark, of one of our ids, or, if it is short, of a hash.
func (h hit) isChance(s string) bool {
	word := h.widened(s, func(c byte) bool { return isLetter(c) || '0' <= c && c <= '9' || c == '_' })
	return len(word) > h.end-h.start && (word == "withheld" || ownIDs()[word] || h.end-h.start < 7 && hash.MatchString(word))
}

// ownIDs holds the ids by which the pages look up their words, such as ttft_mean_s.
var ownIDs = sync.OnceValue(func() map[string]bool {
	words, _ := lang.Site() // rendering a page reports the error
	ids := map[string]bool{}
	for key := range words {
		_, id, _ := strings.Cut(key, ".")
		ids[id] = true
	}
	return ids
})

// fold returns s in lower case, with its escapes decoded, and without spaces and the signs by which Markdown, LaTeX
// and URLs part words. If origins is not nil, it gets the start and end in s of each byte of the result.
func fold(s string, origins *[][2]int) string {
	out := make([]byte, 0, len(s))
	for at := 0; at < len(s); {
		r, size := decode(s[at:])
		switch {
		case r < 0:
			out = append(out, byte(-r))
		case r == '*', r == '_', r == '~', r == '`', r == '\\', r == '-', r == '+', r == '"':
		case unicode.IsSpace(r), r >= utf8.RuneSelf && unicode.Is(unicode.Cf, r):
		default:
			out = utf8.AppendRune(out, unicode.ToLower(r))
		}
		for origins != nil && len(*origins) < len(out) {
			*origins = append(*origins, [2]int{at, at + size})
		}
		at += size
	}
	return string(out)
}

// decode returns the first character of s, which may be escaped as in HTML, JSON or a URL.
// A URL escapes other characters than ASCII byte by byte, and such a byte is returned negated.
func decode(s string) (r rune, size int) {
	switch {
	case s[0] == '%' && len(s) >= 3:
		if b, err := strconv.ParseUint(s[1:3], 16, 8); err == nil && b >= utf8.RuneSelf {
			return -rune(b), 3
		} else if err == nil {
			return rune(b), 3
		}
	case s[0] == '\\' && len(s) >= 6 && s[1] == 'u':
		if code, err := strconv.ParseUint(s[2:6], 16, 16); err == nil {
			return rune(code), 6
		}
	case s[0] == '&':
		entity := s[:strings.IndexByte(s[:min(len(s), len("&#x10ffff;"))], ';')+1]
		if plain := []rune(html.UnescapeString(entity)); len(plain) == 1 {
			return plain[0], len(entity)
		}
	}
	return utf8.DecodeRuneInString(s)
}
