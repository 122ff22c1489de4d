package timeline

import (
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/sample"
)

// endpoint is one metrics URL and what it reported.
type endpoint struct {
	address
	// name is fit to publish.
	name   string
	tracks [sample.MetricCount][]*engineTrack
	// hitsFault says what is wrong with the counters of cache hits, or is "".
	hitsFault finding.Code
}

// address is a URL without its scheme, credentials and query. Its fields are empty if it is no URL.
type address struct{ host, hostPort, path string }

func parseAddress(text string) address {
	if !strings.Contains(text, "://") {
		text = "http://" + text
	}
	u, err := url.Parse(strings.TrimSpace(text))
	// A "/", "?" or "#" in a password ends the authority early, and the user's name would pass for the host.
	if err != nil || u.User == nil && strings.Contains(text, "@") {
		return address{}
	}
	return address{strings.ToLower(u.Hostname()), strings.ToLower(u.Host), strings.TrimSuffix(u.Path, "/")}
}

// among reports whether one of the entries, each a URL or host:port, means this address.
func (a address) among(entries []string) bool {
	return a.host != "" && slices.ContainsFunc(entries, func(entry string) bool {
		b := parseAddress(entry)
		return a.hostPort == b.hostPort && (b.path == "" || a.path == b.path)
	})
}

var plainAddress = regexp.MustCompile(`^[\w.:\[\]-]{1,80}$`)

// endpointsOf groups tracks, which are in order of URL.
func endpointsOf(e *sample.Engine, tracks []*engineTrack) []*endpoint {
	var endpoints []*endpoint
	names := nameCounts{}
	for i, p := range tracks {
		if i == 0 || p.url != tracks[i-1].url {
			a := parseAddress(p.url)
			name := a.hostPort
			if !plainAddress.MatchString(name) || private(e, name) {
				name = "endpoint"
			}
			endpoints = append(endpoints, &endpoint{address: a, name: names.unique(name)})
		}
		last := endpoints[len(endpoints)-1]
		last.tracks[p.metric] = append(last.tracks[p.metric], p)
	}
	return endpoints
}

// from returns the tracks of m that count the tokens of one source.
func (e *endpoint) from(m sample.Metric, source string) []*engineTrack {
	return slices.DeleteFunc(slices.Clone(e.tracks[m]), func(p *engineTrack) bool { return p.source != source })
}

// observed returns how long the endpoint's tracks were observed, all added up.
func (e *endpoint) observed() (total float64) {
	for _, tracks := range e.tracks {
		for _, p := range tracks {
			for _, s := range p.steps {
				total += float64(s.Length())
			}
		}
	}
	return total
}

// nameCounts numbers the names that repeat.
type nameCounts map[string]int

func (n nameCounts) unique(name string) string {
	n[name]++
	if n[name] > 1 {
		return fmt.Sprintf("%s #%d", name, n[name])
	}
	return name
}
