// Package lang is the one way to say something in Chinese and English.
//
// A [Text] holds both languages, and {name} in it stands for an argument. The pages keep their texts by key in YAML
// files, which [Load] reads. A finding keeps its text beside its code.
package lang

import (
	"strings"

	"go.yaml.in/yaml/v4"
)

// The languages, by the names that mkcatalog.yaml and the pages' file names use.
const (
	Chinese = "zh"
	English = "en"
)

// All lists the languages.
var All = []string{Chinese, English}

// Text is something said in both languages. In YAML it is {zh: …, en: …}, or one string for both.
type Text struct {
	ZH string `json:"zh" need:"" yaml:"zh"`
	EN string `json:"en" need:"" yaml:"en"`
}

// Same returns a text that needs no translation, such as a name or an address.
func Same(s string) Text { return Text{s, s} }

// Join puts a separator between the parts that are not empty.
func Join(separator string, parts ...Text) Text {
	var zh, en []string
	for _, part := range parts {
		if part != (Text{}) {
			zh, en = append(zh, part.ZH), append(en, part.EN)
		}
	}
	return Text{strings.Join(zh, separator), strings.Join(en, separator)}
}

// In returns the text in one language.
func (t Text) In(language string) string {
	if language == Chinese {
		return t.ZH
	}
	return t.EN
}

// Fill replaces each {name} that args has. Braces within an argument stay as they are.
func (t Text) Fill(args map[string]string) Text {
	if len(args) == 0 {
		return t
	}
	pairs := make([]string, 0, 2*len(args))
	for name, value := range args {
		pairs = append(pairs, "{"+name+"}", value)
	}
	replacer := strings.NewReplacer(pairs...)
	return Text{replacer.Replace(t.ZH), replacer.Replace(t.EN)}
}

// UnmarshalYAML implements [yaml.Unmarshaler].
func (t *Text) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind == yaml.ScalarNode {
		*t = Same(node.Value)
		return nil
	}
	type fields Text // Without this method.
	return node.Decode((*fields)(t))
}
