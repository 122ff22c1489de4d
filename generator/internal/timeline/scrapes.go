package timeline

import (
	"slices"

	"mkcatalog/generator/internal/sample"
)

// startFromZero gives a scraped counter the readings of 0 that it had before it first appeared.
// An engine creates a label set at its first increase, which would otherwise be lost.
// scrapes holds the times at which the counter's endpoint answered, in order.
func (t *track) startFromZero(scrapes []int64) {
	if len(t.rows) == 0 {
		return
	}
	earlier, _ := slices.BinarySearch(scrapes, t.rows[0].End)
	if earlier == 0 {
		return
	}
	var zeros []sample.Row
	for _, when := range slices.Compact([]int64{scrapes[0], scrapes[earlier-1]}) {
		zeros = append(zeros, sample.Row{Interval: sample.Interval{Start: sample.NoTime, End: when}})
	}
	t.rows = append(zeros, t.rows...)
}

// restoreUnchanged puts back the last scrape of each pause. AIPerf leaves out a scrape in which nothing
// changed, so a counter stood still during a pause, and all its growth belongs to the last interval.
func (t *track) restoreUnchanged() {
	rows := make([]sample.Row, 0, len(t.rows))
	for i, row := range t.rows {
		if i > 0 && t.spacing > 0 && row.End-t.rows[i-1].End > t.spacing+t.spacing/2 {
			rows = append(rows, sample.Row{Interval: sample.Interval{Start: sample.NoTime, End: row.End - t.spacing}, Values: t.rows[i-1].Values})
		}
		rows = append(rows, row)
	}
	t.rows = rows
}

// scrapesWithin returns the times in period at which each endpoint answered, in order.
func scrapesWithin(e *sample.Engine, period sample.Interval) map[string][]int64 {
	byURL := map[string][]int64{}
	for url, times := range e.Scrapes {
		slices.Sort(times)
		byURL[url] = slices.DeleteFunc(times, func(t int64) bool { return t < period.Start-day || t > period.End })
	}
	return byURL
}
