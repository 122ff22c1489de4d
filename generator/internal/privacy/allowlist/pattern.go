package allowlist

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

const (
	maxPatternBytes = 512
	maxAlternatives = 256
)

// expand checks a pattern's syntax and returns its alternatives, free of braces.
func expand(pattern string) ([]string, error) {
	switch {
	case len(pattern) > maxPatternBytes:
		return nil, errors.New("is too long; split it into several patterns")
	case strings.Contains(pattern, `\`):
		return nil, errors.New("has a backslash; part folders with /, and write a literal * as [*]")
	case strings.HasPrefix(pattern, "!"):
		return nil, errors.New("starts with !, which does not negate; put the files to keep back under deny")
	case !doublestar.ValidatePattern(pattern):
		return nil, errUnbalanced
	}
	var done []string
	for todo := []string{pattern}; len(todo) > 0; todo = todo[1:] {
		if len(done)+len(todo) > maxAlternatives {
			return nil, errors.New("has too many alternatives; split it into several patterns")
		}
		if alternatives := expandFirstBraces(todo[0]); alternatives != nil {
			todo = append(todo, alternatives...)
		} else if doublestar.ValidatePattern(todo[0]) {
			done = append(done, todo[0])
		} else {
			return nil, errUnbalanced
		}
	}
	return done, nil
}

var errUnbalanced = errors.New("is not a valid pattern; close each [ and {, and quote a pattern with commas inside [ ]")

func expandFirstBraces(pattern string) []string {
	var choices []string
	open, start, depth := 0, 0, 0
	for i := 0; i < len(pattern); i++ {
		switch c := pattern[i]; {
		case c == '[':
			i += max(0, strings.IndexByte(pattern[i:], ']'))
		case c == '{':
			depth++
			if depth == 1 {
				open, start = i, i+1
			}
		case c == ',' && depth == 1:
			choices, start = append(choices, pattern[start:i]), i+1
		case c == '}':
			depth--
			if depth == 0 {
				choices = append(choices, pattern[start:i])
				for n, choice := range choices {
					choices[n] = pattern[:open] + choice + pattern[i+1:]
				}
				return choices
			}
		}
	}
	return nil
}

// checkPath refuses a pattern that no path within a folder can match.
func checkPath(pattern string) error {
	segments := strings.Split(pattern, "/")
	switch {
	case strings.HasPrefix(pattern, "/"), strings.HasPrefix(pattern, "~/"), strings.Index(pattern, ":/") == 1:
		return errors.New("is absolute; write it relative to the case's, the run's or the workspace's folder")
	case slices.Contains(segments, ".."):
		return errors.New(`has "..", but nothing outside the folder can be published; move the file into it`)
	case strings.HasSuffix(pattern, "/"):
		return errors.New("names a folder; add the files to take from it, such as *.png")
	case slices.Contains(segments, "."), slices.Contains(segments, ""):
		return errors.New(`has an empty or "." part, which no path has; remove that part`)
	}
	return nil
}

func matches(pattern, name string) bool { return doublestar.MatchUnvalidated(pattern, name) }

// covers reports whether a deny pattern matches a path or one of its folders.
func covers(pattern, name string) bool {
	anyDepth := !strings.Contains(pattern, "/")
	for name = strings.ToLower(name); name != "." && name != "/"; name = path.Dir(name) {
		if matches(pattern, name) || anyDepth && matches(pattern, path.Base(name)) {
			return true
		}
	}
	return false
}

// reachesBelow reports whether a pattern can match something under dir.
func reachesBelow(pattern, dir string) bool {
	for folder := range strings.SplitSeq(dir, "/") {
		segment, rest, deeper := strings.Cut(pattern, "/")
		if segment == "**" {
			return true
		}
		if !deeper || !matches(segment, folder) {
			return false
		}
		pattern = rest
	}
	return true
}

var oneCharacter = regexp.MustCompile(`\[[^\]]+\]|\?`)

// checkCanPublish refuses a pattern, given as its alternatives, under which plainly no file could be published.
func (l *List) checkCanPublish(scope Scope, alternatives []string) (err error) {
	const filler = "\ue000" // a private-use character, which only a wildcard matches
	for _, pattern := range alternatives {
		// A short name and a long, deep one stand for all that the pattern matches.
		pattern = oneCharacter.ReplaceAllString(pattern, filler)
		short := strings.NewReplacer("**/", "", "*", filler).Replace(pattern)
		long := strings.NewReplacer("**/", strings.Repeat(filler+"/", 4), "*", strings.Repeat(filler, 9)).Replace(pattern)
		kind, anyKind := kindOf(short), strings.Contains(cmp.Or(path.Ext(short), path.Base(short)), filler)
		switch by := slices.IndexFunc(l.deny, func(p string) bool { return covers(p, short) }); {
		case kind == sourceJSON:
			err = errors.New("matches only JSON, which is never copied; remove it (the values reach the site through case.json)")
		case !anyKind && scope != CaseFolder && !kind.inNotes():
			err = errors.New("matches no Markdown and no picture, and nothing else is published from here; list other files under files.case")
		case !anyKind && kind == unknown:
			err = errors.New("matches no type that can be checked for secrets; publish CSV, Markdown, .txt, PNG, JPEG, WebP or SVG")
		case by >= 0 && l.denies(long):
			err = fmt.Errorf("can never match, because deny has %q; remove one of the two", l.deny[by])
		default:
			return nil
		}
	}
	return err
}
