package bundle

import (
	"strings"
	"testing"
	"testing/fstest"
)

func script(a, b string) (string, error) {
	return Script(fstest.MapFS{"js/a.js": {Data: []byte(a)}, "lib/b.js": {Data: []byte(b)}}, "js/*.js")
}

const importB = "import {\n  b,\n} from \"../lib/b.js\";\n"

func TestAModuleRunsAfterItsImports(t *testing.T) {
	got, err := script(importB+"second(b);", "export const b = first();")
	if first := strings.Index(got, "first("); err != nil || first < 0 || strings.Index(got, "second(") < first {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestWhatWouldRunWronglyIsRefused(t *testing.T) {
	for b, want := range map[string]string{
		"export let b = 1;":                `lib/b.js: cannot bundle "export let b = 1;"`,
		`import * as a from "../js/a.js";`: "cannot bundle",
		`import { a } from "../js/a.js";`:  "js/a.js imports itself through js/a.js, lib/b.js",
		`import { c } from "./absent.js";`: "lib/absent.js",
	} {
		if _, err := script(importB, b); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", b, err, want)
		}
	}
}
