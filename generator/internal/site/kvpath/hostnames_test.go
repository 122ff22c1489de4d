package kvpath

import (
	"strings"
	"testing"

	"mkcatalog/generator/internal/testkit/labtest"
)

func renamed(t *testing.T, name string) *Topology {
	t.Helper()
	return parse(t, strings.Replace(labtest.Source(t, defaultTopologyFile), `name: "156"`, "name: "+name, 1))
}

func TestOneEditRenamesAHost(t *testing.T) {
	for _, name := range []string{"157", "node 7.rack", "节点"} {
		page := renderTree(t, Options{Topology: renamed(t, name)})
		for _, language := range []string{"zh", "en"} {
			// An address is not a name, a run keeps its id, and the evidence keeps its host.
			text := strings.NewReplacer("200.10.1.156", "", documentedRun, "", "read on 156", "", "读自 156", "").Replace(page.says(language))
			wantNone(t, text, "156", "{source", "{target")
			wantAll(t, text, name+" NPU")
		}
		page.first(t, "id", "device-npu-"+strings.ReplaceAll(name, " ", "_"))
	}
}

func TestARenamedHostDoesNotInheritItsEvidence(t *testing.T) {
	const surveyed = `surveyed: {source: "40", target: "156"}`
	source := strings.Replace(labtest.Source(t, defaultTopologyFile), `name: "156"`, "name: 157", 1)
	for _, source := range []string{source, strings.Replace(source, surveyed, "", 1)} {
		page := renderTree(t, Options{Topology: parse(t, source)})
		wantAll(t, page.first(t, "class", "regraded").says("en"), "read on 156, not on 157")
		for _, id := range []string{"device-npu-157", "device-api-157", "device-endpoint-157", "link-8", "flow-metadata"} {
			wantAll(t, page.first(t, "id", id).says("en"), "Evidence Inferred", "read on 156")
		}
		for _, exhibit := range page.all("class", "exhibit") {
			wantNone(t, exhibit.says("en"), "Observed")
		}
		for _, id := range []string{"device-npu-40", "link-1"} {
			wantAll(t, page.first(t, "id", id).says("en"), "Evidence Observed")
		}
	}

	checked := renderTree(t, Options{Topology: parse(t, strings.Replace(source, surveyed, "surveyed: {source: 40, target: 157}", 1))})
	wantAll(t, checked.first(t, "id", "device-npu-157").says("en"), "Evidence Observed")
	wantNone(t, checked.says("en"), "read on 156")
}

func TestSamplesOfOtherHostsAreLeftOutAndThePageSaysSo(t *testing.T) {
	topology := renamed(t, "157")
	leftOut, _ := topology.Choose(threeSamples(false), nil)
	for _, o := range []Options{{Topology: topology, Documented: true}, {Topology: topology, Samples: leftOut}} {
		page := renderTree(t, o)
		wantAll(t, page.first(t, "class", "left-out").says("en"), "Samples measured on 40 → 156 are left out, because this page draws 40 → 157.")
		wantNone(t, page.says("en"), "754,040,832", "12,288")
	}

	fitting := threeSamples(false)[:1]
	fitting[0].Hosts.Benchmark.V = "157"
	chosen, _ := topology.Choose(append(threeSamples(false), fitting...), nil)
	if partial, others := topology.LeftOut(chosen[:1]), topology.LeftOut(chosen[1:]); partial != "" || others != "40 → 156" {
		t.Errorf("left out %q and %q, want only the two kinds that have no other sample", partial, others)
	}
	wantNone(t, renderTree(t, Options{Documented: true}).says("en"), "left out")
}
