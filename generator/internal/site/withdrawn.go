package site

import "mkcatalog/generator/internal/catalog"

// Withdrawal names a case that was published and then withdrawn.
type Withdrawal struct{ RunID, CaseID string }

type withdrawnView struct {
	page
	Withdrawal
}

// Withdrawn returns the pages that take the place of withdrawn cases, so that a link to one does not just break.
func (s *Site) Withdrawn(cases []Withdrawal) ([]Output, error) {
	var files []Output
	for _, c := range cases {
		view := &withdrawnView{s.newPage(catalog.CasePath(c.RunID, c.CaseID)+"index", "case"), c}
		view.Heading = c.CaseID
		pages, err := view.render("withdrawn.html", view)
		if err != nil {
			return nil, err
		}
		files = append(files, pages...)
	}
	return files, nil
}
