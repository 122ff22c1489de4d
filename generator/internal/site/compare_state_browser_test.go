package site

import (
	"testing"

	"mkcatalog/generator/internal/testkit/browsertest"
)

func TestCompareKeepsItsStateInBrowser(t *testing.T) {
	root, page := writeSite(t, fullCatalog(2)), browsertest.New(t)
	const chosen = "#columns thead a"
	waitForCases := func(count string) {
		page.WaitFor(`document.querySelectorAll("` + chosen + `").length === ` + count + ` && document.querySelector("#columns").checkVisibility()`)
	}

	page.Open(root + "compare.html?case=" + fastRun + "/16384_c1_f0")
	choose(page, "#add-case", fastRun+"/65536_c1_f0")
	page.Click("#add")
	waitForCases("2")
	choose(page, "#add-run", slowRun)
	page.Exec(`addEventListener("unload", () => {}); setTimeout(() => location.assign("index.html"), 50)`) // The listener keeps the page out of the cache.
	page.WaitFor(`document.querySelector("#filters")`)
	page.Exec("setTimeout(() => history.back(), 50)")
	waitForCases("2")
	page.WaitFor(`document.readyState === "complete"`)
	if offered := browsertest.Eval[[]string](page, `["add-run", "add-case"].map((id) => document.getElementById(id).value.split("/")[0])`); offered[0] != offered[1] {
		t.Errorf("after Back, the list shows %s and Add takes from %s", offered[0], offered[1])
	}

	page.Click("#mode-runs")
	page.Open(browsertest.Eval[string](page, "location.href"))
	page.WaitFor(`document.querySelector("#pairs")`)
	page.Click("#mode-cases")
	waitForCases("2")

	page.Exec(`navigator.clipboard.writeText = async (text) => { window.copied = text; }`)
	page.Click(`#columns ~ .copy [data-format="markdown"]`)
	page.WaitFor("window.copied")
	refuseText(t, browsertest.Eval[string](page, "window.copied"), "Remove")

	page.Click("#columns thead button")
	page.WaitFor(`document.activeElement.id === "add-case"`)
}
