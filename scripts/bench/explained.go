package main

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
)

//go:embed explained.sql
var explainedSQL string

// agreement is a row of explained.sql.
type agreement struct {
	Kind                string
	Compared, Different int
}

// checkExplanations has DuckDB work out every request, worker and port, and compare them with the site's.
func (b *bench) checkExplanations(ctx context.Context, one workspace) error {
	var rows []agreement
	if err := b.query(ctx, one, explainedSQL, &rows); err != nil {
		return err
	}
	return allAgree(rows)
}

func allAgree(rows []agreement) error {
	if len(rows) == 0 {
		return errors.New("DuckDB compared nothing")
	}
	var errs []error
	for _, row := range rows {
		if row.Compared == 0 || row.Different > 0 {
			errs = append(errs, fmt.Errorf("%d of %d %s differ from DuckDB's", row.Different, row.Compared, row.Kind))
		}
	}
	return errors.Join(errs...)
}
