package site

// compareView is the frame of the compare page, which its scripts fill.
type compareView struct {
	page
	Runs []runSummary
}

func (s *Site) comparePage(runs []runSummary, catalogScripts []string) ([]Output, error) {
	view := &compareView{s.newPage("compare", "compare"), runs}
	view.Scripts, view.Charts = catalogScripts, true
	return view.render("compare.html", view)
}
