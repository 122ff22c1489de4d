package host

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"mkcatalog/generator/internal/release/manifest"
)

// contents is what the rules below need to know of a site.
type contents struct {
	manifest.Manifest
	catalog  manifest.Catalog
	withheld manifest.Withheld
}

// readContents returns what could be read even with an error.
func readContents(dir string) (contents, error) {
	m, _ := manifest.Read(dir) // Without sums, no revision is compared.
	catalog, catalogErr := manifest.ReadCatalog(dir)
	withheld, err := manifest.ReadWithheld(dir)
	return contents{m, catalog, manifest.Merge(withheld, catalog.Withheld)}, errors.Join(catalogErr, err)
}

// withheldSoFar returns all that the deliveries have withheld. status.json remembers that beyond a rollback,
// and beyond a site that does not mention it. The releases tell what an earlier program did not note there.
func (h *host) withheldSoFar() manifest.Withheld {
	all := manifest.Merge(h.status.Withheld)
	if len(h.status.Releases) == 0 {
		return all
	}
	lastToArrive := slices.MaxFunc(h.status.Releases, func(a, b string) int { return arrival(h.root, a).Compare(arrival(h.root, b)) })
	for _, version := range slices.Compact([]string{h.status.Releases[0], lastToArrive}) {
		release, _ := readContents(releaseDir(h.root, version)) // Damage to it may be the reason for this command.
		all = manifest.Merge(all, release.withheld)
	}
	return all
}

// undoes lists what serving c would make public again, apart from what the lab has since republished on purpose.
func (c contents) undoes(before manifest.Withheld) (things []string) {
	for _, ref := range before.Withdrawn.InForce() {
		if c.catalog.Shows(ref) && c.withheld.Withdrawn[ref] <= before.Withdrawn[ref] {
			things = append(things, ref+", which was withdrawn")
		}
	}
	for _, label := range before.Redacted.InForce() {
		unaware := !c.withheld.Redacted.Withholds(label) && c.withheld.Redacted[label] < before.Redacted[label]
		if unaware && before.AbsentFrom[label] != c.Marker.Version {
			things = append(things, "a text that was redacted (label "+label+")")
		}
	}
	return things
}

// rewrites lists the live cases whose record is not in the history that c has of them.
func (c contents) rewrites(live contents) (things []string) {
	for _, ref := range live.catalog.Cases {
		folder, number := "runs/"+ref+"/", live.catalog.Revisions[ref]
		record := live.Sums[folder+"case.json"]
		kept := c.Sums[fmt.Sprintf("%srevisions/%d.json", folder, number)]
		staysInIndex := kept == "" && c.catalog.Revisions[ref] > number // as one that holds a redacted text does
		if c.catalog.Shows(ref) && record != "" && record != c.Sums[folder+"case.json"] && record != kept && !staysInIndex {
			things = append(things, fmt.Sprintf("%s without its live revision %d", ref, number))
		}
	}
	return things
}

// lacks lists the live cases that c neither publishes, nor excludes, nor withdraws.
func (c contents) lacks(live contents) []string {
	withdrawn := c.withheld.Withdrawn.InForce()
	return slices.DeleteFunc(c.catalog.Lacks(live.catalog.Cases), func(ref string) bool {
		return slices.ContainsFunc(withdrawn, func(id string) bool {
			if !strings.Contains(id, "/") {
				id += "/*"
			}
			matches, _ := path.Match(id, ref) // A bracket in an id matches nothing, and the switch is refused.
			return matches
		})
	})
}
