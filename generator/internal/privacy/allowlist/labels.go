package allowlist

import "strconv"

// Labels decides what the text in a case's traces is called in every output: lanes, series, tables and findings.
// A trace is measured even if it may not be published, so its text must not leave by way of the results.
//
// One Labels serves all the traces of one case, from one goroutine. A nil Labels admits everything.
type Labels struct {
	list *List
	// numbers holds, for each column, the number that each withheld text was given.
	numbers map[string]map[string]int
}

// Labels returns the labels for one case.
func (l *List) Labels() *Labels { return &Labels{list: l, numbers: map[string]map[string]int{}} }

// Admits reports whether the text in a column of a case's CSV file may be published.
// The column is given by its published name.
func (l *Labels) Admits(file, column string) bool {
	return l == nil || l.list.File(CaseFolder, file) == Allowed && l.list.Column(column)
}

// Of returns text as it is if its column is admitted, and otherwise "#1", "#2" and so on, in order of appearance.
// The same text has the same number in each file of the case. Call it once for each different text, not for each row.
func (l *Labels) Of(file, column, text string) string {
	if text == "" || l.Admits(file, column) {
		return text
	}
	numbers := l.numbers[column]
	if numbers == nil {
		numbers = map[string]int{}
		l.numbers[column] = numbers
	}
	if numbers[text] == 0 {
		numbers[text] = len(numbers) + 1
	}
	return "#" + strconv.Itoa(numbers[text])
}
