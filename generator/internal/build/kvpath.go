package build

import (
	"context"
	"strings"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/input"
	"mkcatalog/generator/internal/site"
	"mkcatalog/generator/internal/site/kvpath"
)

// KVPathFile is the name of the KV path page, in the index and in the site.
const KVPathFile = "kv-path.html"

// KVPath returns the KV path page, and writes nothing. A workspace without results gets the topology's own figures.
func KVPath(ctx context.Context, s *Settings) ([]byte, error) {
	if !isFolder(s.Workspace) {
		return nil, s.requireRuns()
	}
	if !isFolder(s.inWorkspace(input.ResultDir)) {
		return renderKVPath(s, kvpath.Options{Documented: true})
	}
	found, err := scan(ctx, s, nil, "")
	if err != nil {
		return nil, err
	}
	runs, err := readCases(ctx, s, found, loadCache(s, found), discard{s.Layout})
	if err != nil {
		return nil, err
	}
	samples := assemble(s, found, runs).samples
	if samples.err != nil {
		return nil, samples.err
	}
	return renderKVPath(s, kvpath.Options{Samples: samples.chosen})
}

func renderKVPath(s *Settings, opts kvpath.Options) ([]byte, error) {
	opts.Topology, opts.Language = s.topology, s.Config.Language
	return kvpath.Render(opts)
}

// kvPathSamples are the cases that the page shows. err says why they are not those that the configuration asks for.
type kvPathSamples struct {
	chosen []kvpath.Sample
	err    error
}

func chooseSamples(s *Settings, c *catalog.Catalog, runs []*Run) kvPathSamples {
	cases := map[string]*Case{}
	for _, one := range casesOf(runs) {
		cases[one.ref()] = one
	}
	var candidates []kvpath.Sample
	for _, run := range c.Runs {
		label := strings.ToLower(run.Network.Source.V + " " + run.Title.V)
		synthetic := s.Config.Synthetic || strings.Contains(label, "synthetic") || strings.Contains(label, "合成")
		for _, entry := range run.Cases {
			one := cases[catalog.Ref(run.RunID, entry.CaseID)]
			candidates = append(candidates, kvpath.Sample{
				RunID: run.RunID, CaseID: entry.CaseID, Entry: entry, Network: run.Network,
				Hosts: one.Hosts, MACBytes: one.MACBytes, Synthetic: synthetic,
			})
		}
	}
	chosen, err := s.topology.Choose(candidates, s.Config.KVPath.Samples)
	return kvPathSamples{chosen, err}
}

// kvPathGroup puts the page in the index. It maps the lab's network, so it is in the site only on request.
func kvPathGroup(s *Settings, samples kvPathSamples) pageGroup {
	return pageGroup{"kv path", []any{samples.chosen, s.topologyText}, func() (newFiles, error) {
		local, err := renderKVPath(s, kvpath.Options{Samples: samples.chosen})
		files := newFiles{index: []site.Output{{Path: KVPathFile, Data: local}}}
		if err != nil || !s.Config.KVPath.Publish {
			return files, err
		}
		public, err := renderKVPath(s, kvpath.Options{Samples: samples.chosen, InSite: true})
		files.site = []site.Output{{Path: KVPathFile, Data: public}}
		return files, err
	}}
}
