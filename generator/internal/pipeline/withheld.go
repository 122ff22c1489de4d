package pipeline

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/config"
	"mkcatalog/generator/internal/digest"
	"mkcatalog/generator/internal/input"
	"mkcatalog/generator/internal/release/manifest"
)

// Withholding is one-way: what one build has withheld, no later build publishes unless someone says that it should.

// refuseUndoing fails if the settings would undo what the last build withheld. more holds further things that they would undo.
func refuseUndoing(s *Settings, found *scanned, last lastBuild, more ...string) error {
	var things []string
	if s.Config.Blank && len(last.Decisions) > 0 {
		things = append(things, fmt.Sprintf("%s is missing or empty, which would undo its %s; to drop all that it said, write {} into it",
			s.configPath, strings.Join(last.Decisions, " and ")))
	}
	if !s.dropsAllSettings(last) {
		for _, ref := range last.Withheld.Withdrawn.InForce() {
			if found.shows(ref) {
				things = append(things, ref+" was withdrawn")
			}
		}
		for _, text := range slices.Sorted(maps.Keys(last.Labels)) {
			if last.Withheld.Redacted.Withholds(last.Labels[text]) && !s.redactor.Holds(text) {
				things = append(things, fmt.Sprintf("%q was redacted", text))
			}
		}
		// The index lacks the texts if it was restored from a backup, or was written by an earlier release.
		if len(last.unknownLabels()) > 0 || len(last.Labels)+len(s.Config.Redact) == 0 && slices.Contains(last.Decisions, config.Redactions) {
			things = append(things, "the site has a redaction whose text neither the index nor redact: holds")
		}
	}
	if things = append(things, more...); len(things) == 0 || s.AllowRepublish {
		return nil
	}
	return fmt.Errorf("this build would undo what an earlier one withheld or decided, so the site stays as it was:\n%s\n"+
		"The last build read %s. Restore that file, or give the --config or --allowlist that was forgotten.\n"+
		"To publish these again on purpose, build with --allow-republish", manifest.Indent(things), cmp.Or(last.Config, config.FileName))
}

// dropsAllSettings reports whether someone has put {} in the place of the last build's configuration.
func (s *Settings) dropsAllSettings(last lastBuild) bool {
	return s.configIsEmptyMap && (s.ConfigFile != "" || last.Config == "" || last.Config == s.fromWorkspace(s.configPath))
}

// widening says how another allowlist than the last build's may publish more. An edit in place is deliberate.
func widening(s *Settings, last lastBuild) []string {
	old, now := last.Allowlist, s.allowlistInForce()
	wider := now.Beyond(old.Rules)
	switch {
	case old.Path == "" && last.OwnAllowlist && now.Path == "": // an earlier release noted no more than that
		return []string{"the workspace's own allowlist is gone"}
	case old.Path == "", old.Path == now.Path, len(wider) == 0, old.FromConfig && s.dropsAllSettings(last):
		return nil
	}
	return []string{fmt.Sprintf("the allowlist was %s, and %s may publish more (%s)",
		old.Path, cmp.Or(now.Path, "the built-in one"), strings.Join(wider[:min(len(wider), 3)], "; "))}
}

// shows reports whether a run, or a case of it, is on its way to the site.
func (s *scanned) shows(ref string) bool {
	runID, caseID, isCase := strings.Cut(ref, "/")
	run := s.Run(runID)
	return run != nil && !run.Record.Withdrawn && (!isCase || slices.ContainsFunc(run.Cases, func(c *input.Case) bool { return c.ID == caseID }))
}

// unknownLabels returns the redactions in force whose texts the index does not have.
func (last lastBuild) unknownLabels() []string {
	known := slices.Collect(maps.Values(last.Labels))
	return slices.DeleteFunc(last.Withheld.Redacted.InForce(), func(label string) bool { return slices.Contains(known, label) })
}

// newTexts returns the listed texts that have no label yet, and of those the ones that the site does not hold.
func (last lastBuild) newTexts(s *Settings) (texts, absent []string) {
	texts = slices.DeleteFunc(slices.Clone(s.Config.Redact), func(text string) bool { return last.Labels[text] != "" })
	if len(texts) == 0 {
		return nil, nil
	}
	found := s.redactor.FoundIn(os.DirFS(s.Layout.Site))
	return texts, slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return found[text] })
}

// withholding returns what is withheld once this build is published, and the labels of the texts.
// It needs all other files of the site, since a new text's label comes from what was published in its place.
func (last lastBuild) withholding(s *Settings, found *scanned, files []manifest.Entry) (manifest.Withheld, map[string]string) {
	w, labels := manifest.Merge(last.Withheld), maps.Clone(last.Labels)
	for _, ref := range w.Withdrawn.InForce() {
		w.Withdrawn.Set(ref, !found.shows(ref))
	}
	for runID, run := range s.Config.Runs {
		if run.Withdrawn != nil {
			w.Withdrawn.Set(runID, true)
		}
		for caseID, c := range run.Cases {
			if c.Withdrawn != nil {
				w.Withdrawn.Set(catalog.Ref(runID, caseID), true)
			}
		}
	}

	texts, absent := last.newTexts(s)
	for _, text := range texts {
		// So the same redaction, made again after a restore, has the same label, and another one has another.
		origin := s.redactor.Footprint(text)
		if origin == nil {
			origin = fmt.Appendf(manifest.Sums(files), "%d", len(labels))
		}
		labels[text] = digest.Of(origin)[:12]
		if slices.Contains(absent, text) {
			w.AbsentFrom[labels[text]] = last.SiteVersion
		}
	}
	inForce := map[string]bool{}
	for text, label := range labels {
		inForce[label] = inForce[label] || s.redactor.Holds(text)
	}
	for _, label := range slices.AppendSeq(w.Redacted.InForce(), maps.Keys(inForce)) {
		w.Redacted.Set(label, inForce[label])
	}
	return w, labels
}
