package manifest

import (
	"fmt"
	"path/filepath"
	"slices"

	"github.com/go-json-experiment/json"

	"mkcatalog/generator/internal/release/survey"
)

// Catalog is all that publishing needs of catalog.json. A case is named "<run_id>/<case_id>".
type Catalog struct {
	// RunIDs is in the order of the catalog.
	RunIDs []string
	// These are sorted. Withdrawn is a part of Excluded.
	Cases, Excluded, Withdrawn []string
	// Revisions holds the number of each published case's revision.
	Revisions map[string]int
	// Withheld holds the withdrawals that the catalog shows.
	Withheld Withheld
}

// ReadCatalog reads the catalog of the site in dir.
func ReadCatalog(dir string) (Catalog, error) {
	data, err := survey.ReadFile(filepath.Join(dir, CatalogName))
	if err != nil {
		return Catalog{}, err
	}
	return ParseCatalog(data)
}

// ParseCatalog reads catalog.json.
func ParseCatalog(data []byte) (Catalog, error) {
	type entry struct {
		CaseID   string `json:"case_id"`
		Reason   string `json:"reason"`
		Revision int    `json:"revision"`
	}
	var doc struct {
		Runs []struct {
			RunID     string  `json:"run_id"`
			Withdrawn bool    `json:"withdrawn"`
			Cases     []entry `json:"cases"`
			Excluded  []entry `json:"excluded"`
		} `json:"runs"`
	}
	if err := json.Unmarshal(data, &doc); err != nil {
		return Catalog{}, fmt.Errorf("not a catalog: %w", err)
	}
	c := Catalog{Revisions: map[string]int{}, Withheld: Merge()}
	for _, run := range doc.Runs {
		c.RunIDs = append(c.RunIDs, run.RunID)
		c.Withheld.Withdrawn.Set(run.RunID, run.Withdrawn)
		for _, e := range run.Cases {
			c.Cases = append(c.Cases, run.RunID+"/"+e.CaseID)
			c.Revisions[run.RunID+"/"+e.CaseID] = e.Revision
		}
		for _, e := range run.Excluded {
			c.Excluded = append(c.Excluded, run.RunID+"/"+e.CaseID)
			if e.Reason == "withdrawn" {
				c.Withdrawn = append(c.Withdrawn, run.RunID+"/"+e.CaseID)
				c.Withheld.Withdrawn.Set(run.RunID+"/"+e.CaseID, !run.Withdrawn)
			}
		}
	}
	slices.Sort(c.Cases)
	slices.Sort(c.Excluded)
	slices.Sort(c.Withdrawn)
	return c, nil
}

// Shows reports whether c publishes a case, or for a run's id lists that run as anything but withdrawn.
func (c Catalog) Shows(ref string) bool {
	_, published := slices.BinarySearch(c.Cases, ref)
	return published || slices.Contains(c.RunIDs, ref) && !c.Withheld.Withdrawn.Withholds(ref)
}

// Lacks returns those of the cases that c neither publishes nor lists as excluded.
func (c Catalog) Lacks(cases []string) []string {
	return slices.DeleteFunc(slices.Clone(cases), func(id string) bool {
		_, published := slices.BinarySearch(c.Cases, id)
		_, excluded := slices.BinarySearch(c.Excluded, id)
		return published || excluded
	})
}
