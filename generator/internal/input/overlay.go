package input

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/config"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/null"
)

func (w *Workspace) inheritNetworks(cfg *config.Config) {
	for _, run := range w.Runs {
		for from := w.Run(run.Record.NetworkFrom.V); from != nil; from = w.Run(cfg.Runs[from.Record.RunID].NetworkFrom) {
			run.Record.Network = from.Record.Network // the configuration has no circles
		}
	}
}

// checkOverlays warns of entries under `runs:` that apply to nothing. A typo there would leave a wrong number published.
func (w *Workspace) checkOverlays(cfg *config.Config) {
	unused := func(setting ...string) {
		w.Findings = append(w.Findings, finding.SettingUnused.In(config.FileName).With("setting", strings.Join(setting, ": ")))
	}
	for _, id := range slices.Sorted(maps.Keys(cfg.Runs)) {
		overlay, run := cfg.Runs[id], w.Run(id)
		if overlay.NetworkFrom != "" && w.Run(overlay.NetworkFrom) == nil {
			unused("runs", id, "network_from", overlay.NetworkFrom)
		}
		if run == nil && len(overlay.Cases) == 0 {
			unused("runs", id)
		}
		for _, caseID := range slices.Sorted(maps.Keys(overlay.Cases)) {
			if run == nil || !run.mentions(caseID) {
				unused("runs", id, "cases", caseID)
			}
		}
	}
}

// addVanishedRuns keeps a run whose folder is gone in the catalog, with its withdrawn cases,
// since the web host refuses a version that loses a case without saying why.
func (w *Workspace) addVanishedRuns(src *Source) {
	for _, id := range slices.Sorted(maps.Keys(src.Config.Runs)) {
		skipped := slices.ContainsFunc(w.Skipped, func(s Skip) bool { return s.Name == id && s.Reason != "" })
		if w.Run(id) != nil || skipped || whyUnsafe(id) != "" {
			continue
		}
		run := newRun(src, id)
		run.excludeWithdrawn(nil)
		if len(run.Excluded) > 0 {
			run.Record.Status = catalog.Complete
			w.Runs = append(w.Runs, run)
			slices.SortFunc(w.Runs, func(a, b *Run) int { return strings.Compare(a.Record.RunID, b.Record.RunID) })
		}
	}
}

// applyRulings adds the corrections and waivers that mkcatalog.yaml has for the case or for its whole run.
func (c *Case) applyRulings(f *folder, record *catalog.Case, e *catalog.Evidence) {
	overlay := f.src.Config.RulingsFor(record.RunID, c.ID)
	e.Waivers = map[catalog.CheckID]string{}
	for _, check := range slices.Sorted(maps.Keys(overlay.Waive)) {
		e.Waivers[check] = cmp.Or(f.setting("waive", overlay.Waive[check]).V, finding.Hidden)
	}
	if overlay.Correct == nil {
		return
	}
	correction := &catalog.Correction{
		Reason:   cmp.Or(f.setting("reason", overlay.Correct.Reason).V, finding.Hidden),
		Replaced: map[catalog.MetricID]null.Float{}, ReplacedPlan: map[string]null.Int{},
	}
	record.Correction, e.Corrected = correction, map[catalog.MetricID]null.Float{}
	for name, given := range overlay.Correct.Values {
		var value null.Float
		if given != nil {
			value = null.Of(*given)
		}
		if field := record.Plan.Fields()[name]; field != nil {
			correction.ReplacedPlan[name], *field = *field, null.Int{V: int64(value.V), Valid: value.Valid}
		} else {
			e.Corrected[catalog.MetricID(name)] = value
		}
	}
}
