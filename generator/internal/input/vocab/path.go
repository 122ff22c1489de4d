package vocab

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/width"
)

// path is a column's name, or the dotted keys that lead to a JSON value, read as concepts.
type path struct {
	concepts []string
	// unit is the last one that is stated.
	unit unit
	// unknown is set if a word is not in the thesaurus.
	unknown, unknownInLastKey, unitInLastKey bool
	// lastKey is the position of the last key's first concept.
	lastKey int
}

// parsePath reads each key's words from left to right, each time taking the longest entry of the thesaurus.
func parsePath(name string) path {
	const longestEntry, longestKey = 5, 200
	var p path
	keys := strings.Split(name, ".")
	for i, key := range keys {
		p.lastKey = len(p.concepts)
		// A colon marks a server's own metric, such as vllm:num_requests, which covers its whole life.
		p.unknownInLastKey, p.unitInLastKey = len(key) > longestKey || strings.Contains(key, ":"), false
		words := splitWords(key[:min(len(key), longestKey)])
		if i < len(keys)-1 && Says(key, "benchmark", "serving", "result") { // a block such as bench_output or raw_results
			words = slices.DeleteFunc(words, func(word string) bool { return word == "output" || word == "raw" || word == "final" })
		}
		for len(words) > 0 {
			n := min(longestEntry, len(words))
			for n > 1 && conceptOf(words[:n]) == "" {
				n--
			}
			concept := conceptOf(words[:n])
			switch u, isUnit := units[concept]; {
			case concept == "", concept == wrapper && i == len(keys)-1:
				p.unknownInLastKey = true
			case slices.Contains(statistics, concept) && p.has(concept): // p99.99, or a mean of means
				p.concepts = append(p.concepts, foreign)
			case isUnit:
				p.concepts, p.unit, p.unitInLastKey = append(p.concepts, concept), u, true
				p.unit.name = concept
			case concept != filler && concept != wrapper:
				p.concepts = append(p.concepts, concept)
			}
			words = words[n:]
		}
		p.unknown = p.unknown || p.unknownInLastKey
		if len(p.concepts) > p.lastKey && p.concepts[len(p.concepts)-1] == "max" {
			p.concepts = append(p.concepts, largest)
		}
		// Beneath a number of tokens, "count" is the number of samples.
		if slices.Equal(p.concepts[p.lastKey:], []string{"count"}) && p.has("token", "length", "isl", "osl") {
			p.concepts = append(p.concepts, foreign)
		}
	}
	return p
}

var statistics = []string{"mean", "median", "p95", "p99"}

func conceptOf(words []string) string {
	joined := strings.Join(words, " ")
	switch singular := strings.TrimSuffix(joined, "s"); {
	case concepts[joined] == "" && IsNumber(joined):
		return index
	case concepts[joined] == "" && len(singular) > 1:
		return concepts[singular]
	}
	return concepts[joined]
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

// has reports whether the path holds one of the concepts.
func (p path) has(concepts ...string) bool {
	return slices.ContainsFunc(concepts, func(concept string) bool { return slices.Contains(p.concepts, concept) })
}

// Says reports whether a name or a text holds a word for one of the concepts of the thesaurus.
func Says(text string, concepts ...string) bool { return parsePath(text).has(concepts...) }

// Is reports whether a key is a word for one of the concepts, and says nothing else.
func Is(text string, concepts ...string) bool { return parsePath(text).is(concepts...) }

func (p path) is(concepts ...string) bool {
	return !p.unknown && len(p.concepts) == 1 && p.has(concepts...)
}

// WithoutNumbers returns what npu0.tx_bytes and npu1.tx_bytes have in common.
func WithoutNumbers(name string) string {
	return strings.Join(slices.DeleteFunc(splitWords(name), IsNumber), "_")
}
