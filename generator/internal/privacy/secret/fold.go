package secret

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// softBreak ends a line for the rules without counting as one of the source's, as "\n" in a JSON string does.
const softBreak = '\v'

// asWritten holds the bytes that folding keeps.
var asWritten = visible.with(" \n").without(`\%[`)

// escapeSpellings are how logs, pagers and programs write the ESC that starts a terminal's colour code.
var escapeSpellings = []string{
	`\\u001b`, `\\x1b`, `\\033`, `\u001b`, `\u001B`, `\x1b`, `\x1B`, `\033`, `\33`, `\e`, `\E`, "#033", "^[", "ESC", "␛", "←", "\ufffd",
}

// terminalCode matches such a code, also one whose ESC was lost.
var terminalCode = regexp.MustCompile(`^(?:\x1b\[[0-9;:?]*[A-Za-z]|\x1b\(B|\[[0-9;]+m)`)

// fold returns text as a reader would take it, with the same number of lines.
func fold(text string) string {
	if asWritten.all(text) {
		return text
	}
	for _, spelling := range escapeSpellings {
		if strings.Contains(text, spelling) {
			text = strings.NewReplacer(spelling+"[", "\x1b[", spelling+"(B", "").Replace(text)
		}
	}
	var out strings.Builder
	for {
		kept, rest := asWritten.cut(text)
		out.WriteString(kept)
		if rest == "" {
			return out.String()
		}
		r, size := decode(rest)
		if folded := foldRune(r); folded != dropped {
			out.WriteRune(folded)
		}
		text = rest[size:]
	}
}

const dropped = -1

// decode reads one character, which may be written as an escape.
func decode(text string) (r rune, size int) {
	switch text[0] {
	case '\\':
		return decodeBackslash(text)
	case '%':
		// Only the separators: a password in a URL relies on its other escapes to stay in one piece.
		if r, ok := hexRune(text[1:], 2); ok && (r == '=' || r == ':') {
			return r, 3
		}
	case '\r':
		if strings.HasPrefix(text, "\r\n") {
			return '\n', 2
		}
		return '\n', 1
	case '\x1b', '[':
		if code := terminalCode.FindString(head(text)); code != "" {
			return dropped, len(code)
		}
	}
	return utf8.DecodeRuneInString(text)
}

func decodeBackslash(text string) (r rune, size int) {
	switch c := first(text[1:]); c {
	case '"', '\'', '/':
		return rune(c), 2
	case '\\':
		return dropped, 1
	case 'n', 'r':
		return softBreak, 2
	case 't':
		return ' ', 2
	case 'u':
		if r, ok := hexRune(text[2:], 4); ok {
			if r == '\n' {
				r = softBreak
			}
			return r, 6
		}
	}
	return '\\', 1
}

func hexRune(text string, digits int) (r rune, ok bool) {
	code, err := strconv.ParseUint(text[:min(len(text), digits)], 16, 16)
	return rune(code), err == nil && len(text) >= digits
}

// lookalikes gives the ASCII character that a reader takes each of these for.
var lookalikes = map[rune]rune{
	'“': '"', '”': '"', '「': '"', '」': '"', '『': '"', '』': '"', '‘': '\'', '’': '\'',
	'∶': ':', '︰': ':', '﹕': ':', '꞉': ':', '﹦': '=',
	'‐': '-', '‑': '-', '–': '-', '—': '-', '−': '-',
	'、': ',', '。': ';', '【': '[', '】': ']', '\t': ' ',
}

func foldRune(r rune) rune {
	switch {
	case r == dropped, r == '\n', '一' <= r && r <= '鿿':
		return r
	case lookalikes[r] != 0:
		return lookalikes[r]
	case '！' <= r && r <= '～':
		return r - '！' + '!'
	case r == utf8.RuneError || unicode.IsControl(r) || unicode.In(r, unicode.Zl, unicode.Zp):
		return softBreak
	case unicode.IsSpace(r):
		return ' '
	case unicode.In(r, unicode.Cf, unicode.Mn, unicode.Other_Default_Ignorable_Code_Point):
		return dropped
	}
	return r
}
