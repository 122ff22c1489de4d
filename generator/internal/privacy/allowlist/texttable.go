package allowlist

import (
	"regexp"
	"strings"
)

var ruleRow = regexp.MustCompile(`^[\s>|:+=]*-[\s|:+=-]*$`)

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
		cells := splitRow(line, separator)
		if refusal := scanRow(headings, cells, separator); refusal != nil {
			return refusal.at(i + 1)
		}
		if headings == nil {
			headings = cells
		}
	}
	return nil
}

// separatorOf returns what separates the cells of the table that starts at a line, or "" if none does.
func separatorOf(line, next string) string {
	line = strings.TrimLeft(line, "> \t")
	switch {
	case strings.HasPrefix(line, "|"), strings.Contains(line, "|") && ruleRow.MatchString(next):
		return "|"
	case strings.Contains(line, "\t"):
		return "\t"
	case strings.Contains(line, ",") && !strings.Contains(line, ", ") && strings.Count(line, ",") == strings.Count(next, ","):
		return ","
	}
	return ""
}

func splitRow(line, separator string) []string {
	cells := strings.Split(strings.TrimPrefix(strings.TrimLeft(line, "> "), "|"), separator)
	for i, cell := range cells {
		cells[i] = strings.TrimSpace(cell)
	}
	return cells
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
