package generator_test

import (
	"strings"
	"testing"

	"mkcatalog/generator"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/testkit/labtest"
)

// The example's runs and cases that these tests edit.
const (
	newRun     = "kv_20261021_093000_40_156"
	newCase    = "c01_16384_c1_f100_a001"
	laterCase  = "c02_65536_c4_f100_a001" // has a folder, and is not listed yet
	legacyRun  = "partial_40_156_20260920_120000"
	legacyCase = "c01_16384_c1_f80"

	newSources = "result/" + newRun + "/" + newCase + "/"
	newFolder  = "experiments/public/runs/" + newRun + "/" + newCase + "/"
	newIndex   = "experiments/v1/runs/" + newRun + "/cases/" + newCase + "/"
	newSuite   = "result/" + newRun + "/suite_results.json"
	siteFolder = "experiments/public"
)

func optionsFor(lab *labtest.Lab, opts generator.Options) generator.Options {
	opts.Workspace = lab.Dir
	return opts.WithoutSync()
}

// mustBuild builds, and verifies the result.
func mustBuild(t *testing.T, lab *labtest.Lab, opts generator.Options) generator.Report {
	t.Helper()
	report, err := generator.Build(t.Context(), optionsFor(lab, opts))
	if err != nil {
		t.Fatal(err)
	}
	if found, err := generator.Verify(t.Context(), report.Site); err != nil {
		t.Fatal(found.Mismatches, err)
	}
	return report
}

// mustRefuse requires that a check and a build fail alike, and change nothing.
func mustRefuse(t *testing.T, lab *labtest.Lab, opts generator.Options, wantInError string) {
	t.Helper()
	before := lab.Files(".")
	_, checkErr := generator.Check(t.Context(), optionsFor(lab, opts), "")
	_, buildErr := generator.Build(t.Context(), optionsFor(lab, opts))
	for _, err := range []error{checkErr, buildErr} {
		if err == nil || !strings.Contains(err.Error(), wantInError) {
			t.Errorf("got %v, want an error with %q", err, wantInError)
		}
	}
	if changed := labtest.Differences(before, lab.Files(".")); len(changed) > 0 {
		t.Errorf("a failed build changed %q", changed)
	}
}

func publishedCase(lab *labtest.Lab) catalog.Case {
	var c catalog.Case
	lab.ReadJSON(newFolder+"case.json", &c)
	return c
}

// overlay is a configuration with one entry for newCase.
func overlay(entry string) string {
	return "runs:\n  " + newRun + ":\n    cases:\n      " + newCase + ": {" + entry + "}\n"
}

func findingCodes(r generator.Report) string {
	var codes []string
	for _, f := range r.Findings {
		codes = append(codes, f.Code)
	}
	return strings.Join(codes, " ")
}
