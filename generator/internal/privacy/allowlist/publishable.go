package allowlist

import (
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
)

// checkCanPublish refuses a pattern, given as its alternatives, under which no file could ever be published.
func (l *List) checkCanPublish(scope Scope, alternatives []string) error {
	var names []string
	for _, pattern := range alternatives {
		names = append(names, examples(pattern)...)
	}
	fit := slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		kind := kindOf(name)
		return kind == unknown || kind == sourceJSON || scope != CaseFolder && !kind.inNotes()
	})
	if slices.ContainsFunc(fit, func(name string) bool { return !l.denies(name) }) {
		return nil
	}
	switch {
	case len(fit) > 0:
		by := slices.IndexFunc(l.deny, func(p string) bool { return covers(p, fit[0]) })
		return fmt.Errorf("can never match, because deny has %q; remove one of the two", l.deny[by])
	case slices.ContainsFunc(names, func(name string) bool { return kindOf(name) == sourceJSON }):
		return errors.New("matches only JSON, which is never copied; remove it (the values reach the site through case.json)")
	case scope != CaseFolder:
		return errors.New("matches no Markdown and no picture, and nothing else is published from here; list other files under files.case")
	}
	return errors.New("matches no type that can be checked for secrets; publish CSV, Markdown, .txt, PNG, JPEG, WebP or SVG")
}

// filler stands for a wildcard in an example. It is a private-use character, which only a wildcard matches.
const filler = "\ue000"

var class = regexp.MustCompile(`\[[^\]]+\]`)

// examples returns paths that a pattern matches, as unlike each other as it lets them be and with every extension.
func examples(pattern string) []string {
	var names []string
	for _, shape := range []struct{ folders, text string }{{"", filler}, {strings.Repeat(filler+"/", 4), strings.Repeat(filler, 9)}} {
		name := class.ReplaceAllStringFunc(pattern, memberOf)
		name = strings.NewReplacer("**/", shape.folders, "*", shape.text, "?", filler).Replace(name)
		names = append(names, name)
		for known := range kinds {
			for _, ext := range []string{known, strings.ToUpper(known)} {
				for _, other := range []string{name + ext, strings.TrimSuffix(name, path.Ext(name)) + ext} {
					if matches(pattern, other) {
						names = append(names, other)
					}
				}
			}
		}
	}
	slices.Sort(names)
	return names
}

func memberOf(class string) string {
	for _, r := range filler + class {
		if matches(class, string(r)) {
			return string(r)
		}
	}
	return filler
}
