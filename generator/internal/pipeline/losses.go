package pipeline

import (
	"fmt"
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
		runID, caseID, _ := strings.Cut(ref, "/")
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

func findLoss(published, record *catalog.Case, run *input.Run, listing *input.Listing) loss {
	var l loss
	if published == nil {
		return l
	}
	for _, old := range published.Sources {
		if !listing.MayHave(old.Name) {
			l.files = append(l.files, old.Name)
		}
	}
	if !run.HasManifest && manifestChanged(published, record, run) {
		l.files = append(l.files, vocab.Manifest.Name)
	}
	for id := range published.Metrics {
		if len(l.files) > 0 && !record.Metrics.Get(id).Valid {
			l.metrics = append(l.metrics, string(id))
		}
	}
	slices.Sort(l.metrics)
	return l
}

// changedSources warns of raw results that were edited or deleted, which the lab's rules forbid.
func changedSources(published, record *catalog.Case, run *input.Run, listing *input.Listing) []finding.Finding {
	if published == nil {
		return nil
	}
	var findings []finding.Finding
	if manifestChanged(published, record, run) {
		findings = append(findings, finding.ManifestChanged.In(vocab.Manifest.Name))
	}
	for _, old := range published.Sources {
		i := slices.IndexFunc(record.Sources, func(f catalog.FileDigest) bool { return f.Name == old.Name })
		if i >= 0 && record.Sources[i] != old || i < 0 && !listing.MayHave(old.Name) {
			findings = append(findings, finding.SourceChanged.In(old.Name))
		}
	}
	return findings
}

// manifestChanged compares what only the manifest says. The manifest has no hash, since it may grow.
func manifestChanged(published, record *catalog.Case, run *input.Run) bool {
	marked := redact.Mark.Match(catalog.Encode(published.Conditions)) // and so no longer what the manifest said
	return !marked && conditionsChanged(published.Conditions, record.Conditions, !run.HasManifest) ||
		!run.HasManifest && published.Network.Label.Valid && !record.Network.Label.Valid
}

// conditionsChanged ignores the hosts, which a case's own files may name, and values that were added later.
// While the manifest is there, a value that is no longer read is no change: another release may read its names otherwise.
func conditionsChanged(before, now catalog.Conditions, manifestGone bool) bool {
	for name, value := range before.Factors {
		if now.Factors[name] != value {
			return true
		}
	}
	software := func(c catalog.Conditions) []string {
		return []string{c.Model.Name.V, c.Model.Revision.V, c.Image.V, c.ScriptSHA256.V, c.Protocol.V}
	}
	return !slices.EqualFunc(software(before), software(now), func(was, is string) bool { return was == "" || was == is || is == "" && !manifestGone })
}
