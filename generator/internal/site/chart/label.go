package chart

import (
	"encoding/json"
	"errors"
	"regexp"
	"strings"

	"mkcatalog/generator/internal/lang"
)

// Label is a name in a chart. In it, {group.name} stands for the text of that locale key, and {{ for a brace.
// A colour has the same form, {color.role}. assets/js/chart-text.js fills both in as a page draws.
type Label string

const separator = " · "

// Word returns the label for a key of templates/locales.
func Word(key string) Label { return Label("{" + key + "}") }

// Verbatim returns a label that is shown as it is, such as a host's name.
func Verbatim(text string) Label { return Label(strings.ReplaceAll(text, "{", "{{")) }

// Join puts a middle dot between the labels that are not empty.
func Join(labels ...Label) Label {
	var parts []string
	for _, label := range labels {
		if label != "" {
			parts = append(parts, string(label))
		}
	}
	return Label(strings.Join(parts, separator))
}

// placeholder cannot match JSON's own braces, which a quote or a closing brace always follows.
var placeholder = regexp.MustCompile(`\{\{|\{\w+\.[\w.-]+\}`)

// english returns the label as charts.json has it, to measure it.
func (l Label) english() string {
	filled, _ := Portable([]byte(l)) // A wrong key is reported when the whole chart is filled.
	return string(filled)
}

// Portable fills encoded charts with English and the light palette, so that any ECharts can draw them.
func Portable(encoded []byte) ([]byte, error) {
	words, wordsErr := lang.Site()
	colors, colorsErr := lightPalette()
	problems := errors.Join(wordsErr, colorsErr)
	filled := placeholder.ReplaceAllFunc(encoded, func(match []byte) []byte {
		if string(match) == "{{" {
			return []byte("{")
		}
		if color, known := colors[string(match)]; known {
			return []byte(color)
		}
		text, err := words.Say(strings.Trim(string(match), "{}"))
		problems = errors.Join(problems, err)
		quoted, _ := json.Marshal(text.EN) // A string always encodes.
		return quoted[1 : len(quoted)-1]
	})
	return filled, problems
}
