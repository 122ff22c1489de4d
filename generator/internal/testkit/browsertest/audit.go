package browsertest

import (
	"os"
	"path/filepath"

	"mkcatalog/generator/internal/testkit/labtest"
)

// axePath is where `npm ci` puts axe-core, from the root of the repository.
const axePath = "node_modules/axe-core/axe.min.js"

// runAxe leaves preloading off, because it would fetch style sheets against the page's CSP.
const runAxe = `axe.run(document, {preload: false, resultTypes: ["violations"]}).then((result) => result.violations
	.filter((rule) => rule.impact === "serious" || rule.impact === "critical")
	.flatMap((rule) => rule.nodes.slice(0, 5).map((node) => rule.id + " at " + node.target + ": " + node.failureSummary)))`

// Audit fails the test on each serious or critical accessibility finding of axe-core. It needs JavaScript on.
// Without axe-core it skips the rest of the test, so call it last or in a subtest.
func (p *Page) Audit() {
	p.tb.Helper()
	if !Eval[bool](p, `"axe" in window`) {
		p.Exec(p.axeSource())
	}
	for _, violation := range Eval[[]string](p, runAxe) {
		p.tb.Errorf("accessibility: %s", violation)
	}
}

// axeSource looks upwards from the package under test, as Node would.
func (p *Page) axeSource() string {
	p.tb.Helper()
	dir, err := os.Getwd()
	for ; err == nil && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if source, err := os.ReadFile(filepath.Join(dir, axePath)); err == nil {
			return string(source)
		}
	}
	labtest.Lacks(p.tb, axePath+" is missing: run `npm ci` at the root of the repository")
	return ""
}
