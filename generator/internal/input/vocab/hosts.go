package vocab

import (
	"cmp"
	"maps"
	"net"
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/text/number"
)

// Hosts resolves the ways in which files name a machine to the lab's short ids, such as "40".
type Hosts struct {
	Values Values
	// Aliases holds the ids of hosts by the names that the run's files give them, folded.
	Aliases map[string]string
	Parts   Parts
}

// Parts says which host plays which part in the run.
type Parts struct{ Client, Warmup, Benchmark, Master null.String }

var hostsInRunID = regexp.MustCompile(`[_-]([1-9]\d{1,2})(?:_|[_-]?to[_-]?)([1-9]\d{1,2})(?:[_-]|$)`)

// HostsOfRun knows the hosts that a run's id names: in kv_20261020_093000_40_156 the KV travels from 40 to 156.
func HostsOfRun(runID string, values Values) Hosts {
	h := Hosts{Values: values}
	if m := hostsInRunID.FindStringSubmatch(runID); m != nil && looksLikeHostID(m[1]) && looksLikeHostID(m[2]) {
		h.Parts = Parts{Warmup: null.Of(m[1]), Benchmark: null.Of(m[2])}
	}
	return h
}

// looksLikeHostID tells the last part of an address from the number of a port or of a worker.
func looksLikeHostID(text string) bool {
	const mostPorts = 16
	n, err := strconv.Atoi(text)
	return err == nil && n >= mostPorts && n <= 255
}

// WithParts returns h with the parts that are known in parts. The run's id may have given two already.
func (h Hosts) WithParts(parts Parts) Hosts {
	parts.Warmup, parts.Benchmark = parts.Warmup.Or(h.Parts.Warmup), parts.Benchmark.Or(h.Parts.Benchmark)
	h.Parts = parts
	return h
}

// WithHost returns h with one more of the run's hosts. Its hostname may be empty.
func (h Hosts) WithHost(id, hostname string) Hosts {
	aliases := map[string]string{Fold(hostname): id, Fold(id): id}
	delete(aliases, "")
	maps.Copy(aliases, h.Aliases)
	h.Aliases = aliases
	return h
}

// WithNames is WithHost for texts that may be names of the host. An ordinary word, such as "warmup", is none.
func (h Hosts) WithNames(id string, names []string) Hosts {
	for _, name := range names {
		if _, known := h.known(name); !known && (parsePath(name).unknown || Says(name, index)) {
			h = h.WithHost(id, name)
		}
	}
	return h
}

// Named is Resolve where an empty name means no host, whatever the user has mapped an empty cell to.
func (h Hosts) Named(name string) string {
	if name == "" {
		return ""
	}
	id, _ := h.Resolve(name)
	return id
}

// Resolve returns a host's id. A name that is not understood comes back as text that is safe to publish.
func (h Hosts) Resolve(name string) (id string, understood bool) {
	name = strings.TrimSpace(name)
	host, _, _ := net.SplitHostPort(name) // of "200.10.1.40:15238"
	if address, err := url.Parse(name); err == nil && address.Host != "" {
		host = address.Hostname()
	}
	for _, form := range []string{name, cmp.Or(host, name)} {
		if ours, ok := h.Values.Mapped(Host, form); ok {
			return finding.Excerpt(ours), true
		} else if number.IsMissing([]byte(name)) {
			return "", false
		} else if id, ok := h.known(form); ok {
			return id, true
		}
	}
	if id, _ := h.idAmongWords(name); id != "" {
		return id, true
	}
	return finding.Excerpt(name), false
}

// Recognise is Resolve for a text that need not be a host at all. A small number is then none, unless the run has such a host.
func (h Hosts) Recognise(text string) (id string, recognised bool) {
	id, understood := h.Resolve(text)
	_, status := number.Float([]byte(text), number.DecimalComma)
	if text == "" || !understood || status.Usable() && strings.Count(text, ".") < 2 && !h.has(id) && !looksLikeHostID(text) {
		return "", false
	}
	return id, true
}

// InName finds a host in a key or a column's name, such as 40_tx_gbps, and returns the rest of the name.
func (h Hosts) InName(name string) (id, rest string) {
	if id, rest := h.idAmongWords(name); id != "" {
		return id, rest
	}
	if id, ok := h.Recognise(name); ok {
		return id, ""
	}
	for i, c := range name {
		if c != '_' {
			continue
		}
		if id, ok := h.Recognise(name[:i]); ok && !IsNumber(name[:i]) {
			return id, name[i+1:]
		}
		if id, ok := h.Recognise(name[i+1:]); ok && !IsNumber(name[i+1:]) {
			return id, name[:i]
		}
	}
	return "", name
}

// idAmongWords finds the id of one of the run's hosts in a name such as node-40, and returns the other words.
func (h Hosts) idAmongWords(name string) (id, rest string) {
	words := splitWords(name)
	at := slices.IndexFunc(words, func(word string) bool { return len(word) > 1 && IsNumber(word) && h.has(word) })
	if at < 0 {
		return "", name
	}
	id, from := words[at], at
	if at > 0 && (words[at-1] == "h" || Is(words[at-1], "host", "npu")) {
		from--
	}
	if rest = strings.Join(slices.Delete(words, from, at+1), "_"); Says(rest, index) {
		return "", name
	}
	return id, rest
}

// ByPart is InName for a name that calls a host by its part in the run, as source_tx_gbps does.
func (h Hosts) ByPart(name string) (id, rest string) {
	words, p := splitWords(name), h.Parts
	hosts := map[string]null.String{
		"source": p.Warmup, "warmup": p.Warmup, "receiver": p.Benchmark, "target": p.Benchmark, "benchmark": p.Benchmark, "client": p.Client,
	}
	for start := range words {
		for end := min(start+3, len(words)); end > start; end-- {
			if host := hosts[conceptOf(words[start:end])]; host.Valid {
				return host.V, strings.Join(slices.Delete(words, start, end), "_")
			}
		}
	}
	return "", name
}

// has reports whether an id is that of one of the run's hosts.
func (h Hosts) has(id string) bool {
	return h.Aliases[Fold(id)] == id || h.Parts.Client.Is(id) || h.Parts.Warmup.Is(id) || h.Parts.Benchmark.Is(id) || h.Parts.Master.Is(id)
}

func (h Hosts) known(name string) (string, bool) {
	if id, ok := h.Aliases[Fold(name)]; ok {
		return id, true
	}
	if address, err := netip.ParseAddr(name); err == nil && address.Is4() {
		return strconv.Itoa(int(address.As4()[3])), true
	}
	if n, status := number.Int([]byte(name), number.DecimalComma); status == number.OK && n >= 0 {
		return strconv.FormatInt(n, 10), true
	}
	return "", false
}
