package demo

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"mkcatalog/generator/internal/digest"
)

// The ledger lists the sources that the demo wrote, in the format of sha256sum. A file is entered
// before it is written, so an interrupted demo is still recognised as ours.
const (
	ledgerName = ".mkcatalog-demo"
	ledgerTemp = ledgerName + ".tmp"
	outputDir  = "experiments"
)

// folder is a workspace that holds nothing but an earlier demo.
type folder struct {
	dir string
	// found has the hash of each source that was there at the start.
	found map[string]string

	mu      sync.Mutex
	written map[string]string
	// dropOutput removes the site and its revision history, which describe other sources.
	dropOutput func() error
}

func openFolder(ctx context.Context, dir string) (*folder, error) {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, fmt.Errorf("cannot make the demo's folder: %w", err)
	}
	found, err := inspect(ctx, dir)
	if err != nil {
		return nil, fmt.Errorf("cannot write the demo into %s: %w", dir, err)
	}
	f := &folder{dir: dir, found: found, written: map[string]string{}}
	f.dropOutput = sync.OnceValue(func() error { return os.RemoveAll(f.path(outputDir)) })
	return f, nil
}

func (f *folder) path(name string) string { return filepath.Join(f.dir, filepath.FromSlash(name)) }

// write puts files into a subfolder. It may be called from several goroutines.
func (f *folder) write(dir string, contents files) error {
	for _, name := range slices.Sorted(maps.Keys(contents)) {
		if err := f.writeFile(path.Join(dir, name), contents[name]); err != nil {
			return err
		}
	}
	return nil
}

func (f *folder) writeFile(name string, data []byte) error {
	hash := digest.Of(data)
	f.mu.Lock()
	f.written[name] = hash
	f.mu.Unlock()
	if f.found[name] == hash {
		return nil
	}

	if err := f.dropOutput(); err != nil {
		return err
	}
	if err := f.enter(name, hash); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(f.path(name)), 0o755); err != nil {
		return err
	}
	if err := os.WriteFile(f.path(name), data, 0o644); err != nil {
		os.Remove(f.path(name)) // half a file would pass for somebody's edit
		return err
	}
	return nil
}

func (f *folder) enter(name, hash string) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	ledger, err := os.OpenFile(f.path(ledgerName), os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o644)
	if err != nil {
		return err
	}
	_, err = ledger.WriteString(ledgerLine(name, hash))
	return errors.Join(err, ledger.Close())
}

// finish removes the sources that only an earlier demo had, and leaves the ledger listing the rest.
func (f *folder) finish() error {
	for name := range f.found {
		if _, kept := f.written[name]; !kept {
			if err := f.remove(name); err != nil {
				return err
			}
		}
	}

	var ledger []byte
	for _, name := range slices.Sorted(maps.Keys(f.written)) {
		ledger = append(ledger, ledgerLine(name, f.written[name])...)
	}
	if old, err := os.ReadFile(f.path(ledgerName)); err == nil && bytes.Equal(old, ledger) {
		return nil
	}
	if err := os.WriteFile(f.path(ledgerTemp), ledger, 0o644); err != nil {
		return err
	}
	return os.Rename(f.path(ledgerTemp), f.path(ledgerName))
}

// remove deletes a source and the folders that this leaves empty.
func (f *folder) remove(name string) error {
	if err := f.dropOutput(); err != nil {
		return err
	}
	if err := os.Remove(f.path(name)); err != nil {
		return err
	}
	for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
		os.Remove(f.path(path.Join(dir, finderFile)))
		if os.Remove(f.path(dir)) != nil {
			break // it still holds something
		}
	}
	return nil
}

func ledgerLine(name, hash string) string { return hash + "  " + name + "\n" }

// readSums returns the hashes that a file in the format of sha256sum lists for each name.
// A file that is not there lists nothing.
func readSums(fsys fs.FS, name string) (map[string][]string, error) {
	data, err := fs.ReadFile(fsys, name)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	sums := map[string][]string{}
	for line := range strings.Lines(string(data)) {
		if hash, name, ok := strings.Cut(strings.TrimSuffix(line, "\n"), "  "); ok {
			sums[name] = append(sums[name], hash)
		}
	}
	return sums, nil
}
