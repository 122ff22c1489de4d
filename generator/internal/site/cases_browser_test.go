package site

import (
	"net/url"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/testkit/browsertest"
)

func TestTheTableOfCasesInBrowser(t *testing.T) {
	c := fullCatalog(2)
	c.Runs[0].Conditions.Image = null.Of("vllm:0.11rc1")
	root, browser := writeSite(t, c), browsertest.New(t)
	for name, test := range map[string]func(*testing.T, *browsertest.Page, string){
		"search": testSearch, "shared URL": testSharedURL, "paging": testPagingByKeyboard, "ticks": testTicks,
	} {
		t.Run(name, func(t *testing.T) { test(t, browser.For(t), root+"index.html") })
	}
}

// Each run has four sizes, four concurrencies and four shares.
func testSearch(t *testing.T, page *browsertest.Page, home string) {
	for query, want := range map[string]string{
		"0%": "of 32.", "c1": "of 32.", "C1 ０％ 16k": "of 2.", "10g": "of 64.", "VLL": "of 64.", "1638": "No case", "c1(": "No case",
	} {
		page.Open(home + "?q=" + url.QueryEscape(query))
		wantText(t, query+": "+texts(page, "#shown")[0], want)
	}
}

const firstRowInView = `(({top, bottom}) => top >= 0 && bottom <= innerHeight)(document.querySelector(".cases tbody tr").getBoundingClientRect())`

func testSharedURL(_ *testing.T, page *browsertest.Page, home string) {
	page.SetViewport(1280, 500)
	page.Open(home + "?size=65536")
	page.WaitFor(firstRowInView)
	page.Open(home + "?metric=get_active_gbps")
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
