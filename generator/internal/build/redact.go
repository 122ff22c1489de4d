package build

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/privacy/secret"
)

// jsonString matches a string, with its colon if it is a key.
var jsonString = regexp.MustCompile(`"(?:[^"\\]|\\.)*":?`)

// withoutSecrets scans an old record again before the page shows it, since the scanner may have learned more since,
// and hides the texts that the user has asked to redact.
func withoutSecrets(old catalog.Stored, redact []string) *catalog.Case {
	hides := func(text string) bool {
		return secret.In(text) || slices.ContainsFunc(redact, func(part string) bool { return strings.Contains(text, part) })
	}
	scrubbed := jsonString.ReplaceAllStringFunc(string(old.JSON), func(quoted string) string {
		if strings.HasSuffix(quoted, ":") { // hiding a key would show its value as changed
			return quoted
		}
		var text string
		_ = json.Unmarshal([]byte(quoted), &text) // the whole record parsed before
		if hides(text) {
			return strconv.Quote(finding.Hidden)
		}
		return quoted
	})
	c := &catalog.Case{}
	_ = json.Unmarshal([]byte(scrubbed), c) // a field that no longer parses was hidden, and stays empty
	// A factor's name is the lab's text too, although it is a key.
	maps.DeleteFunc(c.Conditions.Factors, func(name, value string) bool { return hides(name + "=" + value) })
	return c
}
