package site

import (
	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
)

// cellLabels is a case's place in the matrix, ready to show.
type cellLabels struct{ Size, Concurrency, Share string }

func labelsOf(e catalog.Entry) cellLabels {
	cell := analysis.CellOf(e)
	labels := cellLabels{sizeLabel(cell.Size), count(cell.Concurrency), missing}
	if cell.Prefix.Valid {
		labels.Share = plain(cell.Prefix.V) + "%"
	}
	return labels
}

// Any reports whether there is anything to show.
func (l cellLabels) Any() bool { return l != cellLabels{missing, missing, missing} }

// Cell returns the three labels as one, such as "16K / 8 / 100%".
func (l cellLabels) Cell() string { return l.Size + " / " + l.Concurrency + " / " + l.Share }

// caseLink leads to a case's page.
type caseLink struct {
	// Folder is the escaped path from the site's root.
	Folder string
	// Name includes the run's id where that is not the page's.
	Name string
	// Failed holds the checks that the case failed. The template "failed" marks them.
	Failed []catalog.CheckID
}

func linkTo(c analysis.Case) caseLink { return caseLink{escapePath(c.Path), c.Ref(), c.FailedChecks} }
