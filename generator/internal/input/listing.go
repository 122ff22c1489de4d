package input

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"mkcatalog/generator/internal/durable"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/privacy/allowlist"
)

// Listing is what a case's folder holds, known without opening a file.
type Listing struct {
	// Files are those that are read or may be published, sorted by name.
	Files []Entry
	// Bytes is their size in all.
	Bytes int64
	// Others are the files and folders that stay in the workspace unread.
	Others []string
}

// Entry is one file of a listing.
type Entry struct {
	Name  string
	Mode  fs.FileMode
	Stamp durable.Stamp
}

// MayHave reports whether a file is listed, or lies in a folder that was not looked into.
func (l *Listing) MayHave(name string) bool {
	return slices.ContainsFunc(l.Files, func(e Entry) bool { return e.Name == name }) ||
		slices.ContainsFunc(l.Others, func(other string) bool { return other == name || strings.HasPrefix(name, other+"/") })
}

// rawDir holds a case's raw traces. It may be huge, so only its own names are listed, and none of its folders.
const rawDir = "raw"

func alsoInRaw(names ...string) []string {
	all := slices.Clone(names)
	for _, name := range names {
		all = append(all, path.Join(rawDir, name))
	}
	return all
}

// IsRead reports whether a file in a case's folder is an input.
func IsRead(name string) bool {
	return hasSchema(name) || slices.ContainsFunc(slices.Concat(engineExports, requestLogs), func(pattern string) bool { return matches(pattern, name) })
}

// hasSchema reports whether a file is one that the lab's rules put in a case's folder.
func hasSchema(name string) bool {
	return name != vocab.Manifest.Name && name != vocab.SuiteResults.Name &&
		slices.ContainsFunc(vocab.Files, func(file *vocab.Schema) bool { return file.Name == name })
}

// matches reports whether a path is one that pattern stands for. A name that is unfit to publish is none.
func matches(pattern, name string) bool {
	return doublestar.MatchUnvalidated(pattern, name) && whyUnsafe(path.Base(name)) == ""
}

// List lists the case's folder.
func (c *Case) List() (*Listing, error) {
	src, l := c.run.src, &Listing{}
	err := src.walk(c.dir, "", allowlist.CaseFolder, func(name string, entry fs.DirEntry) error {
		if IsRead(name) || src.wants(allowlist.CaseFolder, name, entry) {
			info, err := entry.Info()
			if err != nil {
				return err
			}
			l.Files, l.Bytes = append(l.Files, Entry{name, info.Mode().Type(), durable.StampOf(info)}), l.Bytes+info.Size()
		} else if path.Dir(name) != rawDir || !slices.Contains(l.Others, rawDir) {
			l.Others = append(l.Others, name)
		}
		return nil
	})
	if err != nil {
		return nil, fmt.Errorf("listing a case: %w", err)
	}
	slices.SortFunc(l.Files, func(a, b Entry) int { return strings.Compare(a.Name, b.Name) })
	return l, nil
}

func (c *Case) open(ctx context.Context, l *Listing) *folder {
	src := c.run.src
	f := &folder{ctx: ctx, src: src, dir: c.dir, modes: map[string]fs.FileMode{}, rules: src.Config.RulesFor(c.run.Record.RunID, c.ID)}
	for _, entry := range l.Files {
		f.modes[entry.Name] = entry.Mode
	}
	return f
}

// walk visits what is in a folder, and in those of its subfolders that may hold something allowed.
func (s *Source) walk(root, dir string, scope allowlist.Scope, visit func(name string, entry fs.DirEntry) error) error {
	entries, err := fs.ReadDir(s.FS, path.Join(root, dir))
	for _, entry := range entries {
		if err != nil {
			break
		}
		name := path.Join(dir, entry.Name())
		switch {
		case isLeftover(entry.Name()):
		case entry.IsDir() && s.wants(scope, name, entry) && whyUnsafe(entry.Name()) == "":
			err = s.walk(root, name, scope, visit)
		case entry.IsDir() && scope == allowlist.CaseFolder && name == rawDir:
			err = cmp.Or(visit(name, entry), s.walk(root, name, scope, visit))
		default:
			err = visit(name, entry)
		}
	}
	return err
}

// wants reports whether the allowlist names a file, or something that a folder may hold.
// A link counts as either, so that it is reported rather than passed over.
func (s *Source) wants(scope allowlist.Scope, name string, entry fs.DirEntry) bool {
	return !entry.Type().IsRegular() && name != ResultDir && s.Allowlist.MayHold(scope, name) ||
		!entry.IsDir() && s.Allowlist.File(scope, name) == allowlist.Allowed
}

// publishable drops the names that cannot stand in the site, each with a finding.
func (f *folder) publishable(names []string) []string {
	rivals := collisions(names, func(string) bool { return false })
	return slices.DeleteFunc(names, func(name string) bool {
		top, _, _ := strings.Cut(name, "/")
		why := cmp.Or(rivals[name], whyUnsafe(path.Base(name)))
		if f.src.Reserved(top) {
			why = "the site uses that name for a file of its own"
		}
		if why != "" {
			f.add(finding.FileWithheld.In(finding.Excerpt(strings.ToValidUTF8(name, "?"))).With("rule", "unsafe-name").Found("%s", why))
		}
		return why != ""
	})
}
