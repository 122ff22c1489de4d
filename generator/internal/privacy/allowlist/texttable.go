package allowlist

import (
	"regexp"
	"slices"
	"strings"

	"github.com/rivo/uniseg"
)

var ruleRow = regexp.MustCompile(`^[\s>|:+]*[-=\x{2500}-\x{257F}][\s|:+=\x{2500}-\x{257F}-]*$`)

// scanTables scans each cell of a Markdown or pasted table under its heading, and beside its left neighbour.
func scanTables(lines []string) *Refusal {
	var headings []string
	separator := ""
	for i, line := range lines {
		if ruleRow.MatchString(line) {
			continue
		}
		if separator == "" || !strings.Contains(line, separator) {
			headings, separator = nil, separatorOf(line, lines[min(i+1, len(lines)-1)])
		}
		if separator == "" {
			continue
		}
		cells := strings.Split(strings.TrimPrefix(strings.TrimLeft(line, "> "), "|"), separator)
		for n, cell := range cells {
			cells[n] = strings.TrimSpace(cell)
		}
		if refusal := scanRow(headings, cells, separator); refusal != nil {
			return refusal.at(i + 1)
		}
		if headings == nil {
			headings = cells
		}
	}
	return scanAlignedColumns(lines)
}

// separatorOf returns what separates the cells of the table that starts at a line, or "" if none does.
func separatorOf(line, next string) string {
	line = strings.TrimLeft(line, "> \t")
	switch {
	case strings.HasPrefix(line, "|"), strings.Contains(line, "|") && ruleRow.MatchString(next):
		return "|"
	case strings.Contains(line, "│"):
		return "│"
	case strings.Contains(line, "\t"):
		return "\t"
	case strings.Contains(line, ",") && !strings.Contains(line, ", ") && strings.Count(line, ",") == strings.Count(next, ","):
		return ","
	}
	return ""
}

// maxHeadingBytes keeps a long heading from being scanned again for every row.
const maxHeadingBytes = 100

func scanRow(headings, cells []string, separator string) *Refusal {
	// Beside a heading stands another heading, unless it looks like a secret by itself.
	between := ": "
	if headings == nil || separator == "," {
		between = " "
	}
	for i, cell := range cells {
		if i < len(headings) && len(headings[i]) <= maxHeadingBytes {
			if refusal := scan(headings[i] + ": " + cell); refusal != nil {
				return refusal
			}
		}
		if i > 0 {
			if refusal := scan(cells[i-1] + between + cell); refusal != nil {
				return refusal
			}
		}
	}
	return nil
}

// alignedCell matches a cell of a table whose columns are lined up with spaces, as commands print them.
var alignedCell = regexp.MustCompile(`\S+(?: \S+)*`)

// scanAlignedColumns scans each cell of such a table under its heading.
// A row may have empty cells, so its heading is the one above it, unless the row is full.
func scanAlignedColumns(lines []string) *Refusal {
	var headings []placedCell
	for i, line := range lines {
		if strings.TrimSpace(line) != "" && ruleRow.MatchString(line) {
			continue
		}
		cells := placeCells(line)
		if len(cells) < 2 || len(cells) > maxAlignedColumns {
			headings = nil
			continue
		}
		if refusal := scanUnderHeadings(headings, cells); refusal != nil {
			return refusal.at(i + 1)
		}
		if headings == nil {
			headings = cells
		}
	}
	return nil
}

func scanUnderHeadings(headings, cells []placedCell) *Refusal {
	for h, heading := range headings {
		c := h
		if len(cells) != len(headings) {
			c = slices.IndexFunc(cells, func(cell placedCell) bool { return cell.column == heading.column })
		}
		if c < 0 || len(heading.text) > maxHeadingBytes || strings.ContainsAny(heading.text, ":=") {
			continue
		}
		between := ": "
		if h == 0 { // The first column may be a list of names, so its cell must look like a secret by itself.
			between = " "
		}
		if refusal := scan(heading.text + between + cells[c].text); refusal != nil {
			return refusal
		}
	}
	return nil
}

// maxAlignedColumns is more than a terminal holds. It keeps the scan of a row quick.
const maxAlignedColumns = 64

// placedCell is a cell with the column of the screen at which it starts.
type placedCell struct {
	text   string
	column int
}

func placeCells(line string) []placedCell {
	var cells []placedCell
	column, measured := 0, 0
	for _, span := range alignedCell.FindAllStringIndex(line, maxAlignedColumns+1) {
		column += uniseg.StringWidth(line[measured:span[0]])
		cells, measured = append(cells, placedCell{line[span[0]:span[1]], column}), span[0]
	}
	return cells
}
