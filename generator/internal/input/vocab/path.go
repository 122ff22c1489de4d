package vocab

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/width"
)

// key is one step of a dotted path, read as concepts.
type key struct {
	text     string
	concepts []string
	// unknown is set if the key holds a word that the thesaurus lacks.
	unknown bool
}

// path is a column's name, or the keys that lead to a JSON value.
type path []key

func parsePath(name string) path {
	var p path
	for text := range strings.SplitSeq(name, ".") {
		p = append(p, parseKey(text))
	}
	return p
}

// parseKey reads a key's words from left to right, each time taking the longest entry of the thesaurus.
func parseKey(text string) key {
	const longestEntry, longestKey = 5, 200
	if len(text) > longestKey {
		return key{text: text, unknown: true}
	}
	k, words := key{text: text}, splitWords(text)
	for len(words) > 0 {
		n := min(longestEntry, len(words))
		for n > 1 && conceptOf(words[:n]) == "" {
			n--
		}
		switch concept := conceptOf(words[:n]); concept {
		case "":
			k.unknown = true
		case filler:
		default:
			k.concepts = append(k.concepts, concept)
		}
		words = words[n:]
	}
	return k
}

func conceptOf(words []string) string {
	joined := strings.Join(words, " ")
	if concept, known := concepts[joined]; known {
		return concept
	}
	if IsNumber(joined) {
		return index
	}
	if singular := strings.TrimSuffix(joined, "s"); len(singular) > 1 {
		return concepts[singular]
	}
	return ""
}

// IsNumber reports whether a word is nothing but digits.
func IsNumber(word string) bool { return word != "" && strings.Trim(word, "0123456789") == "" }

var (
	// Only letter case tells MBps from Mbps, so a rate in bytes is spelled out before the case is dropped.
	byteRate   = regexp.MustCompile(`([kKMG]i?)?B(?:ps|/s(?:ec)?|_per_s(?:ec)?|_s(?:ec)?)(\b|_)`)
	bitRate    = regexp.MustCompile(`([kKMG])b/s`)
	binarySize = regexp.MustCompile(`([KMG])iB`)
	plainBytes = regexp.MustCompile(`_B$`)
	camelJoint = regexp.MustCompile(`(\p{Ll})(\p{Lu})`)
	// Chinese has no spaces, so each of its characters counts as a word.
	wordForm = regexp.MustCompile(`\p{Han}|[^\PL\p{Han}]+|\d+|%`)
)

// splitWords turns "meanTTFT_ms" into mean, ttft and ms, and "npu3" into npu and 3.
func splitWords(text string) []string {
	text = width.Narrow.String(text)
	if text != strings.ToLower(text) {
		text = byteRate.ReplaceAllString(text, " ${1}bytes per s ")
		text = bitRate.ReplaceAllString(text, " ${1}bps ")
		text = binarySize.ReplaceAllString(text, " ${1}ib ")
		text = plainBytes.ReplaceAllString(text, " bytes")
		text = strings.ToLower(camelJoint.ReplaceAllString(text, "$1 $2"))
	}
	return wordForm.FindAllString(text, -1)
}

func (k key) has(concept string) bool { return slices.Contains(k.concepts, concept) }

func (p path) has(concept string) bool {
	return slices.ContainsFunc(p, func(k key) bool { return k.has(concept) })
}

// unit returns the last unit that the path states.
func (p path) unit() unit {
	var last unit
	for _, k := range p {
		for _, concept := range k.concepts {
			if u, isUnit := units[concept]; isUnit {
				last, last.name = u, concept
			}
		}
	}
	return last
}

// Says reports whether a name or a text holds a word for one of the concepts of the thesaurus.
func Says(text string, concepts ...string) bool {
	return slices.ContainsFunc(concepts, parsePath(text).has)
}

// Is reports whether a key is a word for one of the concepts, and says nothing else.
func Is(text string, concepts ...string) bool {
	k := parseKey(text)
	return !k.unknown && len(k.concepts) == 1 && slices.Contains(concepts, k.concepts[0])
}

// WithoutNumbers returns what npu0.tx_bytes and npu1.tx_bytes have in common.
func WithoutNumbers(name string) string {
	return strings.Join(slices.DeleteFunc(splitWords(name), IsNumber), "_")
}
