package demo

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
)

// stagesPNG draws a bar for each request, standing in for a chart that the lab's runner would plot.
// The run's notes explain its colours.
func (t *simulatedCase) stagesPNG() []byte {
	const width, margin, rowHeight, barHeight = 960, 20, 12, 8
	var (
		paper     = color.RGBA{0xff, 0xff, 0xff, 0xff}
		rule      = color.RGBA{0xee, 0xf0, 0xf3, 0xff}
		waiting   = color.RGBA{0xc4, 0xca, 0xd3, 0xff}
		fetching  = color.RGBA{0x2f, 0x6f, 0xd0, 0xff}
		computing = color.RGBA{0xe8, 0x8a, 0x2a, 0xff}
	)
	height := 2*margin + rowHeight*len(t.sent)
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	fill := func(r image.Rectangle, c color.Color) {
		draw.Draw(picture, r, image.NewUniform(c), image.Point{}, draw.Src)
	}
	x := func(at float64) int { return margin + int(at/t.end*(width-2*margin)) }

	fill(picture.Bounds(), paper)
	for second := 0.0; second < t.end; second++ {
		fill(image.Rect(x(second), margin/2, x(second)+1, height-margin/2), rule)
	}
	for i, q := range t.sent {
		top := margin + i*rowHeight
		bar := func(from, to float64, c color.Color) { fill(image.Rect(x(from), top, x(to), top+barHeight), c) }
		bar(q.issued, q.computing, waiting)
		bar(q.flowing, q.fetched, fetching)
		bar(q.computing, q.finished, computing)
	}

	var out bytes.Buffer
	must(png.Encode(&out, picture))
	return out.Bytes()
}
