// Package bundle joins style sheets, and JavaScript modules, into one minified file each.
//
// A browser loads no module from file://, so [Script] turns modules into one classic script. It knows only these forms:
//
//	import { a, b } from "./other.js";
//	import "./other.js";
//	export function a() {}    // or const, or class
package bundle

import (
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/tdewolff/minify/v2"
	"github.com/tdewolff/minify/v2/css"
	"github.com/tdewolff/minify/v2/js"
)

// Style joins the style sheets that match each pattern, in the order of their names.
func Style(files fs.FS, patterns ...string) (string, error) {
	var joined strings.Builder
	for _, pattern := range patterns {
		names, err := fs.Glob(files, pattern)
		if err != nil {
			return "", err
		}
		for _, name := range names {
			sheet, err := fs.ReadFile(files, name)
			if err != nil {
				return "", err
			}
			joined.Write(sheet)
		}
	}
	return minified(css.Minify, joined.String())
}

// Script joins the modules that match a pattern, and those that they import.
// Each has a scope of its own, and runs after those that it imports.
func Script(files fs.FS, pattern string) (string, error) {
	names, err := fs.Glob(files, pattern)
	if err != nil {
		return "", err
	}
	l := linker{files: files, variables: map[string]string{}}
	for _, name := range names {
		if err := l.add(name, nil); err != nil {
			return "", err
		}
	}
	return minified(js.Minify, `(() => {"use strict";`+l.out.String()+"})();")
}

func minified(minifier minify.MinifierFunc, source string) (string, error) {
	var out strings.Builder
	err := minifier(minify.New(), &out, strings.NewReader(source), nil)
	return out.String(), err
}

var (
	importLine = regexp.MustCompile(`(?m)^import (?:\{([\w\s,]*)\} from )?"(\.[^"]+)";`)
	// An exported let is left out on purpose: its importers would not see it change.
	exportLine = regexp.MustCompile(`(?m)^export ((?:async function|function|const|class) (\w+))`)
	otherForm  = regexp.MustCompile(`(?m)^(?:import|export)\b.*`)
)

// linker writes each module as a function that returns its exports.
type linker struct {
	files fs.FS
	// variables names the variable that holds the exports of each module written so far.
	variables map[string]string
	out       strings.Builder
}

// add writes a module after its imports. importers is the chain of modules that led to it.
func (l *linker) add(name string, importers []string) error {
	if l.variables[name] != "" {
		return nil
	}
	if slices.Contains(importers, name) {
		return fmt.Errorf("%s imports itself through %s", name, strings.Join(importers, ", "))
	}
	data, err := fs.ReadFile(l.files, name)
	if err != nil {
		return err
	}
	source := string(data)
	for _, match := range importLine.FindAllStringSubmatch(source, -1) {
		line, wanted, from := match[0], match[1], path.Join(path.Dir(name), match[2])
		if err := l.add(from, append(importers, name)); err != nil {
			return err
		}
		source = strings.Replace(source, line, "const {"+wanted+"} = "+l.variables[from]+";", 1)
	}
	var exports []string
	for _, match := range exportLine.FindAllStringSubmatch(source, -1) {
		exports = append(exports, match[2])
	}
	source = exportLine.ReplaceAllString(source, "$1")
	if line := otherForm.FindString(source); line != "" {
		return fmt.Errorf("%s: cannot bundle %q; see package bundle for the forms that it knows", name, line)
	}
	l.variables[name] = fmt.Sprint("$module", len(l.variables))
	fmt.Fprintf(&l.out, "const %s = (() => {\n%s\nreturn {%s};\n})();\n", l.variables[name], source, strings.Join(exports, ", "))
	return nil
}
