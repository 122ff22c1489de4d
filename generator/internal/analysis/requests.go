package analysis

import (
	"bufio"
	"io"
	"iter"
	"strconv"
	"strings"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/sample"
	"mkcatalog/generator/internal/text/csvcell"
)

// Request is a row of requests.csv.
type Request struct {
	ID string
	// Lookups and Gets span those tasks, in nanoseconds on the timeline's axis.
	Lookups, Gets null.Value[sample.Interval]
	// FirstToken and Waits are on the same axis, though they may lie past its end. A wait without busy time is none.
	FirstToken                                    null.Int
	Waits                                         [2]sample.Wait
	StartS, LookupS, TransferS, OtherGetsS, TTFTS null.Float
	GetCount, Bytes, MatchedTokens                null.Int
	LastWorker                                    null.String
	Failed                                        bool
}

// Requests is a case's requests. There may be a million, so each is worked out only when it is asked for.
type Requests struct {
	facts Facts
	// Redact, if set, gives each row the form in which it is published.
	Redact func(Request) Request
}

// Len returns the number of requests. It is 0 unless the trace and its request ids are published.
func (r Requests) Len() int {
	if r.facts.Breakdown == nil || !r.facts.PublicTasks.RequestID {
		return 0
	}
	return r.facts.Breakdown.RequestCount()
}

// Doubts returns the case's doubts. One on a mean holds for each request's value too.
func (r Requests) Doubts() catalog.Doubts {
	if r.Len() == 0 {
		return nil
	}
	return r.facts.Record.Doubts
}

// All yields the requests in order of start, each with its index.
func (r Requests) All() iter.Seq2[int, Request] {
	return func(yield func(int, Request) bool) {
		if r.Len() == 0 {
			return
		}
		i := 0
		for traced := range r.facts.Breakdown.Requests() {
			row := r.request(traced)
			if r.Redact != nil {
				row = r.Redact(row)
			}
			if !yield(i, row) {
				return
			}
			i++
		}
	}
}

func (r Requests) request(traced sample.Request) Request {
	public := r.facts.PublicTasks
	row := Request{
		ID:            traced.ID,
		TTFTS:         traced.TTFT,
		GetCount:      onlyIf(public.Operation, null.Of(int64(traced.GetCount))),
		Bytes:         onlyIf(public.Bytes, traced.Bytes),
		MatchedTokens: onlyIf(public.MatchedTokens, traced.MatchedTokens),
		LastWorker:    onlyIf(public.Worker && public.Times, null.NonEmpty(traced.LastWorker.V.Name)),
		Failed:        traced.FailedGets > 0,
	}
	if !public.Times {
		return row
	}
	row.LookupS, row.TransferS = seconds(traced.LookupNS), seconds(traced.TransferNS)
	row.Lookups, row.Gets = r.onAxis(traced.Lookups), r.onAxis(traced.Gets)
	row.OtherGetsS = seconds(otherGets(r.facts.Record.Plan, traced))
	whole := r.onAxis(traced.Lookups.Hull(traced.Gets))
	if !whole.Valid || !row.LookupS.Valid || !row.TransferS.Valid {
		return row
	}
	origin := r.facts.Timeline.Origin
	row.StartS = null.Of(sample.Seconds(whole.V.Start))
	row.FirstToken = onlyIf(traced.FirstToken.Valid, null.Of(traced.FirstToken.V-origin))
	for i, wait := range traced.Waits {
		if wait.BusyNS > 0 && row.OtherGetsS.V > 0 {
			row.Waits[i] = sample.Wait{Interval: wait.Since(origin), BusyNS: wait.BusyNS}
		}
	}
	return row
}

// Slowest is the request that took longest.
type Slowest struct {
	// Row is its place in requests.csv and in the waterfall, from 1.
	Row int    `json:"-"`
	ID  string `json:"request_id"`
	// TTFTS is null unless every request has one. They are then compared by UntilLastGetS.
	TTFTS         null.Float `json:"ttft_s"`
	UntilLastGetS null.Float `json:"until_last_get_s"`
}

// slowest returns nil for fewer than two requests, or where some lack both figures.
func (r Requests) slowest() *Slowest {
	var byTTFT, byGets Slowest
	allTTFTs, allTimes := true, true
	for i, row := range r.All() {
		s := Slowest{Row: i + 1, ID: row.ID, TTFTS: row.TTFTS}
		if row.StartS.Valid && row.Gets.Valid {
			start := min(row.Gets.V.Start, row.Lookups.Or(row.Gets).V.Start)
			s.UntilLastGetS = null.Of(sample.Seconds(row.Gets.V.End - start))
		}
		allTTFTs, allTimes = allTTFTs && row.TTFTS.Valid, allTimes && row.StartS.Valid
		if s.TTFTS.V > byTTFT.TTFTS.V {
			byTTFT = s
		}
		if s.UntilLastGetS.V > byGets.UntilLastGetS.V {
			byGets = s
		}
	}
	switch {
	case r.Len() < 2:
	case allTTFTs:
		return &byTTFT
	case allTimes && byGets.UntilLastGetS.Valid:
		byGets.TTFTS = null.Float{}
		return &byGets
	}
	return nil
}

// onAxis counts an interval from the timeline's origin. It is null if the timeline does not hold it.
func (r Requests) onAxis(v sample.Interval) null.Value[sample.Interval] {
	g := r.facts.Timeline.Grid
	axis := sample.Interval{Start: g.Origin, End: g.Origin + int64(g.Buckets)*g.Step}
	return onlyIf(g.Buckets > 0 && axis.Holds(v.Start) && axis.Holds(v.End), null.Of(v.Since(g.Origin)))
}

func seconds(ns null.Int) null.Float { return onlyIf(ns.Valid, null.Of(sample.Seconds(ns.V))) }

// WriteCSV writes requests.csv. Its byte order mark makes Excel read it as UTF-8.
func (r Requests) WriteCSV(w io.Writer) error {
	text := func(s string) string { return string(csvcell.Append(nil, []byte(s))) }
	out := bufio.NewWriter(w) // it keeps its first error for Flush
	_, _ = out.WriteString("\uFEFFrequest_id,start_s,lookup_s,transfer_s,get_count,bytes,matched_tokens,last_worker,ttft_s,other_gets_s\n")
	for _, row := range r.All() {
		cells := []string{
			text(row.ID), cell(row.StartS), cell(row.LookupS), cell(row.TransferS), cell(row.GetCount), cell(row.Bytes),
			cell(row.MatchedTokens), text(row.LastWorker.V), cell(row.TTFTS), cell(row.OtherGetsS),
		}
		_, _ = out.WriteString(strings.Join(cells, ",") + "\n")
	}
	return out.Flush()
}

func cell[T int64 | float64](v null.Value[T]) string {
	if !v.Valid {
		return ""
	}
	return strconv.FormatFloat(float64(v.V), 'f', -1, 64)
}
