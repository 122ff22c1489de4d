// Command dist builds the release archives. `make dist` runs it from the root of the repository.
//
// The same sources, version and Go release give the same bytes on any machine. It is a Go program
// because GNU tar and a Mac's tar share no flags for that.
package main

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/bmatcuk/doublestar/v4"
)

type platform struct{ os, arch string }

var platforms = []platform{{"darwin", "arm64"}, {"linux", "amd64"}, {"linux", "arm64"}}

// manual matches the files that go into an archive as they are.
const manual = "{README*.md,LICENSE*,docs/**}"

func main() {
	version := flag.String("version", "", "the release's `name`, as from git describe")
	epoch := flag.Int64("epoch", 0, "the files' time, in `seconds` since 1970")
	out := flag.String("out", "dist", "the `folder` for the archives")
	flag.Parse()

	if !regexp.MustCompile(`^[\w.+-]+$`).MatchString(*version) {
		fmt.Fprintf(os.Stderr, "dist: %q cannot name a release; outside a git clone, run `make dist VERSION=v1.2.3`\n", *version)
		os.Exit(2)
	}
	if err := release(*out, *version, time.Unix(*epoch, 0)); err != nil {
		fmt.Fprintln(os.Stderr, "dist:", err)
		os.Exit(1)
	}
}

func release(out, version string, mtime time.Time) error {
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	var sums []byte
	for _, p := range platforms {
		name := fmt.Sprintf("mkcatalog_%s_%s_%s", version, p.os, p.arch)
		members, err := p.members(version)
		if err != nil {
			return err
		}
		data, err := archive(name, members, mtime)
		if err != nil {
			return err
		}
		name += ".tar.gz"
		if err := os.WriteFile(filepath.Join(out, name), data, 0o644); err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(data), name)
		fmt.Printf("%s (%.1f MB)\n", filepath.Join(out, name), float64(len(data))/1e6)
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), sums, 0o644)
}

func (p platform) members(version string) ([]member, error) {
	binary, err := p.build(version)
	if err != nil {
		return nil, err
	}
	notices, err := p.notices()
	if err != nil {
		return nil, err
	}
	members := []member{{"mkcatalog", 0o755, binary}, {"THIRD_PARTY_NOTICES.txt", 0o644, notices}}

	repo := os.DirFS(".")
	err = doublestar.GlobWalk(repo, manual, func(name string, entry fs.DirEntry) error {
		if strings.HasPrefix(entry.Name(), ".") {
			return nil
		}
		data, err := fs.ReadFile(repo, name)
		members = append(members, member{name, 0o644, data})
		return err
	}, doublestar.WithFilesOnly(), doublestar.WithFailOnIOErrors())
	return members, err
}

const mainPackage = "./cmd/mkcatalog"

func (p platform) build(version string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "mkcatalog-dist-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)

	binary := filepath.Join(dir, "mkcatalog")
	_, err = p.goTool("build", "-trimpath", "-buildvcs=false",
		"-ldflags=-s -w -X mkcatalog/generator.version="+version, "-o", binary, mainPackage)
	if err != nil {
		return nil, err
	}
	return os.ReadFile(binary)
}

// goTool runs the go command for the platform, with the settings that shape a binary held fixed.
func (p platform) goTool(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "GOOS="+p.os, "GOARCH="+p.arch,
		"CGO_ENABLED=0", "GOAMD64=v1", "GOARM64=v8.0", "GOFLAGS=-mod=readonly", "GOWORK=off")
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s for %s/%s: %w", args[0], p.os, p.arch, err)
	}
	return strings.TrimSpace(string(out)), nil
}
