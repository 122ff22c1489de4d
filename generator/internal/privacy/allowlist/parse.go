package allowlist

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"strings"

	"mkcatalog"
	"mkcatalog/generator/internal/text/yamldoc"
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

// spec is allowlist.yaml as it is written.
type spec struct {
	Files struct {
		Case      []string `yaml:"case"`
		Run       []string `yaml:"run"`
		Workspace []string `yaml:"workspace"`
	} `yaml:"files"`
	Deny     []string `yaml:"deny"`
	Columns  []string `yaml:"columns"`
	Reviewed []string `yaml:"reviewed"`
}

var format = yamldoc.Format{IfEmpty: `list what may be published, or write "files: {}" to publish no file`}

// Parse reads an allowlist. The error names every mistake, one a line, with its place and its remedy.
func Parse(fileName string, data []byte) (*List, error) {
	var s spec
	doc, l := format.Decode(fileName, data, &s), &List{}
	addPatterns(doc, yamldoc.Path{"deny"}, s.Deny, l.addDeny) // first, as the files are checked against it
	addPatterns(doc, yamldoc.Path{"files", "case"}, s.Files.Case, l.fileAdder(CaseFolder))
	addPatterns(doc, yamldoc.Path{"files", "run"}, s.Files.Run, l.fileAdder(RunFolder))
	addPatterns(doc, yamldoc.Path{"files", "workspace"}, s.Files.Workspace, l.fileAdder(Workspace))
	addPatterns(doc, yamldoc.Path{"columns"}, s.Columns, l.addColumns)
	for i, text := range s.Reviewed {
		if sum, err := hex.DecodeString(text); err != nil || len(sum) != sha256.Size {
			doc.Failf(yamldoc.Path{"reviewed", i}, "an item of reviewed is not a SHA256; give only the 64 digits that sha256sum prints for the file")
		}
		l.reviewed = append(l.reviewed, strings.ToLower(text))
	}
	if err := doc.Err(); err != nil {
		return nil, err
	}
	return l, nil
}

// addPatterns hands the alternatives of each pattern in a list to add.
func addPatterns(doc *yamldoc.Doc, list yamldoc.Path, patterns []string, add func(alternatives []string) error) {
	for i, pattern := range patterns {
		if pattern == "" {
			continue // it could not be read, and doc has said so
		}
		alternatives, err := expand(pattern)
		if err == nil {
			err = add(alternatives)
		}
		if err != nil {
			doc.Failf(list.To(i), "%q in %s %v", pattern, list[len(list)-1], err)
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

func (l *List) fileAdder(scope Scope) func(alternatives []string) error {
	return func(alternatives []string) error {
		for _, pattern := range alternatives {
			if err := checkPath(pattern); err != nil {
				return err
			}
		}
		l.files[scope] = append(l.files[scope], alternatives...)
		return l.checkCanPublish(scope, alternatives)
	}
}
