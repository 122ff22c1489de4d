package kvpath

import (
	"encoding/base64"
	"html/template"
	"net/url"
	"regexp"
	"slices"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/null"
)

// origin is where a sample's figures come from.
type origin string

const (
	measured     origin = "measured"
	synthetic    origin = "synthetic"
	fromDocument origin = "documented"
	noData       origin = "none"
)

// card presents one kind of sample.
type card struct {
	Kind   sampleKind
	Origin origin
	// Sample is nil where there is no data, and then the fields below are empty.
	Sample  *Sample
	Figures []figure
	// Share is the part of the input that was reused, in percent.
	Share    null.Float
	FileName string
	Download template.URL
	// Folder is the URL of the case's folder, and empty outside the site.
	Folder string
}

// cards returns one card for each kind, from the first sample of that kind that ran between the topology's hosts.
func (t *Topology) cards(o Options) []card {
	cards := collect(sampleKinds, func(kind sampleKind) card {
		if s := first(o.Samples, func(s Sample) bool { return s.kind() == kind && t.fits(&s) }); s != nil {
			return t.card(kind, s, o)
		}
		return card{Kind: kind, Origin: noData}
	})
	if o.Documented {
		dropEmptyRows(cards)
	}
	return cards
}

// dropEmptyRows removes the rows that no card fills: a document states few of the metrics.
func dropEmptyRows(cards []card) {
	stated := map[string]bool{}
	for _, c := range cards {
		for _, f := range c.Figures {
			stated[f.Word] = stated[f.Word] || f.Value != missing
		}
	}
	for i := range cards {
		cards[i].Figures = slices.DeleteFunc(cards[i].Figures, func(f figure) bool { return !stated[f.Word] })
	}
}

var unsafeInName = regexp.MustCompile(`[^\pL\pN_.-]+`)

// plainName makes text fit for a file's name or an element's id.
func plainName(text string) string { return unsafeInName.ReplaceAllString(text, "_") }

func (t *Topology) card(kind sampleKind, s *Sample, o Options) card {
	c := card{Kind: kind, Origin: measured, Sample: s, Figures: t.figures(s), Share: s.Entry.Metrics.Get(catalog.ActualHitPctMin)}
	name := "kv-path-" + string(kind)
	if s.CaseID != "" {
		name += "-" + plainName(s.CaseID)
	}
	switch {
	case o.Documented:
		c.Origin = fromDocument
	case s.Synthetic:
		c.Origin, name = synthetic, name+"-synthetic"
	}
	if o.InSite {
		c.Folder = (&url.URL{Path: s.Entry.Path}).String()
	}
	c.FileName = name + ".json"
	c.Download = template.URL("data:application/json;base64," + base64.StdEncoding.EncodeToString(c.json())) // base64 cannot leave the URL
	return c
}

// json returns the sample's download, which uses the names of case.json.
func (c *card) json() []byte {
	s := c.Sample
	macBytes := s.MACBytes
	if macBytes == nil {
		macBytes = map[string]catalog.MACBytes{}
	}
	return catalog.Encode(struct {
		SchemaVersion int                         `json:"schema_version"`
		Kind          sampleKind                  `json:"kind"`
		Origin        origin                      `json:"origin"`
		Synthetic     bool                        `json:"synthetic"`
		RunID         string                      `json:"run_id"`
		CaseID        null.String                 `json:"case_id"`
		Hosts         catalog.Hosts               `json:"hosts"`
		Network       catalog.Network             `json:"network"`
		Plan          catalog.Plan                `json:"plan"`
		Metrics       catalog.Metrics             `json:"metrics"`
		Doubts        catalog.Doubts              `json:"doubts,omitempty"`
		Corrected     []catalog.MetricID          `json:"corrected,omitempty"`
		MACBytes      map[string]catalog.MACBytes `json:"mac_bytes"`
	}{
		catalog.SchemaVersion, c.Kind, c.Origin, c.Origin == synthetic, s.RunID, null.NonEmpty(s.CaseID),
		s.Hosts, s.Network, s.Entry.Plan, s.Entry.Metrics, s.Entry.Doubts, s.Entry.Corrected, macBytes,
	})
}

// For returns the figures that tell about a stage.
func (c *card) For(stageID string) []figure {
	return slices.DeleteFunc(slices.Clone(c.Figures), func(f figure) bool { return f.stage != stageID })
}
