package kvpath

import (
	"errors"
	"fmt"
	"reflect"
	"sync"

	"go.yaml.in/yaml/v4"

	"mkcatalog"
)

// DefaultTopologyFile is the 40 → 156 path, in [mkcatalog.Files].
const DefaultTopologyFile = "assets/kvpath/topology.yaml"

// DefaultTopology returns the lab's documented 40 → 156 path.
func DefaultTopology() (*Topology, error) { return defaultTopology() }

func (t *Topology) orDefault() (*Topology, error) {
	if t == nil {
		return DefaultTopology()
	}
	return t, nil
}

var defaultTopology = sync.OnceValues(func() (*Topology, error) {
	data, err := mkcatalog.Files.ReadFile(DefaultTopologyFile)
	if err != nil {
		return nil, err
	}
	return ParseTopology(DefaultTopologyFile, data)
})

// ParseTopology reads and checks a topology file. Its error has one line for each problem: file:line: cause; remedy.
func ParseTopology(fileName string, data []byte) (*Topology, error) {
	r := &report{fileName: fileName}
	var documents []yaml.Node
	switch err := yaml.Load(data, &documents, yaml.WithAllDocuments()); {
	case err != nil:
		return nil, r.addYAML(err, "correct the YAML, and quote any text that holds a colon or a comma")
	case len(documents) == 0 || len(documents[0].Content) == 0:
		r.add(1, "the file is empty; describe a topology in it, or remove kv_path.topology to draw the built-in one")
		return nil, r.err()
	case len(documents) > 1:
		r.add(documents[1].Line, "a second YAML document starts here; keep one topology in a file")
		return nil, r.err()
	}
	r.root = documents[0].Content[0]
	if r.checkShape(r.root, reflect.TypeFor[spec](), "the topology"); r.err() != nil {
		return nil, r.err()
	}
	t := &Topology{}
	if err := r.root.Decode(&t.spec); err != nil {
		return nil, r.addYAML(err, "correct the value")
	}
	if t.validate(r); r.err() != nil {
		return nil, r.err()
	}
	return t, nil
}

// report collects the problems of one file.
type report struct {
	fileName string
	root     *yaml.Node
	problems []error
}

// place leads from the top of the file to a value, by keys and list indexes.
type place []any

func (r *report) err() error { return errors.Join(r.problems...) }

func (r *report) add(line int, format string, args ...any) {
	r.problems = append(r.problems, fmt.Errorf("%s:%d: %s", r.fileName, line, fmt.Sprintf(format, args...)))
}

// addAt reports a problem on the line of a value, or of the nearest thing around it that is written there.
func (r *report) addAt(where place, format string, args ...any) {
	node := r.root
	for _, step := range where {
		next := child(node, step)
		if next == nil {
			break
		}
		node = next
	}
	r.add(node.Line, format, args...)
}

func (r *report) addYAML(err error, remedy string) error {
	if cause, ok := errors.AsType[*yaml.LoadError](err); ok {
		r.add(max(cause.Mark.Line, 1), "%q; %s", cause.Message, remedy)
	} else {
		r.add(1, "%q; %s", err, remedy)
	}
	return r.err()
}

// child returns a list's item or a mapping's value, or nil.
func child(node *yaml.Node, step any) *yaml.Node {
	if index, ok := step.(int); ok && node.Kind == yaml.SequenceNode && index < len(node.Content) {
		return node.Content[index]
	}
	for i := 0; node.Kind == yaml.MappingNode && i < len(node.Content); i += 2 {
		if node.Content[i].Value == step {
			return node.Content[i+1]
		}
	}
	return nil
}
