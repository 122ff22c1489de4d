package generator_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v4"

	"mkcatalog/generator"
	"mkcatalog/generator/internal/config"
	"mkcatalog/generator/internal/testkit/labtest"
)

// closeObjects forbids the fields that a schema does not name. The shipped schemas
// allow them, for later releases, but this release must describe all that it writes.
func closeObjects(node any) {
	schema, _ := node.(map[string]any)
	if schema["properties"] != nil && schema["additionalProperties"] == nil {
		schema["additionalProperties"] = false
	}
	for _, child := range schema {
		closeObjects(child)
	}
}

func compileSchema(t *testing.T, name string) func(where, document string) {
	file, err := os.ReadFile(filepath.Join(labtest.Root(), "docs", "schemas", name+".schema.json"))
	if err != nil {
		t.Fatal(err)
	}
	parse := func(text string) any {
		value, err := jsonschema.UnmarshalJSON(strings.NewReader(text))
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
	source, compiler := parse(string(file)), jsonschema.NewCompiler()
	closeObjects(source)
	compiler.AssertFormat()
	if err := compiler.AddResource(name, source); err != nil {
		t.Fatal(err)
	}
	schema := compiler.MustCompile(name)
	return func(where, document string) {
		if err := schema.Validate(parse(document)); err != nil {
			t.Errorf("%s: %v", where, err)
		}
	}
}

func TestOutputFitsTheSchemas(t *testing.T) {
	t.Parallel()
	lab := labtest.Example(t)
	mustBuild(t, lab, generator.Options{})
	lab.Write("mkcatalog.yaml", overlay("correct: {reason: x, ttft_mean_s: 1, requests: 1}, waive: {gets: x}"))
	lab.Remove("result/" + legacyRun + "/" + legacyCase + "/kv_tasks.csv")
	lab.Remove("result/" + legacyRun + "/" + legacyCase + "/traffic_rates.csv")
	tasks := lab.Read(newSources + "kv_tasks.csv")
	lab.Write(newSources+"kv_tasks.csv", tasks+strings.Repeat(tasks[strings.LastIndex(tasks, "\nget")+1:], 5000))
	var scrapes string
	for i := range 20 {
		scrapes += fmt.Sprintf(`{"endpoint_url": "http://h:%d/metrics", "timestamp_ns": 17925482%02d000000000, "metrics": {"vllm:prompt_tokens": [{"value": %d}]}}`+"\n", 8000+i%2, i/2, i/2*500)
	}
	lab.Write(newSources+"server_metrics_export.jsonl", scrapes)
	if _, err := generator.Init(t.Context(), optionsFor(lab, generator.Options{}), generator.RunPlan{
		Title: "t", Network: "10G", ConditionSource: "s", Sender: "40", Receiver: "156", Client: "248", Master: "40", Model: "m", ModelRevision: "r",
		Image: "i", Protocol: "ascend", Script: lab.Path("expected.json"), Matrix: []string{"16K:1:80", "16K:1:80"}, OutputTokens: 1, Role: "main",
	}); err != nil {
		t.Fatal(err)
	}
	mustBuild(t, lab, generator.Options{AllowRemovals: true})

	files := lab.Files(".")
	for pattern, name := range map[string]string{
		"result/kv_*/manifest.json":                      "manifest",
		"experiments/v1/runs/*/manifest.json":            "index-manifest",
		"experiments/v1/runs/*/cases/*/revisions/?.json": "case",
		"experiments/public/runs/*/*/case.json":          "case",
		"experiments/public/runs/*/*/timeline.json":      "timeline",
		"experiments/public/runs/*/*/analysis.json":      "analysis",
		"experiments/public/catalog.json":                "catalog",
		"experiments/public/conclusions.json":            "conclusions",
		"experiments/public/publish_ready.json":          "publish_ready",
	} {
		validate, matched := compileSchema(t, name), 0
		for file, text := range files {
			if ok, _ := path.Match(pattern, file); ok {
				validate(file, text)
				matched++
			}
		}
		if matched == 0 {
			t.Errorf("nothing matches %s", pattern)
		}
	}
}

func TestTopologiesFitTheSchema(t *testing.T) {
	t.Parallel()
	validate := compileSchema(t, "topology")
	for _, file := range []string{"assets/kvpath/topology.yaml", "docs/examples/topology.yaml"} {
		var document any
		if err := yaml.Unmarshal([]byte(labtest.Source(t, file)), &document); err != nil {
			t.Fatal(err)
		}
		asJSON, err := json.Marshal(document)
		if err != nil {
			t.Fatal(err)
		}
		validate(file, string(asJSON))
	}
}

// A YAML block in the manual is a configuration if it starts with one of its keys.
func TestTheManualsConfigurationsAreValid(t *testing.T) {
	t.Parallel()
	validate, found := compileSchema(t, "mkcatalog"), 0
	pages, _ := filepath.Glob(filepath.Join(labtest.Root(), "docs", "*.md"))
	for _, page := range pages {
		text, _ := os.ReadFile(page)
		for _, block := range regexp.MustCompile("(?s)```yaml\n((?:title|factors|names|values|runs|endpoints|kv_path|out):.*?)```").FindAllSubmatch(text, -1) {
			if _, err := config.Parse(page, block[1]); err != nil {
				t.Error(err)
			}
			// JSON has only strings for keys.
			quoted := regexp.MustCompile(`(?m)^( *)(\d+):`).ReplaceAll(block[1], []byte(`$1"$2":`))
			var document any
			if err := yaml.Unmarshal(quoted, &document); err != nil {
				t.Fatal(err)
			}
			asJSON, _ := json.Marshal(document)
			validate(page, string(asJSON))
			found++
		}
	}
	if found < 5 {
		t.Errorf("found only %d configurations", found)
	}
}
