package timeline

import (
	"slices"

	"mkcatalog/generator/internal/sample"
)

// startFromZero gives a scraped counter the readings of 0 that it had before it first appeared.
// An engine creates a label set at its first increase, which would otherwise be lost.
// scrapes holds the times at which the counter's endpoint answered, in order.
func (t *track) startFromZero(scrapes []int64) {
	if t.rows == 0 {
		return
	}
	earlier, _ := slices.BinarySearch(scrapes, t.time(0).End)
	if earlier == 0 {
		return
	}
	var rows sample.Rows
	for _, when := range slices.Compact([]int64{scrapes[0], scrapes[earlier-1]}) {
		rows.Append(sample.Interval{Start: sample.NoTime, End: when}, 0)
	}
	for i := range t.rows {
		rows.Append(*t.time(i), t.value(i, 0))
	}
	t.Rows, t.rows = rows, rows.Count()
}

// restoreUnchanged puts back the last scrape of each pause. AIPerf leaves out a scrape in which nothing
// changed, so a counter stood still during a pause, and all its growth belongs to the last interval.
func (t *track) restoreUnchanged() {
	var rows sample.Rows
	for i := range t.rows {
		now := t.time(i).End
		if i > 0 && t.spacing > 0 && now-t.time(i-1).End > t.spacing+t.spacing/2 {
			rows.Append(sample.Interval{Start: sample.NoTime, End: now - t.spacing}, t.value(i-1, 0))
		}
		rows.Append(*t.time(i), t.value(i, 0))
	}
	t.Rows, t.rows = rows, rows.Count()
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
