package site

import (
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/testkit/browsertest"
)

func TestTheTableOfCasesInBrowser(t *testing.T) {
	c := fullCatalog(2)
	c.Runs[0].Conditions.Image = null.Of("vllm:0.11rc1")
	c.Runs[0].Title, c.Runs[0].CreatedAt = null.Of("Nightly 4"), null.Of("2026-10-08T02:00:00+08:00")
	c.Runs[1].Title, c.Runs[1].CreatedAt = null.Of("Nightly 8"), null.Of("2026-10-07T02:00:00+08:00")
	root, browser := writeSite(t, c), browsertest.New(t)
	for name, test := range map[string]func(*testing.T, *browsertest.Page, string){
		"search": testSearch, "shared URL": testSharedURL, "paging": testPagingByKeyboard, "ticks": testTicks,
		"filters in a link": testFiltersInALink, "phone": testOnAPhone,
	} {
		t.Run(name, func(t *testing.T) { test(t, browser.For(t), root+"index.html") })
	}
}

// Each run has four sizes, four concurrencies and four shares.
func testSearch(t *testing.T, page *browsertest.Page, home string) {
	for query, want := range map[string]string{
		"0%": "of 32.", "c1": "of 32.", "C1 ０％ 16k": "of 2.", "10g": "of 64.", "VLL": "of 64.", "1638": "No case", "c1(": "No case",
		"nightly 8": "of 64.", "nightly 32": "No case", "nightly 8 c32": "of 16.",
		"2026-10-08": "of 64.", "2026/10": "of 128.", "10月7日": "of 64.", "2026-10-09": "No case",
	} {
		page.Open(home + "?q=" + url.QueryEscape(query))
		wantText(t, query+": "+texts(page, "#shown")[0], want)
	}
}

func testFiltersInALink(t *testing.T, page *browsertest.Page, home string) {
	page.Open(home + "?factors.mtu=9000&run=gone&size=16K&model=model-a&sort=__proto__&utm_source=mail")
	if notices := texts(page, ".unknown-choice"); len(notices) != 3 {
		t.Errorf("the notices are %q", notices)
	}
	wantText(t, texts(page, "#cases")[0], "“factors.mtu=9000”", "“run=gone”", "of 32.")
	page.WaitFor(`document.querySelector("[name=model]").checkVisibility() && !location.search.includes("gone")`)
	page.Click("#clear")
	choose(page, `[name="setup"]`, browsertest.Eval[string](page, `document.querySelector("[name=setup]").options[2].value`))
	page.Open(browsertest.Eval[string](page, "location.href"))
	wantText(t, texts(page, "#shown")[0], "of 64.")
	wantText(t, texts(page, ".cases tbody tr")[0], "10G")

	page.Open(strings.TrimSuffix(home, "index.html") + "runs/" + fastRun + "/index.html?matrix=33")
	wantText(t, texts(page, "#matrix")[0], "“matrix=33”", "Prefix 100%")
}

func testOnAPhone(_ *testing.T, page *browsertest.Page, home string) {
	page.SetViewport(390, 844)
	defer page.SetViewport(1280, 720)
	page.Open(home + "?prefix=100")
	page.WaitFor(`(({width, right}) => width > 30 && right <= innerWidth)(document.querySelector(".cases tbody td:last-child").getBoundingClientRect())`)
}

const firstRowInView = `(({top, bottom}) => top >= 0 && bottom <= innerHeight)(document.querySelector(".cases tbody tr").getBoundingClientRect())`

func testSharedURL(_ *testing.T, page *browsertest.Page, home string) {
	page.SetViewport(1280, 500)
	page.Open(home + "?size=65536")
	page.WaitFor(firstRowInView)
	page.Open(home + "?utm_source=mail")
	page.WaitFor("scrollY === 0")
}

func testPagingByKeyboard(_ *testing.T, page *browsertest.Page, home string) {
	page.Open(home)
	page.Focus("#next")
	page.Press(kb.Enter)
	page.WaitFor(firstRowInView + ` && location.search === "?page=2" && document.activeElement.contains(document.querySelector(".cases"))`)
}

func testTicks(t *testing.T, page *browsertest.Page, home string) {
	for _, button := range []string{"#untick", "#clear"} {
		page.Open(home)
		page.Click(".cases tbody input")
		page.Click("#next")
		page.Click(".cases tbody input")
		page.Focus("#next")
		page.Press(kb.Tab)
		wantTexts(t, page, ":focus", "Compare ticked (2)")
		page.Click(button)
		page.WaitFor(`!location.search.includes("case=") && !document.querySelector("input:checked")`)
		wantTexts(t, page, "#picked")
	}
}
