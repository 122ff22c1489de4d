package report

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"mkcatalog/generator/internal/config"
	"mkcatalog/generator/internal/input/vocab"
)

// PasteBlock builds YAML for mkcatalog.yaml in which each key stands once, in the order of first mention.
type PasteBlock struct {
	key, comment string
	values       []string
	children     []*PasteBlock
}

// Add puts a value, which is YAML already, at a path of keys. Several values for one path make a list.
func (b *PasteBlock) Add(value, comment string, path ...string) {
	if len(path) == 0 {
		if b.comment == "" || value != vocab.Placeholder && comment != "" { // a note on FILL_IN does not hold for a real name
			b.comment = comment
		}
		if !slices.Contains(b.values, value) {
			b.values = append(b.values, value)
		}
		if len(b.values) > 1 { // a real name is better than none
			b.values = slices.DeleteFunc(b.values, func(v string) bool { return v == vocab.Placeholder })
		}
		return
	}
	i := slices.IndexFunc(b.children, func(child *PasteBlock) bool { return child.key == path[0] })
	if i < 0 {
		i, b.children = len(b.children), append(b.children, &PasteBlock{key: path[0]})
	}
	b.children[i].Add(value, comment, path[1:]...)
}

// addMappings adds what the configuration maps already to the blocks that are there, so that they can replace its own.
func (b *PasteBlock) addMappings(cfg *config.Config) {
	has := func(key string) bool {
		return slices.ContainsFunc(b.children, func(c *PasteBlock) bool { return c.key == key })
	}
	for _, file := range slices.Sorted(maps.Keys(cfg.Names)) {
		for _, ours := range slices.Sorted(maps.Keys(cfg.Names[file])) {
			for _, theirs := range cfg.Names[file][ours] {
				if has("names") {
					b.Add(yamlText(theirs), "", "names", file, ours)
				}
			}
		}
	}
	for _, field := range slices.Sorted(maps.Keys(cfg.Values)) {
		for _, theirs := range slices.Sorted(maps.Keys(cfg.Values[field])) {
			if has("values") {
				b.Add(yamlText(cfg.Values[field][theirs]), "", "values", field, theirs)
			}
		}
	}
}

func (b *PasteBlock) String() string {
	var out strings.Builder
	b.write(&out, "")
	return strings.TrimSuffix(out.String(), "\n")
}

func (b *PasteBlock) write(out *strings.Builder, indent string) {
	for _, child := range b.children {
		out.WriteString(indent + yamlText(child.key) + ":")
		if len(child.values) == 1 {
			out.WriteString(" " + child.values[0])
		} else if len(child.values) > 1 {
			out.WriteString(" [" + strings.Join(child.values, ", ") + "]")
		}
		if child.comment != "" {
			out.WriteString("  # " + child.comment)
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
