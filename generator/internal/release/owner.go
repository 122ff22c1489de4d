package release

import (
	"bytes"
	"cmp"
	"maps"
	"path"
	"regexp"
	"strings"

	"mkcatalog/generator/internal/durable"
	"mkcatalog/generator/internal/release/manifest"
)

// LastBuildName is the file at the top of the index in which a build notes what it relied on.
const LastBuildName = "last-build.json"

var (
	signature = regexp.MustCompile(`("generated_by"\s*:\s*"|<meta name="?generator"? content="?)` + manifest.GeneratedBy + `\b`)

	// The lab's own tools write files of these names too, so in them only the signature counts.
	sharedNamesInSite  = regexp.MustCompile(`^(publish_ready|catalog|runs/[^/]+/(manifest|[^/]+/case))\.json$`)
	sharedNamesInIndex = regexp.MustCompile(`^(kv-path\.html|last-build\.json|runs/[^/]+/(manifest|cases/[^/]+/(case|revisions/\d+))\.json)$`)

	// The other files of the index.
	unsignedInIndex = regexp.MustCompile(`^runs/[^/]+/cases/[^/]+/revisions/\d+\.(charts|[0-9a-f]{12})\.json$`)
)

// isJunk reports whether a file is nobody's work: the Finder's, NFS's, or what a killed build left.
func isJunk(file string) bool {
	name := path.Base(file)
	return name == ".DS_Store" || strings.HasPrefix(name, "._") || durable.IsTemp(name) || durable.IsNFSLeftover(name)
}

// isDocument reports whether data looks like a whole page, or whole JSON with a field in it.
// That asks less than valid JSON, because Python writes NaN.
func isDocument(data []byte) bool {
	data = bytes.Trim(data, "\ufeff \t\r\n")
	between := func(start, end string) bool {
		return bytes.HasPrefix(data, []byte(start)) && bytes.HasSuffix(data, []byte(end))
	}
	return between("<", "</html>") || (between("{", "}") || between("[", "]")) && bytes.Contains(data, []byte(`":`))
}

// unclaimedFiles notes the files that are clearly another tool's, and returns those whose author is unclear.
// It also reports whether any file is clearly ours: without one, a name alone proves nothing.
func (t *Tree) unclaimedFiles(sharedNames *regexp.Regexp) (unclaimed []string, anyOurs bool, err error) {
	for file, f := range t.live.Files {
		var data []byte
		if !f.Recalled && !isJunk(file) && sharedNames.MatchString(file) {
			if data, err = t.live.Read(file); ignoreMissing(err) != nil {
				return nil, false, err
			}
		}
		switch {
		case f.Recalled || signature.Match(data):
			anyOurs = true
		case isDocument(data):
			t.foreign = append(t.foreign, file)
		case !isJunk(file): // Its name says nothing, or it is damaged or not a regular file.
			unclaimed = append(unclaimed, file)
		}
	}
	return unclaimed, anyOurs, nil
}

// findForeignInSite finds the files of the site that are not ours, and those that adopting would move aside.
func (f *diskState) findForeignInSite() error {
	site := f.site
	unclaimed, anyOurs, err := site.unclaimedFiles(sharedNamesInSite)
	if err != nil {
		return err
	}
	listed := map[string]string{} // Its keys are the paths that any list of ours names.
	if len(unclaimed) > 0 && (anyOurs || f.journal != nil) {
		listed[manifest.MarkerName], listed[manifest.SumsName] = "", ""
		maps.Copy(listed, f.ownSums())
		for _, entry := range f.record.Content.Site {
			listed[entry.Path] = ""
		}
		for _, file := range cmp.Or(f.journal, &journal{}).Paths {
			listed[file] = ""
		}
	}
	for _, file := range unclaimed {
		if _, ok := listed[file]; !ok && file != journalName {
			site.foreign = append(site.foreign, file)
		}
	}
	if len(site.foreign) == 0 {
		return nil
	}
	// The other tool may have written any file that is not as we left it, whatever its name.
	for file, live := range site.live.Files {
		if !live.Recalled && file != journalName && !durable.IsTemp(path.Base(file)) {
			site.displaced[file] = true
		}
	}
	return nil
}

// ownSums returns the top SHA256SUMS, unless a marker of ours shows that someone has changed it.
func (f *diskState) ownSums() map[string]string {
	data, err := f.site.live.Read(manifest.SumsName)
	if err != nil || f.marker.Version != "" && f.marker.Version != manifest.Describe("", data).SHA256 {
		return nil
	}
	sums, _ := manifest.ParseSums(data) // An invalid line names no file.
	return sums
}

// findForeignInIndex finds the files of the index that are not ours. Ours are known by their path and signature,
// so the revision history is recognised wherever it is copied to, and is never moved aside.
func (f *diskState) findForeignInIndex() error {
	index := f.index
	unclaimed, anyOurs, err := index.unclaimedFiles(sharedNamesInIndex)
	if err != nil {
		return err
	}
	for _, file := range unclaimed {
		if !anyOurs || !sharedNamesInIndex.MatchString(file) && !unsignedInIndex.MatchString(file) {
			index.foreign = append(index.foreign, file)
		}
	}
	for _, file := range index.foreign {
		index.displaced[file] = true
	}
	return nil
}
