package secret

import (
	"strings"
	"unicode/utf8"
)

// isStated judges a value with no operator before it, which must therefore look like a secret by itself.
func (l label) isStated(text string) bool {
	value, _, _ := readValue(text)
	if l.evidence >= notQuantity && l.rule != rulePassword {
		if l.evidence == notQuantity && isStrong(value) && !isClassName(value) {
			return l.evidence.isMetBy(value)
		}
		return len(value) >= 16 && !strings.ContainsAny(value, "_@") && randomValue.isMetBy(value) && l.evidence.isMetBy(value)
	}
	return !strings.Contains(strings.TrimRight(value, "="), "=") && isMixed(value) && l.evidence.isMetBy(value)
}

var (
	wordBytes    = alnums.with("_-.@'/")
	linkingVerbs = words("is was to as now 是 为 為 成 了")
	prepositions = words("for of on at")
)

// isExplained follows a name through a few words to its value: "password for root is x", "密码（root）已改为 x".
func (l label) isExplained(text string) bool {
	isOwner := prepositions.has(letters.leading(text)) || first(text) == '('
	for distance := range 8 {
		word, rest := cutSentenceWord(text)
		if word == "" {
			return false
		}
		text = skipSpaces(rest)
		isLinkingVerb := linkingVerbs.has(word)
		if value, ok := cutOperator(text); ok {
			return (isOwner || isLinkingVerb) && l.isValue(value, true) || l.evidence == anyValue && strongValue.isMetBy(firstValue(value))
		}
		// An English word straight after 密码是 is no part of the sentence.
		standsOut := quotes[first(text)] || nonASCII[word[0]] && letters[first(text)] && distance <= 2 && l.evidence == anyValue
		if isLinkingVerb && (l.isStated(text) || standsOut && l.evidence.isMetBy(firstValue(text))) {
			return true
		}
	}
	return false
}

// cutSentenceWord cuts off a word, a Chinese character or a parenthesis. It gives "" at a clause's end.
func cutSentenceWord(text string) (word, rest string) {
	size := 0
	switch c := first(text); {
	case c == '(':
		size = strings.IndexByte(inLine.leading(text), ')') + 1
	case nonASCII[c]:
		_, size = utf8.DecodeRuneInString(text)
	default:
		size = len(wordBytes.leading(text))
		if last(text[:size]) == '.' {
			size = 0
		}
	}
	return text[:size], text[size:]
}

var candidateBytes = valueBytes.without("()[]|")

// isNearby finds an unmistakable secret soon after a name, however a sentence, a message or a command leads to it.
// A name that says only "token" is common in this field, so its secret must come almost at once.
func (l label) isNearby(after string) bool {
	line := inLine.leading(after)
	if l.evidence > notQuantity {
		return hasUnmistakable(line, 12, isGenerated)
	}
	nextLine := inLine.leading(after[min(len(line)+1, len(after)):])
	return hasUnmistakable(line+" "+nextLine, 96, generatedValue.isMetBy)
}

// hasUnmistakable reports whether a word that starts in the first bytes of text is a secret by itself.
func hasUnmistakable(text string, bytes int, isSecret func(word string) bool) bool {
	for end := max(0, len(text)-bytes); len(text) > end; {
		word, rest := candidateBytes.cut(text)
		if strings.HasSuffix(word, "cipher") {
			return false // the device rule names this better
		}
		if word != "" && !isPlaceholder(word) && isSecret(strings.TrimRight(word, ".")) {
			return true
		}
		text = rest[min(1, len(rest)):]
	}
	return false
}

// endsWithOneWord reports whether a Chinese clause ends in one English word, as "密码 huawei" does.
func endsWithOneWord(text string) bool {
	value, _, rest := readValue(skipSpaces(text))
	rest = skipSpaces(inLine.leading(rest))
	return len(value) >= 6 && letters[value[0]] && (rest == "" || rest[0] == ',' || rest[0] == ';') && !isPlaceholder(value)
}
