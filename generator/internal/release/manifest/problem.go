package manifest

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
)

// Kind is a way in which a site can differ from its manifests.
type Kind string

// The kinds of [Problem].
const (
	Changed    Kind = "changed"
	Missing    Kind = "missing"
	Extra      Kind = "extra"
	Linked     Kind = "linked"
	Special    Kind = "special"
	Escapes    Kind = "escapes"
	Miscounted Kind = "miscounted"
	Malformed  Kind = "malformed"
	Unreadable Kind = "unreadable"
)

// Problem is one reason why a site does not verify.
type Problem struct {
	Path   string
	Kind   Kind
	Detail string
}

func (p Problem) String() string { return fmt.Sprintf("%s: %s (%s)", p.Path, p.Kind, p.Detail) }

// Problems is an error if it is not empty.
type Problems []Problem

func (ps Problems) Error() string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = p.String()
	}
	return Indent(lines)
}

// Indent returns the first few items, each on an indented line of its own, for use in an error.
func Indent(items []string) string {
	const most = 10
	if len(items) > most {
		items = append(items[:most:most], fmt.Sprintf("and %d more", len(items)-most))
	}
	return "  " + strings.Join(items, "\n  ")
}

func (ps *Problems) add(path string, kind Kind, format string, args ...any) {
	*ps = append(*ps, Problem{path, kind, fmt.Sprintf(format, args...)})
}

// unreadable describes a failure to read path.
func unreadable(path string, err error) Problem {
	if errors.Is(err, fs.ErrNotExist) {
		return Problem{path, Missing, "this is no site, or its build or transfer has not finished"}
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return Problem{path, Unreadable, err.Error()}
}

func (ps Problems) sorted() Problems {
	slices.SortFunc(ps, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.Path, b.Path), cmp.Compare(a.Detail, b.Detail))
	})
	return ps
}
