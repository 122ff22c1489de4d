package kvpath

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"mkcatalog/generator/internal/lang"
)

// font is a class of label in assets/kvpath/diagram.css, which must give it the same size.
type font struct {
	class      string
	size       int
	bold, mono bool
}

var (
	hostFont  = font{class: "host-name", size: 28, bold: true}
	nameFont  = font{class: "name", size: 15, bold: true}
	titleFont = font{class: "title", size: 13, bold: true}
	noteFont  = font{class: "note", size: 12}
	codeFont  = font{class: "code", size: 12, mono: true}
)

// width estimates generously, in hundredths of a pixel. The reader's font is unknown,
// so the figures are those of the widest that is common: DejaVu Sans, much like Verdana.
func (f font) width(s string) int {
	total := 0
	for _, r := range s {
		switch {
		case isWide(r):
			total += 101
		case f.mono:
			total += 61
		case f.bold:
			total += letterWidth(r) * 113 / 100
		default:
			total += letterWidth(r)
		}
	}
	return total * f.size
}

func letterWidth(r rune) int {
	switch {
	case strings.ContainsRune(" .,:;'|/ijlIJ", r):
		return 33
	case strings.ContainsRune("frt()-!", r):
		return 42
	case r >= utf8.RuneSelf || strings.ContainsRune("mwMW@%<>=+&#~^", r):
		return 100
	case unicode.IsUpper(r):
		return 77
	}
	return 64
}

// isWide reports whether r is a full-width character, after which a line may break.
func isWide(r rune) bool { return r >= '⺀' }

// wrap breaks s into at most maxLines lines of a width in pixels. What does not fit ends in an ellipsis:
// the details of a device or link always hold the whole text.
func (f font) wrap(s string, width, maxLines int) []string {
	rest := []rune(strings.Join(strings.Fields(strings.ReplaceAll(s, "`", "")), " "))
	var lines []string
	for len(rest) > 0 {
		n := f.fitting(rest, width*100)
		if n < len(rest) && len(lines) == maxLines-1 {
			return append(lines, string(rest[:f.fitting(rest, width*100-f.width("…"))])+"…")
		}
		n = breakBefore(rest, n)
		lines = append(lines, strings.TrimSpace(string(rest[:n])))
		rest = []rune(strings.TrimSpace(string(rest[n:])))
	}
	return lines
}

// fitting counts the characters that fit, and is never 0.
func (f font) fitting(runes []rune, room int) int {
	for i, r := range runes {
		room -= f.width(string(r))
		if room < 0 {
			return max(i, 1)
		}
	}
	return len(runes)
}

// breakBefore returns the last place up to n where a line may end, or n if there is none.
func breakBefore(runes []rune, n int) int {
	for i := n; i > 0 && i < len(runes); i-- {
		if runes[i] == ' ' || runes[i-1] == '-' || isWide(runes[i-1]) && !unicode.IsPunct(runes[i]) {
			return i
		}
	}
	return n
}

// styledText is text to be set in one font, on at most so many lines.
type styledText struct {
	text  lang.Text
	font  font
	lines int
}

// block is where text goes. Its classes align it: start, middle, end or vertical.
type block struct {
	at    point
	width int
	class string
	// centred makes at the middle of the block's height, not its top.
	centred bool
	when    when
}

// set stacks texts in a block, each language by itself. Lines that the languages share are written once.
func (b block) set(texts ...styledText) []label {
	zh := b.setLanguage(texts, func(t lang.Text) string { return t.ZH })
	en := b.setLanguage(texts, func(t lang.Text) string { return t.EN })
	var labels []label
	for _, l := range zh {
		if i := slices.Index(en, l); i >= 0 {
			en = slices.Delete(en, i, i+1)
		} else {
			l.Lang = "zh"
		}
		labels = append(labels, l)
	}
	for _, l := range en {
		l.Lang = "en"
		labels = append(labels, l)
	}
	return labels
}

// port sets the name of a port. A long one loses its beginning, since its numbers come last.
func (b block) port(name string) []label {
	runes := []rune(name)
	slices.Reverse(runes)
	if codeFont.width(name) > b.width*100 {
		runes = append(runes[:codeFont.fitting(runes, b.width*100-codeFont.width("…"))], '…')
	}
	slices.Reverse(runes)
	return b.set(styledText{lang.Same(string(runes)), codeFont, 1})
}

func (b block) setLanguage(texts []styledText, pick func(lang.Text) string) []label {
	var labels []label
	y := b.at.Y
	for _, r := range texts {
		leading := r.font.size*4/3 + 1
		for _, s := range r.font.wrap(pick(r.text), b.width, r.lines) {
			labels = append(labels, label{point: point{b.at.X, y + leading/2}, Class: r.font.class + " " + b.class, Text: s, when: b.when})
			y += leading
		}
	}
	if b.centred {
		for i := range labels {
			labels[i].Y -= (y - b.at.Y) / 2
		}
	}
	return labels
}
