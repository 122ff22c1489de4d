package site

import (
	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/lang"
)

// compareView is the frame of the compare page, which its scripts fill.
type compareView struct {
	page
	Setups []setupRuns
}

// setupRuns is one setup with its runs, the newest first.
type setupRuns struct {
	Name, Conditions lang.Text
	Runs             []versionedRun
}

type versionedRun struct {
	runSummary
	Version lang.Text
}

func (s *Site) comparePage(all *analysis.Conclusions, catalogScripts []string) ([]Output, error) {
	view := &compareView{page: s.newPage("compare", "compare")}
	view.Scripts, view.Charts = catalogScripts, true
	view.Setups = mapped(all.Setups, func(setup *analysis.Setup) setupRuns {
		return setupRuns{view.setupName(setup), view.describe(setup.Conditions), mapped(setup.Runs, func(run *analysis.Run) versionedRun {
			return versionedRun{summarize(run.Record), view.describe(run.Stated.In(catalog.InVersion))}
		})}
	})
	return view.render("compare.html", view)
}
