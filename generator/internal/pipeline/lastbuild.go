package pipeline

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/config"
	"mkcatalog/generator/internal/digest"
	"mkcatalog/generator/internal/release"
	"mkcatalog/generator/internal/release/manifest"
)

// lastBuild is what the index remembers of the build before, so that this one undoes nothing by accident.
// It stays out of the site.
type lastBuild struct {
	SchemaVersion int    `json:"schema_version"`
	GeneratedBy   string `json:"generated_by"`
	// Decisions names the kinds of entry in mkcatalog.yaml that the site would lose without that file.
	Decisions []config.Decision `json:"decisions"`
	// OwnAllowlist says that the workspace had an allowlist of its own.
	OwnAllowlist bool `json:"own_allowlist"`
	// Warnings holds a short hash of each warning, sorted.
	Warnings []string `json:"warnings"`
}

// readLastBuild returns what the index remembers. Where it remembers nothing, as after an upgrade or
// the loss of the index, the site itself shows all decisions but the redactions.
func readLastBuild(layout release.Layout) (lastBuild, error) {
	var last lastBuild
	found, err := readOwnJSON(filepath.Join(layout.Index, release.LastBuildName), &last)
	if found || err != nil {
		return last, err
	}
	decisions, err := decisionsInSite(layout.Site)
	return lastBuild{Decisions: decisions}, err
}

func decisionsInSite(dir string) ([]config.Decision, error) {
	var published catalog.Catalog
	if found, err := readOwnJSON(filepath.Join(dir, manifest.CatalogName), &published); !found {
		return nil, err
	}
	var decisions []config.Decision
	for _, run := range published.Runs {
		if slices.ContainsFunc(run.Excluded, func(e catalog.Exclusion) bool { return e.Reason == catalog.Withdrawn }) {
			decisions = append(decisions, config.Withdrawals)
		}
		for _, entry := range run.Cases {
			var c catalog.Case
			if _, err := readOwnJSON(filepath.Join(dir, entry.Path, caseFile), &c); err != nil {
				return nil, err
			}
			if c.Correction != nil {
				decisions = append(decisions, config.Corrections)
			}
			if len(c.Waivers) > 0 {
				decisions = append(decisions, config.Waivers)
			}
		}
	}
	slices.Sort(decisions)
	return slices.Compact(decisions), nil
}

// readOwnJSON decodes a file that mkcatalog wrote. A missing or damaged file, or another tool's, is not found.
func readOwnJSON(path string, target any) (found bool, err error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	}
	if err != nil {
		return false, fmt.Errorf("reading what the last build left: %w", err)
	}
	var head struct {
		GeneratedBy string `json:"generated_by"`
	}
	return json.Unmarshal(data, &head) == nil && head.GeneratedBy == catalog.GeneratedBy && json.Unmarshal(data, target) == nil, nil
}

// next returns what the index is to remember of this build.
func (last lastBuild) next(s *Settings, result *Result) lastBuild {
	next := lastBuild{
		SchemaVersion: catalog.SchemaVersion, GeneratedBy: catalog.GeneratedBy,
		Decisions: s.Config.Decisions(), OwnAllowlist: s.allowlistPath != "", Warnings: []string{},
	}
	if s.AllowlistFile != "" { // --allowlist says nothing of the workspace's own
		next.OwnAllowlist = last.OwnAllowlist
	}
	for _, f := range result.placedFindings() {
		if !f.IsNotice() && !f.oneTime {
			next.Warnings = append(next.Warnings, f.hash())
		}
	}
	slices.Sort(next.Warnings)
	return next
}

// had reports whether the last build gave this warning too.
func (last lastBuild) had(f placedFinding) bool {
	_, found := slices.BinarySearch(last.Warnings, f.hash())
	return found
}

func (f placedFinding) hash() string {
	return digest.Of(keyData(f.dir, f.Finding))[:16]
}
