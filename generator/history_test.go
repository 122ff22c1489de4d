package generator_test

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"mkcatalog/generator"
	"mkcatalog/generator/internal/testkit/labtest"
)

func correctTTFT(seconds string) string {
	return overlay("correct: {reason: read again, ttft_mean_s: " + seconds + "}")
}

func TestEveryRevisionIsOnTheSiteAndCanBeCited(t *testing.T) {
	t.Parallel()
	lab := labtest.Example(t, newRun)
	var records []string
	for _, config := range []string{"{}", correctTTFT("7.25"), correctTTFT("8.5")} {
		lab.Write("mkcatalog.yaml", config)
		mustBuild(t, lab, generator.Options{})
		records = append(records, lab.Read(newFolder+"case.json"))
	}
	for i, record := range records {
		if lab.Read(fmt.Sprintf("%srevisions/%d.json", newFolder, i+1)) != record {
			t.Errorf("revision %d is not what case.json was", i+1)
		}
	}
	page := lab.Read(newFolder + "index.en.html")
	_, cite, _ := strings.Cut(page, `<section id="cite">`)
	for _, want := range []string{
		fmt.Sprintf("run %s, case %s, revision 3. SHA-256 %x.", newRun, newCase, sha256.Sum256([]byte(records[2]))),
		"runs/" + newRun + "/" + newCase + "/index.en.html</span>#revision-3", `@misc{` + newRun + ":" + newCase + ":3,", `case c01\_16384\_c1\_f100\_a001}}`,
	} {
		if !strings.Contains(cite, want) {
			t.Errorf("the citation lacks %q", want)
		}
	}
	_, sinceFirst, _ := strings.Cut(page, `id="revision-1"`)
	sinceFirst, _, _ = strings.Cut(sinceFirst, "</table>")
	if !strings.Contains(sinceFirst, ">8.500 s<") || strings.Contains(sinceFirst, ">7.250 s<") {
		t.Errorf("the first revision's link does not compare it with the third: %s", sinceFirst)
	}
}

func TestRedactionCoversKeysAndReasons(t *testing.T) {
	t.Parallel()
	lab := labtest.Example(t, newRun)
	manifest := "result/" + newRun + "/manifest.json"
	lab.Write(manifest, `{"clock_offsets": {"gpu7.`+canary+`": {"offset_ns": "5"}}}`)
	mustBuild(t, lab, generator.Options{})
	lab.Write(manifest, `{"clock_offsets": {"7": {"offset_ns": "5"}}}`)
	mustBuild(t, lab, generator.Options{Reason: "see " + canary})
	lab.Write("mkcatalog.yaml", "redact: ["+canary+"]")
	for range 2 {
		mustBuild(t, lab, generator.Options{Force: true, Reason: "again " + canary})
	}
	requireNoCanary(t, lab, siteFolder)
	if got := slices.Collect(maps.Keys(lab.Files(newFolder + "revisions"))); publishedCase(lab).Revision.Number != 3 || slices.Contains(got, "1.json") || slices.Contains(got, "2.json") {
		t.Errorf("the case is at revision %d, and the site has %q", publishedCase(lab).Revision.Number, got)
	}
	if !strings.Contains(lab.Read(newIndex+"revisions/2.json"), canary) {
		t.Error("the index lost the redacted revision")
	}
	if n := strings.Count(lab.Read(newFolder+"index.en.html"), "stays in the lab"); n < 2 {
		t.Errorf("the page says %d times that a revision is withheld", n)
	}
}

func TestARevisionThatNamesADeniedFileStaysInTheIndex(t *testing.T) {
	t.Parallel()
	lab := labtest.Example(t, newRun)
	lab.Write(newSources+"charts/"+canary+".svg", `<svg xmlns="http://www.w3.org/2000/svg"/>`)
	mustBuild(t, lab, generator.Options{})
	if !strings.Contains(lab.Read(newFolder+"revisions/1.json"), canary) {
		t.Fatal("the first revision does not name the image")
	}
	lab.Write("allowlist.yaml", strings.Replace(labtest.Source(t, "allowlist.yaml"), "\ndeny:\n", "\ndeny:\n  - '*.svg'\n", 1))
	mustBuild(t, lab, generator.Options{})
	requireNoCanary(t, lab, siteFolder)
}

func TestAWithdrawnCaseLeavesOnlyANotice(t *testing.T) {
	t.Parallel()
	for name, config := range map[string]string{
		"the case": overlay("withdrawn: " + canary), "its run": "runs: {" + newRun + ": {withdrawn: " + canary + "}}",
	} {
		lab := labtest.Example(t, newRun, legacyRun)
		lab.Write("mkcatalog.yaml", config)
		mustBuild(t, lab, generator.Options{})
		if lab.Has(newFolder) {
			t.Errorf("%s: a case that was never published has a page", name)
		}
		lab.Write("mkcatalog.yaml", "{}")
		mustBuild(t, lab, generator.Options{})
		lab.Write("mkcatalog.yaml", config)
		mustBuild(t, lab, generator.Options{})
		if files := lab.Files(newFolder); len(files) != 2 || !strings.Contains(lab.Read(newFolder+"index.en.html"), "was withdrawn") {
			t.Errorf("%s: the folder holds %q", name, slices.Collect(maps.Keys(files)))
		}
		requireNoCanary(t, lab, siteFolder)
	}
}
