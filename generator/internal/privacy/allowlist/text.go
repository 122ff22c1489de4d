package allowlist

import (
	"bytes"
	"html"
	"regexp"
	"strings"
	"unicode/utf8"
)

// vetText scans text as it is written, as it reads once rendered, and as its tables pair names with values.
func vetText(data []byte) *Refusal {
	if !utf8.Valid(data) || bytes.IndexByte(data, 0) >= 0 {
		return &Refusal{Rule: RuleNotText}
	}
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data))
	if refusal := scan(text); refusal != nil {
		return refusal
	}
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = rendered(line)
	}
	if refusal := scan(strings.Join(lines, "\n")); refusal != nil {
		return refusal
	}
	return scanTables(lines)
}

// markup is replaced in this order. It goes by appearance and not by CommonMark's rules, so that it covers
// every renderer, and a reader of the source too.
var markup = []struct {
	pattern *regexp.Regexp
	with    string
}{
	{regexp.MustCompile(`(?i)</t[dh]>\s*<t[dh]\b[^<>]*>|</?t[dh]\b[^<>]*>`), "|"},
	{regexp.MustCompile("^ *```+\\w* *$"), ""},
	{regexp.MustCompile(`(?i)<br\s*/?>`), " "},
	{regexp.MustCompile(`(?i)<!--[^<>]*-->|</?(?:a|b|i|u|s|p|em|strong|code|kbd|tt|span|font|mark|sub|sup|small|del|ins|div|wbr|tr)(?:\s[^<>]*)?/?>`), ""},
	{regexp.MustCompile(`!?\[([^\[\]]*)\](?:\([^()]*\)|\[[^\[\]]*\])`), "$1"},
	{regexp.MustCompile(`\\([[:punct:]])`), "$1"},
	{emphasis, "$1"},
	{emphasis, "$1"}, // one inside another
	{regexp.MustCompile(`\b_{1,3}([^_\s](?:[^_]*[^_\s])?)_{1,3}\b`), "$1"},
	{regexp.MustCompile(`~~([^~]+)~~`), "$1"},
	{regexp.MustCompile("`+([^`]+)`+"), "$1"},
}

var emphasis = regexp.MustCompile(`\*{1,3}([^*\s](?:[^*]*[^*\s])?)\*{1,3}`)

// rendered returns a line without its markup.
func rendered(line string) string {
	for _, m := range markup {
		line = m.pattern.ReplaceAllString(line, m.with)
	}
	return oneLine(html.UnescapeString(line))
}

// oneLine turns line ends into vertical tabs, at which the scanner's rules stop but its line count does not move.
func oneLine(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\n", "\v"), "\r", "\v")
}
