package host

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"path/filepath"
	"runtime"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"mkcatalog/generator/internal/durable"
	"mkcatalog/generator/internal/release/manifest"
	"mkcatalog/generator/internal/release/survey"
)

// assembly is a release being put together in a temporary folder.
type assembly struct {
	fsys            durable.FS
	dir             string
	manifest        manifest.Manifest
	delivered, live *survey.Survey
	// clock is the mtime of copied files.
	clock time.Time

	mu     sync.Mutex
	copied []string
}

// assemble returns a verified and durable copy of the site in from. Files there that m does not list are ignored.
func (h *host) assemble(ctx context.Context, from string, m manifest.Manifest) (*assembly, error) {
	a := &assembly{fsys: h.fsys, dir: durable.TempName(h.root), manifest: m, live: &survey.Survey{}}
	var err error
	a.delivered, err = survey.Take(from)
	if err != nil {
		return nil, err
	}
	paths, problems := m.Present(a.delivered)
	if len(problems) > 0 {
		return nil, incompleteSite(from, problems)
	}
	if h.status.Live != "" {
		a.live, err = survey.Take(releaseDir(h.root, h.status.Live))
		if err != nil {
			return nil, err
		}
	}
	// A whole second later than any that a switch has used in this root.
	for _, version := range h.status.Releases {
		h.status.Clock = max(h.status.Clock, arrival(h.root, version).Unix())
	}
	h.status.Clock = max(time.Now().Unix(), h.status.Clock+1)
	a.clock = time.Unix(h.status.Clock, 0)

	folders, err := a.fill(ctx, paths)
	if err != nil {
		return nil, fmt.Errorf("cannot copy %s: %w", from, err)
	}
	verified, err := survey.Take(a.dir)
	if err != nil {
		return nil, err
	}
	verified.Inherit(a.live)
	if problems := m.Check(ctx, verified); ctx.Err() != nil {
		return nil, ctx.Err()
	} else if len(problems) > 0 {
		return nil, incompleteSite(from, problems)
	}
	h.result.Copied, h.result.Shared = len(a.copied), len(verified.Files)-len(a.copied)
	return a, durable.SyncAll(h.fsys, append(folders, a.copied...))
}

// fill makes the folders, which it returns, and the files.
func (a *assembly) fill(ctx context.Context, paths []string) (folders []string, err error) {
	if folders, err = durable.MkdirFor(a.fsys, a.dir, paths); err != nil {
		return nil, err
	}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, path := range paths {
		group.Go(func() error {
			if err := ctx.Err(); err != nil {
				return err
			}
			// The live file is shared if it is intact and has the wanted content.
			live := a.live.Files[path]
			if live != nil && live.Stamp.Size == a.delivered.Files[path].Stamp.Size && a.live.Holds(path, a.manifest.Sums[path]) &&
				a.fsys.Link(a.live.Path(path), filepath.Join(a.dir, path)) == nil {
				return nil
			}
			f, err := survey.Open(a.delivered.Path(path))
			if err != nil {
				return err
			}
			defer f.Close()
			return a.write(path, f)
		})
	}
	// These two are written as they were checked, since the delivery may have moved on.
	group.Go(func() error { return a.write(manifest.SumsName, bytes.NewReader(a.manifest.SumsData)) })
	group.Go(func() error { return a.write(manifest.MarkerName, bytes.NewReader(a.manifest.MarkerData)) })
	return folders, group.Wait()
}

func (a *assembly) write(path string, content io.Reader) error {
	path = filepath.Join(a.dir, path)
	if err := durable.Write(a.fsys, path, content); err != nil {
		return err
	}
	a.mu.Lock()
	a.copied = append(a.copied, path)
	a.mu.Unlock()
	return a.fsys.SetModTime(path, a.clock)
}
