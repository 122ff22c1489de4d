package input_test

import (
	"slices"

	"mkcatalog/generator/internal/sample"
)

func drawnTasks(a assessed) []sample.Task { return slices.Collect(a.contents.Recording.Tasks.Drawn()) }
