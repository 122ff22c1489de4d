package generator_test

import (
	"os"
	"strings"
	"testing"

	"mkcatalog/generator"
	"mkcatalog/generator/internal/testkit/labtest"
)

func TestAReplacedTopologyGetsSamplesBetweenItsOwnHosts(t *testing.T) {
	t.Parallel()
	betweenAAndB, err := os.ReadFile("../docs/examples/topology.yaml")
	if err != nil {
		t.Fatal(err)
	}
	lab := labtest.Example(t, newRun)
	lab.Replace("result/"+newRun+"/manifest.json", `"warmup": "40"`, `"warmup": "a"`, `"benchmark": "156"`, `"benchmark": "b"`)
	lab.Write("rack.yaml", string(betweenAAndB))
	for _, c := range []struct {
		config string
		shown  bool
	}{
		{"", false},
		{"kv_path: {topology: rack.yaml}", true},
		{"kv_path: {topology: rack.yaml, samples: [" + newRun + "/" + newCase + "]}", true},
	} {
		lab.Write("mkcatalog.yaml", c.config)
		codes := findingCodes(mustBuild(t, lab, generator.Options{}))
		if strings.Contains(codes, "samples_left_out") == c.shown {
			t.Errorf("with %q the findings are %s", c.config, codes)
		}
		var warned string
		_, err := generator.KVPath(t.Context(), generator.Options{Workspace: lab.Path(""), Warn: func(message string) { warned += message }})
		if err != nil || strings.Contains(warned, "a → b") == c.shown {
			t.Errorf("with %q, KVPath warns of %q: %v", c.config, warned, err)
		}
		if shown := strings.Contains(lab.Read("experiments/v1/kv-path.html"), newCase); shown != c.shown || strings.Contains(codes, "samples_unusable") {
			t.Errorf("with %q the case is shown: %t; findings: %s", c.config, shown, codes)
		}
	}
}
