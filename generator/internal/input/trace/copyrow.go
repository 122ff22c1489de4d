package trace

import (
	"bytes"
	"strconv"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/privacy/allowlist"
	"mkcatalog/generator/internal/privacy/secret"
	"mkcatalog/generator/internal/text/number"
)

func (c *copier) copyRow() error {
	if c.withheld != nil {
		return nil
	}
	var err error
	if c.isFinal() {
		*c.buffer = append(append(*c.buffer, c.sheet.table.Verbatim()...), '\n')
	} else {
		*c.buffer, err = c.appendRow(*c.buffer)
	}
	if size := len(*c.buffer); err == nil && size >= flushSize {
		return c.flush(size - size%flushSize)
	}
	return err
}

// isFinal reports whether the row is already as it would be written: only numbers, with no point up to the last whole one.
// Such a row can hold neither a secret nor a formula, and traffic files have little else.
func (c *copier) isFinal() bool {
	t := c.sheet.table
	text := t.Verbatim()
	return c.mirrors && text != nil && number.OnlyNumerals(text) && bytes.IndexByte(text[:t.End(c.lastWhole)], '.') < 0
}

func (c *copier) appendRow(out []byte) ([]byte, error) {
	for i := range c.columns {
		col := &c.columns[i]
		cell := c.sheet.table.Cell(col.Index)
		switch {
		case len(cell) == 0:
		case col.kind == timeCell:
			ns, kind, status := c.sheet.parseTime(col.column, c.sheet.hosts.lookup(c.sheet.cell(c.host)))
			if kind == sharedClock {
				out = strconv.AppendInt(out, ns, 10)
			} else if status != number.Missing {
				return out, ErrUnaligned
			}
		case number.IsDigits(cell), col.kind == realCell && number.OnlyNumerals(cell) && bytes.IndexByte(cell, ',') < 0:
			out = append(out, cell...)
		default:
			out = c.appendCell(out, col, trim(cell))
		}
		out = append(out, separatorAfter(i, len(c.columns)))
	}
	return out, nil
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
			c.withheld = []finding.Finding{finding.FileWithheld.In(c.sheet.binding.File.Name).At(c.sheet.table.Line).With("rule", hit.Rule)}
			return out
		}
		col.clean = append(col.clean[:0], cell...)
	}
	return allowlist.AppendCell(out, cell)
}
