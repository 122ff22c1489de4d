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
	facts.PublicTasks, facts.PublicTraffic = publicTasks(c.copyOf(vocab.Tasks)), publicTraffic(c.copyOf(vocab.Traffic))
	e := redact.Copy(redactor, analysis.Explain(facts))
	e.Requests.Redact = func(row analysis.Request) analysis.Request { return redact.Copy(redactor, row) }
	return e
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

// tableCopy is the published copy of a CSV file. Its Reading is nil if there is none.
type tableCopy struct{ *vocab.Reading }

func (c *fullCase) copyOf(file *vocab.Schema) tableCopy {
	published := slices.Contains(c.contents.Copied, file.Name)
	i := slices.IndexFunc(c.contents.Readings, func(r *vocab.Reading) bool { return r.File == file.Name })
	if !published || i < 0 {
		return tableCopy{}
	}
	return tableCopy{c.contents.Readings[i]}
}

// has reports whether the source has a column for one of the fields, and the copy drops none of those.
func (t tableCopy) has(fields ...*vocab.Field) bool {
	if t.Reading == nil {
		return false
	}
	found := false
	for _, column := range t.Fields {
		if slices.ContainsFunc(fields, func(f *vocab.Field) bool { return slices.Contains(f.Spellings(), column.Ours) }) {
			if slices.Contains(t.Dropped, column.Theirs) {
				return false
			}
			found = true
		}
	}
	return found
}

func publicTasks(t tableCopy) analysis.PublicTasks {
	// Any two of start, end and duration give the third.
	starts, ends, elapsed := t.has(vocab.Start, vocab.Instant), t.has(vocab.End), t.has(vocab.ElapsedMS)
	times := starts && ends || elapsed && (starts || ends)
	return analysis.PublicTasks{
		File: t.Reading != nil, RequestID: t.has(vocab.RequestID), Operation: t.has(vocab.Operation),
		Host: t.has(vocab.Host), Worker: t.has(vocab.Worker), Bytes: t.has(vocab.Bytes), MatchedTokens: t.has(vocab.MatchedTokens),
		Times: times, Durations: times || elapsed,
	}
}

func publicTraffic(t tableCopy) analysis.PublicTraffic {
	return analysis.PublicTraffic{
		File: t.Reading != nil, Host: t.has(vocab.Host), NPU: t.has(vocab.Port),
		Tx: t.has(vocab.TxGbps, vocab.TxBytes), Rx: t.has(vocab.RxGbps, vocab.RxBytes),
	}
}
