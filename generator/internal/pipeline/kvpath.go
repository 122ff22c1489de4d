package pipeline

import (
	"context"
	"strings"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/config"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input"
	"mkcatalog/generator/internal/lang"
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
	last, err := readLastBuild(s)
	if err != nil {
		return nil, err
	}
	if err := refuseUndoing(s, found, last); err != nil {
		return nil, err
	}
	runs, err := inspectCases(ctx, s, found)
	if err != nil {
		return nil, err
	}
	samples := assemble(s, found, runs).samples
	if samples.err != nil {
		return nil, samples.err
	}
	for _, f := range samples.findings() {
		s.warn(f.Text(lang.English))
	}
	return renderKVPath(s, kvpath.Options{Samples: samples.chosen})
}

func renderKVPath(s *Settings, opts kvpath.Options) ([]byte, error) {
	opts.Topology, opts.Language = s.topology, s.Config.Language
	page, err := kvpath.Render(opts)
	if err != nil {
		return nil, err
	}
	return page, s.redactor.Check(KVPathFile, page)
}

// kvPathSamples are the cases that the page shows. err says why they are not those that the configuration asks for.
type kvPathSamples struct {
	chosen []kvpath.Sample
	// leftOut lists the hosts of those that did not run between the two that the page draws.
	leftOut string
	err     error
}

func (s kvPathSamples) findings() []finding.Finding {
	var findings []finding.Finding
	if s.err != nil {
		findings = append(findings, finding.SamplesUnusable.In(config.FileName).Found("%v", s.err))
	}
	if s.leftOut != "" {
		findings = append(findings, finding.SamplesLeftOut.In(KVPathFile).With("routes", s.leftOut))
	}
	return findings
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
				Hosts: one.Conditions.Hosts, MACBytes: one.MACBytes, Synthetic: synthetic,
			})
		}
	}
	chosen, err := s.topology.Choose(candidates, s.Config.KVPath.Samples)
	return kvPathSamples{chosen, s.topology.LeftOut(chosen), err}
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
