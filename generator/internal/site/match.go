package site

import (
	"strconv"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/null"
)

// maxDrawnBlocks is where the lines between blocks would merge.
const maxDrawnBlocks = 256

// matchView explains how a nominal prefix share became the matched tokens.
type matchView struct {
	// Bars is empty where the input length is unknown.
	Bars []matchBar
	// BlockWidth is one block's share of the bar in percent, or empty where blocks are too thin to draw.
	BlockWidth string
	// Why is the locale key of the explanation, or empty where there is none to give.
	Why                     string
	Block, Blocks, Expected string
	// Plain says that both bars are full or both are empty, as planned, so that the page can fold them.
	Plain bool
}

type matchBar struct {
	Code string
	// Width is the share that every request reached, and MaxWidth that some did, in percent.
	Width, MaxWidth string
	Note            string
	markedValue
}

func newMatchView(c *catalog.Case) matchView {
	n := c.Plan.InputTokens
	if n.V <= 0 {
		return matchView{}
	}
	share, least, most := c.Metrics.Get(catalog.NominalHitPct), c.Metrics.Get(catalog.MatchedTokensMin), c.Metrics.Get(catalog.MatchedTokensMax)
	nominal := null.Float{V: float64(int64(float64(n.V) * share.V / 100)), Valid: share.Valid}
	view := matchView{Bars: []matchBar{
		newMatchBar(c, "nominal", nominal, nominal, catalog.NominalHitPct),
		newMatchBar(c, "matched", least, most, catalog.MatchedTokensMin, catalog.MatchedTokensMax),
	}}
	if c.BlockTokens <= 0 {
		return view
	}
	view.Block = count(null.Of(c.BlockTokens))
	if n.V/c.BlockTokens <= maxDrawnBlocks {
		view.BlockWidth = barWidth(float64(c.BlockTokens), n)
	}
	if share.Valid {
		view.Bars[0].Note = plain(share.V) + "%"
	}
	expected := c.ExpectedTokens()
	if !expected.Valid {
		return view
	}
	view.Expected, view.Blocks = count(expected), count(null.Of(expected.V/c.BlockTokens))
	switch {
	case expected != c.NominalTokens():
		view.Why = "match.why_planned"
	case share.V >= 100 && n.V%c.BlockTokens > 1 && n.V > c.BlockTokens:
		view.Why, view.Blocks = "match.why_full_or_blocks", count(null.Of(n.V-n.V%c.BlockTokens))
	case share.V >= 100:
		view.Why = "match.why_full"
	case share.V == 0:
		view.Why = "match.why_zero"
	default:
		view.Why = "match.why_blocks"
	}
	asPlanned := least.Is(float64(expected.V)) && most == least
	view.Plain = asPlanned && (share.Is(0) || share.Is(100)) && expected == c.NominalTokens() && len(c.Doubts) == 0 && c.Correction == nil
	return view
}

func newMatchBar(c *catalog.Case, code string, least, most null.Float, from ...catalog.MetricID) matchBar {
	n := c.Plan.InputTokens
	bar := matchBar{Code: code, Width: barWidth(least.V, n), MaxWidth: barWidth(most.V, n)}
	bar.markedValue = markedValue{Text: missing, Doubts: doubtsOf(c.Doubts, from...), Corrected: anyCorrected(c, from...)}
	if !least.Valid && !most.Valid {
		return bar
	}
	bar.Text = span(least, most, exact) + " / " + count(n)
	bar.Note = span(least, most, func(tokens float64) string {
		if tokens == float64(n.V-1) {
			return "N−1"
		}
		return percent(tokens/float64(n.V)*100) + "%"
	})
	return bar
}

// span shows a range, or one value where both ends agree.
func span(least, most null.Float, format func(float64) string) string {
	end := func(v null.Float) string {
		if !v.Valid {
			return missing
		}
		return format(v.V)
	}
	if least == most {
		return end(least)
	}
	return end(least) + " – " + end(most)
}

func barWidth(tokens float64, n null.Int) string {
	return strconv.FormatFloat(min(max(tokens/float64(n.V), 0), 1)*100, 'f', 4, 64)
}
