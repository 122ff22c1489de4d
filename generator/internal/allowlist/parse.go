package allowlist

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"mkcatalog"
)

const defaultName = "allowlist.yaml"

// Default returns the list that is built in.
func Default() (*List, error) {
	data, err := mkcatalog.Files.ReadFile(defaultName)
	if err != nil {
		return nil, fmt.Errorf("reading the built-in allowlist: %w", err)
	}
	return Parse(defaultName, data)
}

// Parse reads an allowlist. The error names every mistake, one a line, with its place and its remedy.
func Parse(fileName string, data []byte) (*List, error) {
	p := parser{fileName: fileName}
	root, err := p.load(data)
	if err != nil {
		return nil, err
	}
	top := p.mapping(root, "the allowlist", "files", "deny", "columns")
	p.patterns(top["deny"], "deny", p.list.addDeny) // first, as the files are checked against it
	scopeKeys := []string{CaseFolder: "case", RunFolder: "run", Workspace: "workspace"}
	files := p.mapping(top["files"], "files", scopeKeys...)
	for scope, key := range scopeKeys {
		p.patterns(files[key], "files."+key, func(alternatives []string) error { return p.list.addFiles(Scope(scope), alternatives) })
	}
	p.patterns(top["columns"], "columns", p.list.addColumns)
	if len(p.mistakes) > 0 {
		return nil, errors.Join(p.mistakes...)
	}
	return &p.list, nil
}

type parser struct {
	fileName string
	list     List
	mistakes []error
}

func (p *parser) load(data []byte) (*yaml.Node, error) {
	var document, second yaml.Node
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	err := decoder.Decode(&document)
	if errors.Is(err, io.EOF) || err == nil && (len(document.Content) == 0 || isAbsent(document.Content[0])) {
		return nil, fmt.Errorf(`%s:1: the allowlist is empty; list what may be published, or write "files: {}" to publish no file`, p.fileName)
	}
	if err == nil {
		if err = decoder.Decode(&second); errors.Is(err, io.EOF) {
			return document.Content[0], nil
		}
	}
	if err == nil {
		return nil, fmt.Errorf("%s:%d: a second YAML document starts here; remove the --- line", p.fileName, second.Line)
	}
	return nil, p.syntaxError(err)
}

func (p *parser) syntaxError(err error) error {
	const remedy = "indent with spaces, and put quotes round a pattern that starts with * or {"
	if cause, ok := errors.AsType[*yaml.LoadError](err); ok {
		return fmt.Errorf("%s:%d: not valid YAML (%s); %s", p.fileName, max(1, cause.Mark.Line), cause.Message, remedy)
	}
	return fmt.Errorf("%s: not valid YAML (%w); %s", p.fileName, err, remedy)
}

func (p *parser) fail(at *yaml.Node, format string, args ...any) {
	p.mistakes = append(p.mistakes, fmt.Errorf("%s:%d: %s", p.fileName, at.Line, fmt.Sprintf(format, args...)))
}

func isAbsent(node *yaml.Node) bool { return node == nil || node.ShortTag() == "!!null" }

func resolve(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

// mapping returns a mapping's values by key.
func (p *parser) mapping(node *yaml.Node, name string, keys ...string) map[string]*yaml.Node {
	if isAbsent(node) {
		return nil
	}
	known := strings.Join(keys, ", ")
	if node.Kind != yaml.MappingNode {
		p.fail(node, "%s must be a mapping; put each list of patterns under one of the keys %s", name, known)
		return nil
	}
	values := map[string]*yaml.Node{}
	for pair := range slices.Chunk(node.Content, 2) {
		switch key := pair[0]; {
		case !slices.Contains(keys, key.Value):
			p.fail(key, "unknown key %q in %s; use one of %s", key.Value, name, known)
		case values[key.Value] != nil:
			p.fail(key, "%q appears twice in %s; merge the two", key.Value, name)
		default:
			values[key.Value] = resolve(pair[1])
		}
	}
	return values
}

// patterns hands the alternatives of each pattern in a list to add.
func (p *parser) patterns(node *yaml.Node, name string, add func(alternatives []string) error) {
	if isAbsent(node) {
		return
	}
	if node.Kind != yaml.SequenceNode {
		p.fail(node, `%s must be a list; start each pattern's line with "- "`, name)
		return
	}
	for _, item := range node.Content {
		if item = resolve(item); item.Kind != yaml.ScalarNode || item.Value == "" || item.Style&yaml.TaggedStyle != 0 {
			p.fail(item, "this entry of %s is not a pattern; put quotes round it, or remove it if it is empty", name)
			continue
		}
		alternatives, err := expand(item.Value)
		if err == nil {
			err = add(alternatives)
		}
		if err != nil {
			p.fail(item, "%q in %s %v", item.Value, name, err)
		}
	}
}

func (l *List) addDeny(alternatives []string) error {
	for _, pattern := range alternatives {
		if len(pattern) > 1 {
			pattern = strings.TrimSuffix(pattern, "/")
		}
		if err := checkPath(pattern); err != nil {
			return err
		}
		l.deny = append(l.deny, strings.ToLower(pattern))
	}
	return nil
}

func (l *List) addFiles(scope Scope, alternatives []string) error {
	for _, pattern := range alternatives {
		if err := checkPath(pattern); err != nil {
			return err
		}
	}
	l.files[scope] = append(l.files[scope], alternatives...)
	return l.checkReach(scope, alternatives)
}
