package generator

import (
	"context"
	"errors"
	"strings"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/config"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input"
	"mkcatalog/generator/internal/site"
	"mkcatalog/generator/internal/site/kvpath"
)

const kvPathFile = "kv-path.html"

// KVPath returns the KV path page as one self-contained HTML file, and writes nothing.
// Its samples come from the workspace's cases, or in a folder without result/ from the topology's own figures.
func KVPath(ctx context.Context, opts Options) ([]byte, error) {
	p, err := newPipeline(opts)
	if err != nil {
		return nil, err
	}
	if !isFolder(p.Workspace) {
		return nil, p.requireRuns()
	}
	if !isFolder(p.inWorkspace(input.ResultDir)) {
		return p.renderKVPath(kvpath.Options{Documented: true})
	}
	if err := inOrder(ctx, p.scanWithCache, p.workCases, p.assemble); err != nil {
		return nil, err
	}
	if p.samplesErr != nil {
		return nil, p.samplesErr
	}
	return p.renderKVPath(kvpath.Options{Samples: p.samples})
}

func (p *pipeline) renderKVPath(opts kvpath.Options) ([]byte, error) {
	opts.Topology, opts.Language = p.topology, p.config.Language
	return kvpath.Render(opts)
}

func (p *pipeline) chooseSamples() {
	if p.only != "" {
		return
	}
	results := map[string]*caseResult{}
	for _, c := range p.cases {
		results[c.ref()] = &c.Case
	}
	var candidates []kvpath.Sample
	for _, run := range p.catalog.Runs {
		label := strings.ToLower(run.Network.Source.V + " " + run.Title.V)
		synthetic := p.config.Synthetic || strings.Contains(label, "synthetic") || strings.Contains(label, "合成")
		for _, entry := range run.Cases {
			result := results[catalog.Ref(run.RunID, entry.CaseID)]
			candidates = append(candidates, kvpath.Sample{
				RunID: run.RunID, CaseID: entry.CaseID, Entry: entry, Network: run.Network,
				Hosts: result.Hosts, MACBytes: result.MACBytes, Synthetic: synthetic,
			})
		}
	}
	if p.samples, p.samplesErr = p.topology.Choose(candidates, p.config.KVPath.Samples); p.samplesErr != nil {
		p.findings = append(p.findings, finding.SamplesUnusable.In(config.FileName).Found("%v", p.samplesErr))
	}
}

// kvPathUnit puts the page in the index. It maps the lab's network, so it is in the site only on request.
func (p *pipeline) kvPathUnit() unit {
	return unit{"kv path", inputsOf(p.samples, p.topologyText), func(made *product) error {
		local, err := p.renderKVPath(kvpath.Options{Samples: p.samples})
		if err == nil {
			err = p.putIndex(made, kvPathFile, local)
		}
		if err != nil || !p.config.KVPath.Publish {
			return err
		}
		public, err := p.renderKVPath(kvpath.Options{Samples: p.samples, InSite: true})
		return errors.Join(err, p.putSite(made, site.File{Path: kvPathFile, Data: public}))
	}}
}
