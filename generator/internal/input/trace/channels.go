package trace

import (
	"slices"

	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/sample"
)

// form is how a column gives a quantity.
type form int

// The forms, the preferred first.
const (
	asRate form = iota
	// asCounter is a counter's reading at the row's time.
	asCounter
	// asGrowth is what a counter grew by in the row's interval.
	asGrowth
	forms
)

// quantityFields holds each quantity's field in each form.
var quantityFields = [sample.Quantities][forms]*vocab.Field{
	sample.TxBytes:   {vocab.TxGbps, vocab.TxBytes, vocab.TxGrowth},
	sample.RxBytes:   {vocab.RxGbps, vocab.RxBytes, vocab.RxGrowth},
	sample.TxPackets: {vocab.TxPPS, vocab.TxPackets, vocab.TxPacketGrowth},
	sample.RxPackets: {vocab.RxPPS, vocab.RxPackets, vocab.RxPacketGrowth},
}

// channel is the columns that hold one port's traffic. Most files have one channel, whose host and port
// stand in each row. A wide file has one for each host or port that its columns are named after, as 40_tx_gbps is.
type channel struct {
	// host is nil, and port is empty, where the row says which it is.
	host *host
	port string
	// binding has a name for each of the file's columns: empty, or what is left of it without the host and the port.
	binding    *vocab.Binding
	quantities [sample.Quantities]*column
}

// findChannels returns the file's channels, and the form of each quantity in them.
func (s *Sheet) findChannels() ([]*channel, [sample.Quantities]form) {
	plain := &channel{binding: s.binding}
	channels := []*channel{plain}
	if wide := s.wideChannels(); len(wide) > 0 && (!plain.hasQuantities() || !s.column(vocab.Host).Found()) {
		channels = wide
	}
	var chosen [sample.Quantities]form
	for q, fields := range quantityFields {
		found := slices.IndexFunc(fields[:], func(field *vocab.Field) bool {
			return slices.ContainsFunc(channels, func(c *channel) bool { return c.binding.Column(field).Found() })
		})
		chosen[q] = form(max(found, 0))
		field := fields[chosen[q]]
		for _, c := range channels {
			c.quantities[q] = &column{Column: c.binding.Column(field), field: field}
			if c != plain && c.quantities[q].Found() {
				s.binding.Accept(field, c.quantities[q].Column)
			}
		}
	}
	return channels, chosen
}

func (c *channel) hasQuantities() bool {
	return slices.ContainsFunc(quantityFields[:], func(fields [forms]*vocab.Field) bool {
		return slices.ContainsFunc(fields[:], func(field *vocab.Field) bool { return c.binding.Column(field).Found() })
	})
}

func (s *Sheet) wideChannels() []*channel {
	type owner struct{ host, port string }
	var owners []owner
	names := map[owner][]string{}
	for _, i := range s.binding.Unknown {
		var o owner
		rest := s.binding.Names[i]
		if !s.column(vocab.Host).Found() {
			o.host, rest = s.opts.Hosts.InName(rest)
		}
		if !s.column(vocab.Host).Found() && o.host == "" {
			o.host, rest = s.opts.Hosts.ByPart(rest)
		}
		o.port, rest = vocab.PortInName(rest)
		if o == (owner{}) || o.host == "" && !s.column(vocab.Host).Found() {
			continue
		}
		if names[o] == nil {
			owners, names[o] = append(owners, o), make([]string, len(s.binding.Names))
		}
		names[o][i] = rest
	}
	var channels []*channel
	for _, o := range owners {
		c := &channel{port: o.port, binding: s.binding.File.Bind(names[o], s.opts.Names)}
		if o.host != "" {
			c.host = s.newHost(o.host)
		}
		s.inferColumns(c.binding, s.first)
		if c.hasQuantities() {
			channels = append(channels, c)
		}
	}
	return channels
}
