package site

import "github.com/yuin/goldmark/ast"

// frameTable gives a note's table the frame of the site's own, which assets/css/table.css describes.
func frameTable(table ast.Node) {
	markup := func(tag string) ast.Node {
		n := ast.NewString([]byte(tag))
		n.SetCode(true) // written as it is
		return n
	}
	parent := table.Parent()
	parent.InsertBefore(parent, table, markup(`<div class="card table" tabindex="0">`))
	parent.InsertAfter(parent, table, markup("</div>"))
}

// longestUnwrapped is the width of the longest cell that stays on one line.
const longestUnwrapped = 24

// displayWidth counts a Chinese character as two letters.
func displayWidth(text string) int {
	width := 0
	for _, r := range text {
		width++
		if isCJK(r) {
			width++
		}
	}
	return width
}
