package secret

import (
	"regexp"
	"strings"
)

var (
	closers        = setOf("\"'`*]) ")
	listSeparators = setOf("\"', \n\v")
	decoration     = setOf("|>-=*` \n\v")
)

// nextElement matches the value that follows a name in XML, as in <name>password</name><value>x</value>.
var nextElement = regexp.MustCompile(`^</(?:name|key)>\s*<(?:value|string)>([^<]*)<`)

// isAssigned reports whether the text after a name gives it a secret value, in code or in a sentence.
func (l label) isAssigned(before, after string) bool {
	rest := closers.skip(after)
	opener := before[:len(before)-len(nameBytes.trailing(before))]
	if value, ok := cutOperator(rest); ok {
		return l.isValue(value, rest[0] == ':')
	}
	if element := nextElement.FindStringSubmatch(after); element != nil {
		return l.evidence.isMetBy(strings.TrimSpace(element[1]))
	}
	if field := listSeparators.skip(after); hasPrefixFold(field, "value") { // name: DB_PASSWORD, value: x
		if value, ok := cutOperator(closers.skip(field[len("value"):])); ok {
			return l.isValue(value, false)
		}
	}
	switch {
	case last(opener) == '<' && first(after) == '>':
		value, _, closed := strings.Cut(after[1:], "</")
		return closed && !strings.Contains(value, "<") && l.evidence.isMetBy(strings.TrimSpace(value))
	case first(before[len(opener):]) == '-' && strings.HasPrefix(before[len(opener):], "--"):
		return l.isArgument(after)
	case quotes[first(after)] && first(rest) == ',' && strings.HasSuffix(opener, "("+after[:1]): // setenv("PASSWORD", "x")
		return l.isStated(skipSpaces(rest[1:]))
	}
	if !inLine[first(rest)] { // a heading
		return (l.rule == rulePassword || l.evidence == notQuantity) && label{rulePassword, strongValue}.isOnNextLine(rest)
	}
	return l.isStated(rest) || l.isExplained(rest)
}

func cutOperator(text string) (rest string, ok bool) {
	for _, operator := range [...]string{":=", "=>", "==", "->", "→", ":", "="} {
		if rest, ok := strings.CutPrefix(text, operator); ok {
			return rest, true
		}
	}
	return text, false
}

// isValue judges what follows an operator. After a colon that may be a remark instead.
func (l label) isValue(text string, mayBeProse bool) bool {
	spaced := first(text) == ' '
	text = skipSpaces(text)
	if strings.Trim(inLine.leading(text), "|>-*` ") == "" && !strings.HasPrefix(text, "***") {
		return l.isOnNextLine(text)
	}
	if len(text) > 1 && (text[0] == '[' || text[0] == 'b' || text[0] == 'r' || text[0] == 'u') && quotes[text[1]] {
		text = text[1:]
	}
	if nonASCII[first(text)] {
		isRemark := proseStarts.starts(text) || masks.starts(text)
		return l.evidence == anyValue && !isRemark || l.isStated(strings.TrimLeft(nonASCII.skip(text), " :"))
	}
	value, quoted, rest := readValue(text)
	switch {
	case quoted:
	case mayBeProse && !spaced && first(value) == '?': // ${PASSWORD:?message}
		return false
	case !spaced && !alnums.any(value): // a password may start with what usually ends one
		value = visible.leading(text)
		return !strings.ContainsAny(value, "=:") && isStrong(strings.TrimLeft(value, ",;")) && l.evidence.isMetBy(value)
	case mayBeProse && proseWords.has(value):
		return l.isStated(skipSpaces(rest))
	case spaced && !mayBeProse && strings.Contains(strings.TrimRight(value, "="), "="):
		return false // the value is empty, and this is the next setting
	}
	return l.evidence.isMetBy(value)
}

// isOnNextLine judges a value that has the next line to itself.
func (l label) isOnNextLine(text string) bool {
	line := strings.TrimSpace(inLine.leading(decoration.skip(text)))
	if strings.ContainsAny(strings.TrimRight(line, "="), " :=") {
		return false
	}
	value := firstValue(line)
	return l.isStated(line) || isGenerated(value) || l.evidence == notQuantity && isMixed(value) && l.evidence.isMetBy(value)
}

// isArgument judges what follows a --flag, on a command line or in a list of arguments.
func (l label) isArgument(text string) bool {
	next, found := nextArgument(text)
	if !found {
		return false
	}
	value, _, _ := readValue(next)
	return first(value) != '-' && !proseWords.has(value) && !flagWords.has(value) && l.evidence.isMetBy(value)
}

var flagWords = words("flag option argument to for with when if")
