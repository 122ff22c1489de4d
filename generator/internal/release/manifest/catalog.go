package manifest

import (
	"fmt"
	"slices"

	"github.com/go-json-experiment/json"
)

// Catalog is all that publishing needs of catalog.json. A case is named "<run_id>/<case_id>".
type Catalog struct {
	// RunIDs is in the order of the catalog.
	RunIDs []string
	// These are sorted. Withdrawn is a part of Excluded.
	Cases, Excluded, Withdrawn []string
}

// ParseCatalog reads catalog.json.
func ParseCatalog(data []byte) (Catalog, error) {
	type entry struct {
		CaseID string `json:"case_id"`
		Reason string `json:"reason"`
	}
	var doc struct {
		Runs []struct {
			RunID    string  `json:"run_id"`
			Cases    []entry `json:"cases"`
			Excluded []entry `json:"excluded"`
		} `json:"runs"`
	}
	if err := json.Unmarshal(data, &doc); err != nil {
		return Catalog{}, fmt.Errorf("not a catalog: %w", err)
	}
	c := Catalog{}
	for _, run := range doc.Runs {
		c.RunIDs = append(c.RunIDs, run.RunID)
		for _, e := range run.Cases {
			c.Cases = append(c.Cases, run.RunID+"/"+e.CaseID)
		}
		for _, e := range run.Excluded {
			c.Excluded = append(c.Excluded, run.RunID+"/"+e.CaseID)
			if e.Reason == "withdrawn" {
				c.Withdrawn = append(c.Withdrawn, run.RunID+"/"+e.CaseID)
			}
		}
	}
	slices.Sort(c.Cases)
	slices.Sort(c.Excluded)
	slices.Sort(c.Withdrawn)
	return c, nil
}

// Lacks returns those of the cases that c neither publishes nor lists as excluded.
func (c Catalog) Lacks(cases []string) []string {
	return slices.DeleteFunc(slices.Clone(cases), func(id string) bool {
		_, published := slices.BinarySearch(c.Cases, id)
		_, excluded := slices.BinarySearch(c.Excluded, id)
		return published || excluded
	})
}
