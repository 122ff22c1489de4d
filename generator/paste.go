package generator

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// pasteBlock builds YAML for mkcatalog.yaml in which each key stands once, in the order of first mention.
type pasteBlock struct {
	key, value string
	children   []*pasteBlock
}

// add sets the value, which is YAML already, at a path of keys. The first value for a path stays.
func (b *pasteBlock) add(value string, path ...string) {
	i := slices.IndexFunc(b.children, func(child *pasteBlock) bool { return child.key == path[0] })
	if i < 0 {
		i, b.children = len(b.children), append(b.children, &pasteBlock{key: path[0], value: value})
	}
	if len(path) > 1 {
		b.children[i].add(value, path[1:]...)
	}
}

func (b *pasteBlock) String() string {
	var out strings.Builder
	b.write(&out, "")
	return strings.TrimSuffix(out.String(), "\n")
}

func (b *pasteBlock) write(out *strings.Builder, indent string) {
	for _, child := range b.children {
		out.WriteString(indent + yamlText(child.key) + ":")
		if len(child.children) == 0 {
			out.WriteString(" " + child.value)
		}
		out.WriteString("\n")
		child.write(out, indent+"  ")
	}
}

var plainYAML = regexp.MustCompile(`^[\pL_][\pL\pN_.-]*$`)

// yamlText quotes text unless it is plainly a word. YAML reads Go's escapes.
func yamlText(text string) string {
	if plainYAML.MatchString(text) && !strings.EqualFold(text, "null") {
		return text
	}
	return strconv.Quote(text)
}
