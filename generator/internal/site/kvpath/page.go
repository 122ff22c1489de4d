package kvpath

import (
	"fmt"
	"html/template"
	"slices"
	"strings"

	"mkcatalog/generator/internal/lang"
)

// page is what the templates see.
type page struct {
	*Topology
	*material

	Language string
	InSite   bool
	Words    lang.Words

	Stages []namedStage
	Cards  []card
	// FirstKind is the sample that the page opens with.
	FirstKind sampleKind
	Synthetic bool
	// LeftOut says that samples are not shown because of their hosts, or is empty.
	LeftOut lang.Text
	// Regraded says that evidence was read on other hosts than those drawn, or is empty.
	Regraded lang.Text
	Scenes   []scene

	Grades    []string
	FlowKinds []flowKind
	Segments  []detail
	Details   []detail
	KV        string
	Ends      [2]*host
}

func newPage(o Options, m *material) *page {
	t, regraded := o.Topology.orDefault().regraded(m.words)
	if o.Documented {
		o.Samples = t.documentedSamples()
	}
	p := &page{
		Topology: t, material: m, Language: o.Language, InSite: o.InSite, Words: t.wordsAbout(m.words),
		Stages: t.stages(), Cards: t.cards(o), FirstKind: partialHit, Regraded: regraded,
		Grades: observed.Choices(), FlowKinds: t.flowKinds(), Segments: t.linkDetails(),
		KV: t.Hosts.Source.npuRange() + " → " + t.Hosts.Target.npuRange(), Ends: t.ends(),
	}
	if c := first(p.Cards, func(c card) bool { return c.Kind != zeroHit && c.Sample != nil }); c != nil {
		p.FirstKind = c.Kind
	}
	if routes := t.LeftOut(o.Samples); routes != "" {
		p.LeftOut = p.Words["left_out"].Fill(map[string]string{"routes": routes})
	}
	p.Synthetic = slices.ContainsFunc(p.Cards, func(c card) bool { return c.Origin == synthetic })
	p.Details = slices.Concat(t.deviceDetails(p.Words), p.Segments, t.flowDetails())
	blank := func() *canvas { return &canvas{Topology: t, words: p.Words, plan: t.slotPlan()} }
	p.Scenes = []scene{drawWide(blank(), p.statuses()), drawTall(blank())}
	return p
}

// wordsAbout fills in the names that the page's words leave open.
func (t *Topology) wordsAbout(words lang.Words) lang.Words {
	names := map[string]string{"source": t.Hosts.Source.Name, "target": t.Hosts.Target.Name, "snapshot": t.Snapshot}
	filled := make(lang.Words, len(words))
	for key, word := range words {
		filled[key] = word.Fill(names)
	}
	return filled
}

// Say returns the word whose key is made of these parts.
func (p *page) Say(parts ...any) (template.HTML, error) {
	key := strings.Join(collect(parts, func(part any) string { return fmt.Sprint(part) }), "_")
	word, err := p.Words.Say(key)
	return textHTML(word), err
}

// Marks returns the marks that some figure has, for the legend.
func (p *page) Marks() []string {
	var marks []string
	for _, c := range p.Cards {
		for _, f := range c.Figures {
			marks = append(marks, f.Marks...)
		}
	}
	slices.Sort(marks)
	return slices.Compact(marks)
}

// siteLink leads to a page of the site, in one language.
type siteLink struct{ Lang, URL, Text string }

// SiteLinks returns a link to a folder's index in each language. The site names its default language index.html.
func (p *page) SiteLinks(folder, wordKey string) []siteLink {
	links := []siteLink{{"zh", folder + "index.zh.html", p.Words[wordKey].ZH}, {"en", folder + "index.en.html", p.Words[wordKey].EN}}
	for i := range links {
		if links[i].Lang == p.Language {
			links[i].URL = folder + "index.html"
		}
	}
	return links
}

// status is one line on what KV does in some states.
type status struct {
	When  when
	Class string
	Text  lang.Text
}

func (p *page) statuses() []status {
	var others []string
	for _, s := range p.Stages {
		if s.ID != getStage {
			others = append(others, s.ID)
		}
	}
	statuses := []status{{When: during(strings.Join(others, " ")), Text: p.Words["status_idle"]}}
	for _, c := range p.Cards {
		s := status{When: during(getStage, c.Kind), Text: p.Words["status_no_get"]}
		if c.Kind != zeroHit {
			s.Class, s.Text = "kv", lang.Join(" · ", p.Words["status_kv"], p.amount(&c))
		}
		statuses = append(statuses, s)
	}
	return statuses
}

// amount gives a sample's payload, and says so where that is not a measurement of the workspace.
func (p *page) amount(c *card) lang.Text {
	var payload, caveat lang.Text
	for _, f := range c.Figures {
		if f.Word == "payload" && f.Value != missing {
			payload = lang.Same(f.Value + " " + f.Unit)
			for _, mark := range f.Marks {
				payload = lang.Join(" · ", payload, p.Words[mark])
			}
		}
	}
	if c.Origin != measured {
		caveat = p.Words["origin_"+string(c.Origin)]
	}
	return lang.Join(" · ", payload, caveat)
}

// variant is a stage as described for some samples, or for all if Samples is empty.
type variant struct {
	*description

	Samples string
}

// Variants returns the versions of a stage.
func (s *stage) Variants() []variant {
	if s.NoHit == nil {
		return []variant{{description: &s.description}}
	}
	return []variant{{&s.description, kvMoves.Samples}, {s.NoHit, string(zeroHit)}}
}
