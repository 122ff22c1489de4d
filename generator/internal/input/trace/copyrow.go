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
			out = append(out, c.rewritten(col, cell)...)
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

// rewritten returns a cell as it is published. Most cells repeat the one above, and are not scanned again.
func (c *copier) rewritten(col *outColumn, cell []byte) []byte {
	if !bytes.Equal(cell, col.lastCell) {
		col.lastCell = append(col.lastCell[:0], cell...)
		col.lastText = c.appendCell(col.lastText[:0], col.kind, bytes.TrimSpace(cell))
	}
	return col.lastText
}

// appendCell writes a number in its plain form and a host as its id. Anything else stays as it is, as text.
func (c *copier) appendCell(out []byte, kind cellKind, cell []byte) []byte {
	switch style := c.sheet.style; kind {
	case hostCell:
		if h := c.sheet.hosts.lookup(cell); h.understood || h.id == "" {
			return c.appendText(out, []byte(h.id))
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
	return c.appendText(out, cell)
}

// appendText withholds the whole copy if the text looks like a secret.
func (c *copier) appendText(out, text []byte) []byte {
	if hit, found := secret.Scan(text); found {
		c.withheld = []finding.Finding{finding.FileWithheld.In(c.sheet.binding.File.Name).At(c.sheet.line()).With("rule", hit.Rule)}
		return out
	}
	return csvcell.Append(out, text)
}
