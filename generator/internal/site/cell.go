package site

import (
	"cmp"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/null"
)

// cell is a case's place in the matrix: what must be equal for two cases to be compared.
type cell struct {
	size, concurrency null.Int
	share             null.Float
}

func cellOf(e catalog.Entry) cell {
	return cell{e.Plan.InputTokens, e.Plan.Concurrency, e.Metrics.Get(catalog.NominalHitPct)}
}

// known reports whether the cell is fully recorded. Two unknowns are never taken for equal.
func (c cell) known() bool { return c.size.Valid && c.concurrency.Valid && c.share.Valid }

func (c cell) compare(other cell) int {
	return cmp.Or(
		cmp.Compare(c.size.V, other.size.V),
		cmp.Compare(c.concurrency.V, other.concurrency.V),
		cmp.Compare(c.share.V, other.share.V),
	)
}

type cellLabels struct{ Size, Concurrency, Share string }

func (c cell) labels() cellLabels {
	labels := cellLabels{sizeLabel(c.size), count(c.concurrency), missing}
	if c.share.Valid {
		labels.Share = plain(c.share.V) + "%"
	}
	return labels
}

// Any reports whether there is anything to show.
func (l cellLabels) Any() bool { return l != cellLabels{missing, missing, missing} }
