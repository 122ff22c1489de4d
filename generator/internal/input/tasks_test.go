package input_test

import (
	"slices"

	"mkcatalog/generator/internal/sample"
)

// drawnTasks leaves out the hash of each row, which follows its spelling.
func drawnTasks(a assessed) []sample.Task {
	tasks := slices.Collect(a.contents.Timeline.Tasks.Drawn())
	for i := range tasks {
		tasks[i].RowHash = 0
	}
	return tasks
}
