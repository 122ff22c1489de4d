package main

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// vendoredLicences holds the notices of ECharts and of the libraries inside it.
const vendoredLicences = "assets/vendor/licenses"

var licenceName = regexp.MustCompile(`^(\w+-)?(LICEN[CS]E|COPYING|NOTICE|PATENTS)([-.]\w+)*$`)

// component is somebody else's work inside the binary.
type component struct {
	root string
	// dirs are the folders, at or under root, whose licence files apply.
	dirs map[string]bool
}

func whole(root string) component { return component{root, map[string]bool{root: true}} }

// notices returns the licences of all that is linked or embedded for the platform.
func (p platform) notices() ([]byte, error) {
	listing, err := p.goTool("list", "-deps", "-f",
		"{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}\t{{$.Dir}}{{end}}{{end}}", mainPackage)
	if err != nil {
		return nil, err
	}
	components := linkedModules(listing)

	env, err := p.goTool("env", "GOVERSION", "GOROOT")
	if err != nil {
		return nil, err
	}
	goVersion, goRoot, _ := strings.Cut(env, "\n")
	if _, err := os.Stat(filepath.Join(goRoot, "LICENSE")); err != nil {
		goRoot = filepath.Dir(goRoot) // where Homebrew keeps it
	}
	components["The Go runtime and standard library, "+goVersion] = whole(goRoot)
	components["Apache ECharts and the libraries in it"] = whole(vendoredLicences)
	return render(components)
}

// linkedModules reads lines of module, module folder and package folder. A package may have a
// licence of its own, so every folder from it up to its module counts.
func linkedModules(listing string) map[string]component {
	modules := map[string]component{}
	for line := range strings.SplitSeq(listing, "\n") {
		fields := strings.Split(line, "\t")
		if len(fields) != 3 {
			continue
		}
		name, root := fields[0], fields[1]
		if _, seen := modules[name]; !seen {
			modules[name] = whole(root)
		}
		for dir := fields[2]; len(dir) > len(root); dir = filepath.Dir(dir) {
			modules[name].dirs[dir] = true
		}
	}
	return modules
}

func render(components map[string]component) ([]byte, error) {
	out := []byte("mkcatalog contains the following software, under these terms.\n")
	for _, name := range slices.Sorted(maps.Keys(components)) {
		text, err := components[name].licences()
		if err != nil {
			return nil, err
		}
		if len(text) == 0 {
			return nil, fmt.Errorf("found no licence for %s in %s", name, components[name].root)
		}
		rule := strings.Repeat("=", 80)
		out = fmt.Appendf(out, "\n%s\n%s\n%s\n%s", rule, name, rule, text)
	}
	return out, nil
}

func (c component) licences() ([]byte, error) {
	var out []byte
	for _, dir := range slices.Sorted(maps.Keys(c.dirs)) {
		entries, err := os.ReadDir(dir)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if entry.IsDir() || !licenceName.MatchString(entry.Name()) {
				continue
			}
			file := filepath.Join(dir, entry.Name())
			text, err := os.ReadFile(file)
			if err != nil {
				return nil, err
			}
			out = fmt.Appendf(out, "\n--- %s ---\n\n%s\n", strings.TrimPrefix(file, c.root+"/"), bytes.Trim(text, "\r\n"))
		}
	}
	return out, nil
}
