package kvpath

import (
	"errors"
	"sync"

	"mkcatalog"
	"mkcatalog/generator/internal/text/yamldoc"
)

// defaultTopologyFile is the 40 → 156 path, in [mkcatalog.Files].
const defaultTopologyFile = "assets/kvpath/topology.yaml"

func (t *Topology) orDefault() *Topology {
	if t == nil {
		return defaultTopology()
	}
	return t
}

// defaultTopology is parsed once, and only when it is first needed. It is part of the program, so an error is a bug.
var defaultTopology = sync.OnceValue(func() *Topology {
	data, readErr := mkcatalog.Files.ReadFile(defaultTopologyFile)
	t, err := ParseTopology(defaultTopologyFile, data)
	if err != nil {
		panic(errors.Join(readErr, err))
	}
	return t
})

var topologyFormat = yamldoc.Format{
	IfEmpty:  "describe a topology in it, or remove kv_path.topology to draw the built-in one",
	MaxItems: 64,
}

// ParseTopology reads and checks a topology file. Its error has one line for each problem: file:line: cause; remedy.
func ParseTopology(fileName string, data []byte) (*Topology, error) {
	t := &Topology{}
	if err := t.validate(topologyFormat.Decode(fileName, data, &t.spec)); err != nil {
		return nil, err
	}
	return t, nil
}
