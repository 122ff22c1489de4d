package catalog

import (
	"maps"
	"slices"
	"strings"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/lang"
)

// labsReason returns the reasons that the lab gave for a correction or a waiver which is new, or "".
func labsReason(older, newer *Case) string {
	var reasons []string
	now, before := newer.Correction, older.Correction
	if now != nil && (before == nil || before.Reason != now.Reason || !maps.Equal(correctedValues(older), correctedValues(newer))) {
		reasons = append(reasons, now.Reason)
	}
	for _, id := range CheckIDs {
		if reason := newer.Waivers[id]; reason != "" && reason != older.Waivers[id] && !slices.Contains(reasons, reason) {
			reasons = append(reasons, reason)
		}
	}
	return strings.Join(reasons, "; ")
}

func correctedValues(c *Case) map[string]float64 {
	values := map[string]float64{}
	for id := range c.Correction.Replaced {
		values[string(id)] = c.Metrics[id]
	}
	for name, field := range c.Plan.Fields() {
		if _, corrected := c.Correction.ReplacedPlan[name]; corrected {
			values[name] = float64(field.V)
		}
	}
	return values
}

// automaticReason says what led to a revision, and then what became of the values.
func automaticReason(older, newer *Case) []finding.Finding {
	causes := slices.Concat(sourceChanges(older, newer), statementChanges(older, newer))
	if len(causes) == 0 || older.SeriesVersion != newer.SeriesVersion {
		causes = slices.Insert(causes, 0, finding.Finding{Code: finding.Recomputed})
	}
	return append(causes, valueChanges(older, newer)...)
}

func inEnglish(sentences []finding.Finding) string {
	var texts []string
	for _, sentence := range sentences {
		texts = append(texts, sentence.Text(lang.English))
	}
	return strings.Join(texts, " ")
}

func sourceChanges(older, newer *Case) (sentences []finding.Finding) {
	dropped := map[string]string{}
	for _, source := range older.Sources {
		dropped[source.Name] = source.SHA256
	}
	var edited, added []string
	for _, source := range newer.Sources {
		if hash, known := dropped[source.Name]; !known {
			added = append(added, source.Name)
		} else if hash != source.SHA256 {
			edited = append(edited, source.Name)
		}
		delete(dropped, source.Name)
	}
	list := func(code finding.Code, names []string) {
		if len(names) > 0 {
			sentences = append(sentences, finding.Finding{Code: code}.With("files", strings.Join(names, ", ")))
		}
	}
	list(finding.SourcesEdited, edited)
	list(finding.SourcesAdded, added)
	list(finding.SourcesDropped, slices.Sorted(maps.Keys(dropped)))
	return sentences
}

// statementChanges covers what the manifest and mkcatalog.yaml say about a case.
func statementChanges(older, newer *Case) (sentences []finding.Finding) {
	changes := Changes(older, newer)
	changed := func(fields ...string) bool {
		return slices.ContainsFunc(changes, func(change Change) bool {
			top, _, _ := strings.Cut(change.Field, ".")
			return slices.Contains(fields, top)
		})
	}
	for _, cause := range []struct {
		code  finding.Code
		holds bool
	}{
		{finding.RoleRestated, changed("role", "repeat_of", "status")},
		{finding.ConditionsRestated, changed("network", "conditions", "clock_offsets")},
		{finding.PlanRestated, changed("plan", "block_tokens")},
		{finding.CorrectionRemoved, older.Correction != nil && newer.Correction == nil},
		{finding.WaiverRemoved, len(newer.Waivers) < len(older.Waivers)},
	} {
		if cause.holds {
			sentences = append(sentences, finding.Finding{Code: cause.code})
		}
	}
	return sentences
}

// valueChanges counts a value that became null as changed, and one that was null as new.
func valueChanges(older, newer *Case) []finding.Finding {
	counts := map[finding.Code]int{}
	for _, m := range MetricTable {
		switch before, now := older.Metrics.Get(m.ID), newer.Metrics.Get(m.ID); {
		case before.Valid && now != before:
			counts[finding.ValuesChanged]++
		case now.Valid && !before.Valid:
			counts[finding.ValuesAdded]++
		}
		if newer.Doubts.Has(m.ID) && !older.Doubts.Has(m.ID) {
			counts[finding.ValuesDoubted]++
		}
	}
	for _, id := range CheckIDs {
		if newer.Checks[id] == Fail && older.Checks[id] != Fail {
			counts[finding.ChecksFailing]++
		}
	}
	var sentences []finding.Finding
	if counts[finding.ValuesChanged] == 0 {
		sentences = append(sentences, finding.Finding{Code: finding.NoValueChanged})
	}
	for _, code := range []finding.Code{finding.ValuesChanged, finding.ValuesAdded, finding.ValuesDoubted, finding.ChecksFailing} {
		if counts[code] > 0 {
			sentences = append(sentences, finding.Finding{Code: code}.With("count", counts[code]))
		}
	}
	return sentences
}
