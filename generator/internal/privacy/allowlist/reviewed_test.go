package allowlist

import (
	"crypto/sha256"
	"fmt"
	"testing"
)

func TestAReviewLiftsOnlyTheScanOfThatText(t *testing.T) {
	const svg = `<svg xmlns="http://www.w3.org/2000/svg">`
	for _, c := range []struct {
		name, reviewed, since string
		want                  bool
	}{
		{"NOTES.md", planted, "", true},
		{"a.txt", planted, "", true},
		{"NOTES.md", planted, "\n", false},
		{"a.txt", "a\x00b", "", false},
		{"a.html", planted, "", false},
		{"a.png", planted, "", false},
		{"a.svg", svg + "<script/></svg>", "", false},
		{"a.svg", svg + "<text>" + planted + "</text></svg>", "", false},
	} {
		list := parse(t, fmt.Sprintf("reviewed: [%X]", sha256.Sum256([]byte(c.reviewed))))
		data := []byte(c.reviewed + c.since)
		if refusal := Vet(c.name, data); refusal == nil || list.Overrules(refusal, c.name, data) != c.want {
			t.Errorf("%s %q: the refusal is %v, and should be lifted: %t", c.name, data, refusal, c.want)
		}
	}
}
