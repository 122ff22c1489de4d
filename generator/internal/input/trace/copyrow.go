package trace

import (
	"bytes"
	"strconv"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/privacy/secret"
	"mkcatalog/generator/internal/sample"
	"mkcatalog/generator/internal/text/csvcell"
	"mkcatalog/generator/internal/text/number"
)

func (c *copier) copyRow() error {
	if c.withheld != nil {
		return nil
	}
	line, err := c.appendRow(c.out.AvailableBuffer())
	if err != nil || c.withheld != nil {
		return err
	}
	_, err = c.out.Write(line)
	return err
}

func (c *copier) appendRow(out []byte) ([]byte, error) {
	for i := range c.columns {
		col := &c.columns[i]
		cell := c.sheet.row.Cells[col.Index]
		switch {
		case len(cell) == 0:
		case col.kind == timeCell:
			ns, kind, status := c.sheet.parseTime(col.column, c.sheet.hosts.lookup(c.sheet.cell(c.host)))
			if kind == sample.AlignedClock {
				out = strconv.AppendInt(out, ns, 10)
			} else if status != number.Missing {
				return out, ErrUnaligned
			}
		case col.isFinal(cell):
			out = append(out, cell...)
		default:
			out = c.appendCell(out, col, bytes.TrimSpace(cell))
		}
		out = append(out, separatorAfter(i, len(c.columns)))
	}
	return out, nil
}

// isFinal reports whether a cell is a number in the form that the copy gives it. It can be neither a secret nor a formula.
func (col *outColumn) isFinal(cell []byte) bool {
	const longestInteger = 19
	if col.kind == realCell {
		return number.IsDigitsAndPoints(cell)
	}
	return len(cell) <= longestInteger && number.IsDigits(cell)
}

// appendCell writes a number in its plain form and a host as its id. Anything else stays as it is, as text.
func (c *copier) appendCell(out []byte, col *outColumn, cell []byte) []byte {
	switch style := c.sheet.style; col.kind {
	case hostCell:
		if h := c.sheet.hosts.lookup(cell); h.understood || h.id == "" {
			return c.appendText(out, col, []byte(h.id))
		}
	case integerCell:
		if v, status := number.Int(cell, style); status.Usable() {
			return strconv.AppendInt(out, v, 10)
		} else if status == number.Missing {
			return out
		}
	case realCell, otherCell:
		if text, status := number.Tidy(cell, style); status == number.OK {
			return append(out, text...)
		} else if status == number.Missing {
			return out
		}
	}
	return c.appendText(out, col, cell)
}

func (c *copier) appendText(out []byte, col *outColumn, cell []byte) []byte {
	if string(cell) != string(col.clean) {
		if hit, found := secret.Scan(cell); found {
			c.withheld = []finding.Finding{finding.FileWithheld.In(c.sheet.binding.File.Name).At(c.sheet.row.Line).With("rule", hit.Rule)}
			return out
		}
		col.clean = append(col.clean[:0], cell...)
	}
	return csvcell.Append(out, cell)
}
