package pipeline

import (
	"slices"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/privacy/redact"
)

// explain works out where a case's time went. It tells no more of a request, a worker or a port than the published traces do.
func explain(c *fullCase, redactor *redact.Redactor) *analysis.Explanation {
	facts := c.facts
	copied, has := c.publishedFields(vocab.Tasks)
	// Any two of start, end and duration give the third.
	starts, ends, elapsed := has(vocab.Start, vocab.Instant), has(vocab.End), has(vocab.ElapsedMS)
	times := starts && ends || elapsed && (starts || ends)
	facts.PublicTasks = analysis.PublicTasks{
		File: copied, RequestID: has(vocab.RequestID), Operation: has(vocab.Operation),
		Host: has(vocab.Host), Worker: has(vocab.Worker), Bytes: has(vocab.Bytes), MatchedTokens: has(vocab.MatchedTokens),
		Times: times, Durations: times || elapsed,
	}
	copied, has = c.publishedFields(vocab.Traffic)
	facts.PublicTraffic = analysis.PublicTraffic{
		File: copied, Host: has(vocab.Host), NPU: has(vocab.Port), Tx: has(vocab.TxGbps, vocab.TxBytes), Rx: has(vocab.RxGbps, vocab.RxBytes),
	}
	e := redact.Copy(redactor, analysis.Explain(facts))
	e.Requests.Redact = func(row analysis.Request) analysis.Request { return redact.Copy(redactor, row) }
	return e
}

// publishedFields reports whether a CSV file has a published copy.
// has reports whether the source has a column for one of the fields, and the copy drops none of those.
func (c *fullCase) publishedFields(file *vocab.Schema) (copied bool, has func(fields ...*vocab.Field) bool) {
	i := slices.IndexFunc(c.contents.Readings, func(r *vocab.Reading) bool { return r.File == file.Name })
	if i < 0 || !slices.Contains(c.contents.Copied, file.Name) {
		return false, func(...*vocab.Field) bool { return false }
	}
	reading := c.contents.Readings[i]
	return true, func(fields ...*vocab.Field) (found bool) {
		for _, column := range reading.Fields {
			if slices.ContainsFunc(fields, func(f *vocab.Field) bool { return slices.Contains(f.Spellings(), column.Ours) }) {
				if slices.Contains(reading.Dropped, column.Theirs) {
					return false
				}
				found = true
			}
		}
		return found
	}
}

// stageRequests stages requests.csv. It may have a million rows, so it is never held whole.
func (p *publisher) stageRequests(c *fullCase, e *analysis.Explanation) error {
	if e.Requests.Len() == 0 {
		return nil
	}
	w, err := p.draft.Site().Create(c.history.siteFolder + requestsFile)
	if err != nil {
		return err
	}
	defer w.Discard()
	if err := e.Requests.WriteCSV(w); err != nil {
		return err
	}
	file, err := w.Finish()
	c.files.Site = append(c.files.Site, file)
	return err
}
