package allowlist

import (
	"encoding/base64"
	"encoding/xml"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	scriptElements  = []string{"script", "handler", "listener"}
	foreignElements = []string{"foreignobject", "iframe", "embed", "object", "audio", "video", "canvas", "link", "meta", "base"}
	// Elements of any other namespace, such as RDF's or Inkscape's, are inert.
	activeNamespaces = []string{
		"http://www.w3.org/1999/xhtml", "http://www.w3.org/1998/Math/MathML", "http://www.w3.org/1999/XSL/Transform",
		"http://www.w3.org/2001/XInclude", "http://www.w3.org/2001/xml-events",
	}
	referenceAttributes = []string{"href", "src", "srcset", "base", "ping"}
)

// The checks in this file return the rule that is broken, or "".

func checkElement(name xml.Name) string {
	local := strings.ToLower(name.Local)
	switch {
	case slices.Contains(scriptElements, local):
		return RuleScript
	case slices.Contains(foreignElements, local), slices.Contains(activeNamespaces, name.Space):
		return RuleForeignContent
	}
	return ""
}

func checkAttribute(attribute xml.Attr) string {
	name := strings.ToLower(attribute.Name.Local)
	switch {
	case attribute.Name.Space == "xmlns":
		return ""
	case strings.HasPrefix(name, "on") && attribute.Name.Space == "":
		return RuleScript
	case slices.Contains(referenceAttributes, name):
		return checkReference(attribute.Value)
	case name == "attributename":
		return checkAnimated(attribute.Value)
	}
	// Presentation attributes are CSS, and so are the values that an animation gives them.
	return checkCSS(attribute.Value)
}

func checkAnimated(target string) string {
	target = strings.ToLower(strings.TrimSpace(target[strings.LastIndexByte(target, ':')+1:]))
	switch {
	case strings.HasPrefix(target, "on"):
		return RuleScript
	case slices.Contains(referenceAttributes, target):
		return RuleOutsideReference
	}
	return ""
}

var embeddedKinds = map[string]kind{
	"data:image/png;base64": pngImage, "data:image/jpeg;base64": jpegImage, "data:image/jpg;base64": jpegImage, "data:image/webp;base64": webpImage,
}

// checkReference admits a fragment of this file, and an embedded raster image that would pass by itself.
func checkReference(target string) string {
	target = strings.Trim(target, " \t\r\n")
	if target == "" || target[0] == '#' {
		return ""
	}
	header, payload, _ := strings.Cut(strings.Join(strings.Fields(target), ""), ",")
	header = strings.ToLower(header)
	switch {
	case strings.HasPrefix(header, "javascript:"):
		return RuleScript
	case !strings.HasPrefix(header, "data:") || !strings.EqualFold(target[:5], "data:"):
		return RuleOutsideReference
	}
	image, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(payload, "="))
	if err != nil || embeddedKinds[header] == unknown {
		return RuleEmbeddedData
	}
	if refusal := vet(embeddedKinds[header], image); refusal != nil {
		return refusal.Rule
	}
	return ""
}

var (
	cssEscape = regexp.MustCompile(`(?s)\\(?:[[:xdigit:]]{1,6}\s?|.)`)
	// These load a plain string as a URL.
	cssLoader = regexp.MustCompile(`(?i)@import|(?:image-set|\bimage|\bsrc|\bexpression)\(`)
	// The target stops at any bracket, so that one url( cannot hide the next.
	cssURL  = regexp.MustCompile(`(?i)url\([ \t\r\n]*["']?([^"'()]*)`)
	dataURL = regexp.MustCompile(`;base64,[A-Za-z0-9+/=\s]*`)
)

// checkCSS looks inside comments and strings too, so that it need not agree with a browser on where they end.
func checkCSS(css string) string {
	if !strings.ContainsAny(css, `(@\`) {
		return ""
	}
	css = cssEscape.ReplaceAllStringFunc(css, unescapeCSS)
	if cssLoader.MatchString(css) {
		return RuleOutsideReference
	}
	for _, span := range cssURL.FindAllStringSubmatchIndex(css, -1) {
		target := css[span[2]:span[3]]
		if strings.TrimSpace(target) == "" || strings.HasPrefix(css[span[3]:], "(") {
			return RuleOutsideReference
		}
		if rule := checkReference(target); rule != "" {
			return rule
		}
	}
	return ""
}

func unescapeCSS(escape string) string {
	character := escape[1:]
	if code, err := strconv.ParseInt(strings.TrimSpace(character), 16, 32); err == nil {
		character = string(rune(code))
	}
	if strings.ContainsAny(character, `"'`) {
		return "_" // an escaped quote opens no string
	}
	return character
}

// withoutData drops embedded images, which are vetted as images: base64 can spell a key's prefix by chance.
func withoutData(text string) string {
	if !strings.Contains(text, "data:image/") {
		return text
	}
	return dataURL.ReplaceAllString(text, "")
}
