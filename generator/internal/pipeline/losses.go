package pipeline

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/config"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/privacy/redact"
	"mkcatalog/generator/internal/report"
)

// The functions of this file keep a bad mount, a half-done restore or a save on a full disk from undoing what is published.

// leaving returns the cases of the last build that this one does not publish.
func (r *Result) leaving(found *scanned) []string {
	kept := map[string]bool{}
	for _, c := range casesOf(r.Runs) {
		kept[c.ref()] = c.Excluded == ""
	}
	return slices.DeleteFunc(slices.Clone(found.published), func(ref string) bool { return kept[ref] })
}

// refuseLostCases fails if a published case is neither in the new version nor withdrawn.
func refuseLostCases(s *Settings, found *scanned, result *Result) error {
	var lost int
	var overlay report.PasteBlock
	for _, ref := range result.leaving(found) {
		runID, caseID := catalog.SplitRef(ref)
		if !s.Config.IsWithdrawn(runID, caseID) && found.reads(runID) {
			lost++
			overlay.Add(`{withdrawn: "say why"}`, "", "runs", runID, "cases", caseID)
		}
	}
	if lost == 0 {
		return nil
	}
	return fmt.Errorf("this build would take published cases off the site (%d), so the site stays as it was.\n"+
		"Restore their files, or pass --allow-removals, or withdraw them in %s:\n\n%s", lost, config.FileName, &overlay)
}

// refuseLostMetrics fails if a published case would lose a value together with a file.
func refuseLostMetrics(result *Result) error {
	const mostShown = 5
	var lines []string
	for _, c := range casesOf(result.Runs) {
		if len(c.lost.metrics) > 0 {
			lines = append(lines, fmt.Sprintf("  %s no longer has %s, and would lose %s",
				c.Source.Dir(), finding.Quote(c.lost.files...), strings.Join(c.lost.metrics, ", ")))
		}
	}
	if len(lines) == 0 {
		return nil
	}
	return fmt.Errorf("files have vanished from published cases (%d), so the site stays as it was.\n"+
		"Restore the files, or pass --allow-removals to publish the cases without those values:\n\n%s",
		len(lines), strings.Join(lines[:min(len(lines), mostShown)], "\n"))
}

// loss is the files that a case was published from and no longer has, with the metrics that went with them.
type loss struct{ files, metrics []string }

// findLosses compares a case with its published record. The findings warn of raw results that were edited or deleted,
// which the lab's rules forbid.
func findLosses(published, record *catalog.Case, run *input.Run, listing *input.Listing) (l loss, findings []finding.Finding) {
	if published == nil {
		return l, nil
	}
	changed := manifestChanged(published, record, run)
	if changed {
		findings = append(findings, finding.ManifestChanged.In(vocab.Manifest.Name))
	}
	for _, old := range published.Sources {
		i, gone := slices.IndexFunc(record.Sources, func(f catalog.FileDigest) bool { return f.Name == old.Name }), !listing.MayHave(old.Name)
		if gone {
			l.files = append(l.files, old.Name)
		}
		if i >= 0 && record.Sources[i] != old || i < 0 && gone {
			findings = append(findings, finding.SourceChanged.In(old.Name))
		}
	}
	if changed && !run.HasManifest {
		l.files = append(l.files, vocab.Manifest.Name)
	}
	for _, id := range slices.Sorted(maps.Keys(published.Metrics)) {
		if len(l.files) > 0 && !record.Metrics.Get(id).Valid {
			l.metrics = append(l.metrics, string(id))
		}
	}
	return l, findings
}

// manifestChanged compares what only the manifest says. The manifest has no hash, since it may grow.
// The hosts do not count, which a case's own files may name, nor do values that were added later.
func manifestChanged(published, record *catalog.Case, run *input.Run) bool {
	if !run.HasManifest && published.Network.Label.Valid && !record.Network.Label.Valid {
		return true
	}
	before, now := published.Conditions, record.Conditions
	if redact.Mark.Match(catalog.Encode(before)) { // and so no longer what the manifest said
		return false
	}
	for name, value := range before.Factors {
		if now.Factors[name] != value {
			return true
		}
	}
	software := func(c catalog.Conditions) []string {
		return []string{c.Model.Name.V, c.Model.Revision.V, c.Image.V, c.ScriptSHA256.V, c.Protocol.V}
	}
	// While the manifest is there, a value that is no longer read is no change: another release may read its names otherwise.
	return !slices.EqualFunc(software(before), software(now), func(was, is string) bool { return was == "" || was == is || is == "" && run.HasManifest })
}
