package site

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"path"
	"slices"
	"strings"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/lang"
	"mkcatalog/generator/internal/privacy/allowlist"
)

// resolver finds what the paths in notes name.
type resolver struct {
	NoteSources
	// articles are by their name without a language, and by the path of their page.
	articles map[string]outline
	pictures map[string][]byte
}

// outline is what a link to an article needs.
type outline struct {
	folder string
	texts  map[string]*document
}

var (
	errUnknown   = errors.New("no published run, case, note or page has that name")
	errWithdrawn = errors.New("it was withdrawn")
	errUnread    = errors.New("it may depend on a run that was not read")
)

const sweepPage = "sweep"

// sitePage returns the name of the page at the top of the site that a path means, or "".
func sitePage(written string) string {
	name, isPage := strings.CutSuffix(withoutLanguage(fromTop(written)), ".html")
	if !isPage || !slices.Contains([]string{"index", "payoff", sweepPage, "history", "compare", "method", "notes"}, name) {
		return ""
	}
	return name
}

// fromTop drops the ../ that an author writes to reach the top of the workspace or of the site.
func fromTop(written string) string { return path.Clean("/" + written)[1:] }

// places returns the paths from the top that a path in the note may mean: beside the note, or as it is written.
func (r *noteResolver) places(written string) []string {
	if path.IsAbs(written) {
		return []string{fromTop(written)}
	}
	return []string{path.Join(path.Dir(r.name), written), fromTop(written)}
}

// subject is a published run, perhaps one of its cases, and the rest of a path that names them.
type subject struct {
	runID string
	*analysis.Case
	file string
}

// findSubject reads "RUN/CASE/FILE", or a start of it, with or without the folder that holds the runs.
// The first place that names something decides, and a mere file of a run counts last.
func (r *resolver) findSubject(places []string) (subject, error) {
	found, err := subject{}, errUnknown
	for _, place := range places {
		if top, rest, _ := strings.Cut(place, "/"); top == "result" || top == "runs" {
			place = rest
		}
		runID, inRun, _ := strings.Cut(place, "/")
		caseID, file, _ := strings.Cut(inRun, "/")
		run := r.Conclusions.Run(runID)
		switch {
		case slices.Contains(r.Unread, runID):
			return subject{}, errUnread
		case run == nil:
			continue
		case run.Record.Withdrawn:
			return subject{}, errWithdrawn
		}
		if at := slices.IndexFunc(run.Record.Excluded, func(e catalog.Exclusion) bool { return e.CaseID == caseID }); at >= 0 {
			if reason := run.Record.Excluded[at].Reason; reason != catalog.Withdrawn {
				return subject{}, fmt.Errorf("the case is excluded (%s)", reason)
			}
			return subject{}, errWithdrawn
		}
		if one := r.Conclusions.Case(catalog.Ref(runID, caseID)); one != nil && one.CaseID == caseID {
			return subject{runID, one, file}, nil
		}
		if err != nil || inRun == "" || withoutLanguage(inRun) == "index.html" {
			found, err = subject{runID: runID, file: inRun}, nil
		}
	}
	return found, err
}

func (r *noteResolver) link(address *url.URL) (siteLink, error) {
	rest, top := queryAndFragment(address), fromTop(address.Path)
	switch page := sitePage(address.Path); {
	case !isRelative(address):
		return siteLink{}, errors.New("an address of another site must be an http or https one")
	case address.Path == "":
		return siteLink{}, errors.New("the note has no such heading")
	case page == "notes" && len(r.articles) == 0:
		return siteLink{}, errUnknown
	case page == sweepPage && address.RawQuery != "":
		_, err := r.chart(address)
		return siteLink{page, true, rest}, err
	case page != "":
		return siteLink{page, true, rest}, nil
	case top == "catalog.csv" || top == "catalog.json" || top == "conclusions.json" || top == kvPathPage && r.KVPath:
		return siteLink{top, false, rest}, nil
	}
	if file, isShown := r.shown[path.Clean(address.Path)]; isShown {
		return file, nil
	}
	places := r.places(address.Path)
	for _, place := range places {
		place = withoutLanguage(place)
		for _, name := range []string{place, place + "/index.html"} {
			if article, found := r.articles[name]; found {
				return article.link(address.Fragment)
			}
		}
	}
	s, err := r.findSubject(places)
	isPage := s.file == "" || withoutLanguage(s.file) == "index.html"
	switch {
	case err != nil:
		return siteLink{}, err
	case s.Case != nil && isPage:
		return siteLink{s.Path + "index", true, rest}, nil
	case s.Case != nil && (s.file == "case.json" || r.Copied(s.Ref(), s.file)):
		return siteLink{Path: s.Path + s.file}, nil
	case s.Case != nil:
		return siteLink{}, errors.New("the case publishes no such file")
	case isPage:
		return siteLink{catalog.RunPath(s.runID) + "index", true, rest}, nil
	case slices.ContainsFunc(r.OfRun[s.runID], func(n Note) bool { return withoutLanguage(n.Name) == withoutLanguage("result/"+s.runID+"/"+s.file) }):
		return siteLink{catalog.RunPath(s.runID) + "index", true, "#notes"}, nil
	}
	return siteLink{}, errUnknown
}

func (o outline) link(fragment string) (siteLink, error) {
	anchor := cmp.Or(o.texts[lang.Chinese].fragment(fragment), o.texts[lang.English].fragment(fragment))
	if anchor == "" && fragment != "" {
		return siteLink{}, errors.New("that note has no such heading")
	}
	return siteLink{o.folder + "index", true, anchor}, nil
}

// picture finds one among a case's published files, or else takes it from beside the note or from under notes/.
func (r *noteResolver) picture(address *url.URL) (siteLink, error) {
	if !isRelative(address) {
		return siteLink{}, errors.New("no picture is fetched from elsewhere")
	}
	places := r.places(address.Path)
	s, err := r.findSubject(places)
	switch {
	case err != nil && !errors.Is(err, errUnknown):
		return siteLink{}, err
	case s.Case != nil && allowlist.IsPicture(s.file) && r.Copied(s.Ref(), s.file):
		return siteLink{Path: s.Path + s.file}, nil
	case s.Case != nil:
		return siteLink{}, errors.New("the case publishes no such picture")
	}

	runID, name := "", places[0]
	if strings.HasPrefix(strings.TrimPrefix(address.Path, "/"), "notes/") {
		name = fromTop(address.Path)
	}
	inRun, isInRun := strings.CutPrefix(name, "result/"+r.runID+"/")
	isBeside := !strings.HasPrefix(name, "result/") && (path.Dir(r.name) == "." || strings.HasPrefix(name, path.Dir(r.name)+"/"))
	switch {
	case isInRun:
		runID, name = r.runID, inRun
	case !isBeside && !strings.HasPrefix(name, "notes/"):
		return siteLink{}, errors.New("it is neither beside the note, nor under notes/, nor a chart of a published case")
	}
	data, whyNot := r.Picture(runID, name)
	if whyNot != "" {
		return siteLink{}, errors.New(whyNot)
	}
	file := "notes/pictures/" + fingerprint(append([]byte(name), data...)) + "/" + path.Base(name)
	r.pictures[file] = data
	return siteLink{Path: file}, nil
}

// number returns a metric of a case as its page shows it, and that page.
func (r *resolver) number(places []string, id string) (markedValue, siteLink, error) {
	metrics := catalog.AllMetrics()
	at := slices.IndexFunc(metrics, func(m catalog.Metric) bool { return string(m.ID) == id })
	s, err := r.findSubject(places)
	_, ofOneCase := catalog.LookupMetric(catalog.MetricID(id))
	switch {
	case at < 0:
		err = fmt.Errorf("there is no metric %s", finding.Quote(id))
	case errors.Is(err, errUnknown) || err == nil && (s.Case == nil || s.file != ""):
		err = errors.New("no published case has that name")
	case err != nil:
	case s.Metrics.Get(metrics[at].ID).Valid:
		return showCase(*s.Case).Value(metrics[at].ID), siteLink{Path: s.Path + "index", IsPage: true}, nil
	case ofOneCase:
		err = errors.New("the case does not record it")
	case len(r.Unread) > 0:
		err = errUnread
	default:
		err = errors.New("it needs a TTFT, and exactly one 0% baseline to set it against")
	}
	return markedValue{}, siteLink{}, err
}

func (r *resolver) chart(address *url.URL) (*sweepEmbed, error) {
	if len(r.Unread) > 0 {
		return nil, errUnread
	}
	query, err := url.ParseQuery(address.RawQuery)
	if err != nil {
		return nil, errors.New("its query cannot be read")
	}
	view, err := embedSweep(r.Conclusions, query)
	return &view, err
}
