package input

import (
	"maps"
	"slices"
	"strings"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/config"
	"mkcatalog/generator/internal/finding"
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
