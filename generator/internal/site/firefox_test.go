package site_test

import (
	"path/filepath"
	"testing"

	"mkcatalog/generator/internal/testkit/browsertest"
)

func TestEveryKindOfPageInFirefox(t *testing.T) {
	firefox := browsertest.NewFirefox(t)
	for name, address := range everyKindOfPage(t) {
		t.Run(name, func(t *testing.T) {
			firefox.Check(t, address, isComplete)
		})
	}
	t.Run("KV path", func(t *testing.T) {
		address := fileURL(filepath.Dir(demoSite(t)), "v1/kv-path.html") + "#item=device-pe1"
		const isDrawn = `[...document.querySelectorAll(".ribbon")].some((arrow) => arrow.getBoundingClientRect().width > 0)`
		firefox.Check(t, address, `document.querySelector("#device-pe1.open") && `+isDrawn)
	})
}
