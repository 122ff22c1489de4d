package pipeline

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/config"
	"mkcatalog/generator/internal/digest"
	"mkcatalog/generator/internal/privacy/allowlist"
	"mkcatalog/generator/internal/release"
	"mkcatalog/generator/internal/release/manifest"
	"mkcatalog/generator/internal/site"
)

// lastBuild is what the index remembers of the build before, so that this one undoes nothing by accident.
// It stays out of the site.
type lastBuild struct {
	SchemaVersion int    `json:"schema_version"`
	GeneratedBy   string `json:"generated_by"`
	// Decisions names the kinds of entry in mkcatalog.yaml that the site would lose without that file.
	Decisions []string `json:"decisions"`
	// Config is the configuration's path, from the workspace if it lies there.
	Config    string        `json:"config"`
	Allowlist usedAllowlist `json:"allowlist"`
	// OwnAllowlist is all that an earlier release noted of the allowlist.
	OwnAllowlist bool `json:"own_allowlist,omitempty"`
	// Withheld holds all that was ever withdrawn or redacted, and Labels the label that it has for each text.
	Withheld manifest.Withheld `json:"withheld"`
	Labels   map[string]string `json:"labels"`
	// Warnings holds a short hash of each warning, sorted.
	Warnings []string `json:"warnings"`
	// SiteVersion is that of the site which the build left. Only the copy beside the cache stores it.
	SiteVersion string `json:"site_version,omitempty"`
}

// usedAllowlist is the allowlist of a build. Its Path is empty for the built-in one.
type usedAllowlist struct {
	Path       string `json:"path"`
	FromConfig bool   `json:"from_config"`
	allowlist.Rules
}

func (s *Settings) allowlistInForce() usedAllowlist {
	used := usedAllowlist{FromConfig: s.AllowlistFile == "" && s.Config.Allowlist != "", Rules: s.allowlist.Rules()}
	if s.allowlistPath != "" {
		used.Path = s.fromWorkspace(s.allowlistPath)
	}
	return used
}

// readLastBuild returns what the index remembers, with what the site adds to that: the index may have been lost,
// restored from a backup, or written by an earlier release.
func readLastBuild(s *Settings) (lastBuild, error) {
	last, copied := lastBuild{Labels: map[string]string{}}, lastBuild{}
	found, err := readOwnJSON(filepath.Join(s.Layout.Index, release.LastBuildName), &last)
	// Only the copy still has the texts and the allowlist when the index was restored. It may be missing or damaged.
	published, _ := manifest.Read(s.Layout.Site)
	if ok, _ := readOwnJSON(s.lastBuildCopy(), &copied); ok && copied.SiteVersion == published.Marker.Version {
		last, found = copied, true
	}
	last.SiteVersion = published.Marker.Version
	if !found && err == nil {
		last.Decisions, err = decisionsInSite(s.Layout.Site)
	}
	// A damaged file of the site says nothing, and this build mends it.
	inSite, _ := manifest.ReadWithheld(s.Layout.Site)
	maps.DeleteFunc(inSite.Withdrawn, func(id string, _ int) bool { return strings.Contains(id, "*") }) // no whole id
	var listed manifest.Catalog
	if last.Withheld.Withdrawn == nil {
		listed, _ = manifest.ReadCatalog(s.Layout.Site)
	}
	last.Withheld = manifest.Merge(last.Withheld, inSite, listed.Withheld)

	// A listed text that the site does not hold is taken for one that it was redacted of.
	if unknown := last.unknownLabels(); len(unknown) > 0 {
		_, absent := last.newTexts(s)
		for i := range min(len(unknown), len(absent)) {
			last.Labels[absent[i]] = unknown[i]
		}
	}
	return last, err
}

func (s *Settings) lastBuildCopy() string {
	return filepath.Join(s.Layout.State, release.LastBuildName)
}

func decisionsInSite(dir string) ([]string, error) {
	var published catalog.Catalog
	if found, err := readOwnJSON(filepath.Join(dir, manifest.CatalogName), &published); !found {
		return nil, err
	}
	var decisions []string
	for _, run := range published.Runs {
		if run.Withdrawn || slices.ContainsFunc(run.Excluded, func(e catalog.Exclusion) bool { return e.Reason == catalog.Withdrawn }) {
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

// remember returns what is to be remembered of this build, and the files that hold it. files are the site's others.
func remember(s *Settings, found *scanned, result *Result, files []manifest.Entry) (lastBuild, newFiles) {
	next := lastBuild{
		SchemaVersion: catalog.SchemaVersion, GeneratedBy: catalog.GeneratedBy,
		Decisions: s.Config.Decisions(), Config: s.fromWorkspace(s.configPath), Allowlist: s.allowlistInForce(), Warnings: []string{},
	}
	next.Withheld, next.Labels = result.last.withholding(s, found, files)
	for _, f := range result.placedFindings() {
		if !f.IsNotice() && !f.oneTime {
			next.Warnings = append(next.Warnings, f.hash())
		}
	}
	slices.Sort(next.Warnings)
	memory := newFiles{index: []site.Output{{Path: release.LastBuildName, Data: catalog.Encode(next)}}}
	if record := publicRecord(s, found, next.Withheld).Encode(); record != nil {
		memory.site = []site.Output{{Path: manifest.WithheldName, Data: record}}
	}
	return next, memory
}

// had reports whether the last build gave this warning too.
func (last lastBuild) had(f placedFinding) bool {
	_, found := slices.BinarySearch(last.Warnings, f.hash())
	return found
}

func (f placedFinding) hash() string {
	return digest.Of(keyData(f.dir, f.Finding))[:16]
}
