package catalog

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// DefaultBlockTokens is the granularity at which the lab's engine reuses KV.
const DefaultBlockTokens = 4096

// namedSizes are the lab's names for input lengths. Its 1M is 1,024,000 tokens, not 2²⁰.
var namedSizes = map[string]int64{"16K": 16_384, "64K": 65_536, "256K": 262_144, "1M": 1_024_000}

// SizeLabel returns the lab's name for an input length, or else the number.
func SizeLabel(tokens int64) string {
	for name, n := range namedSizes {
		if n == tokens {
			return name
		}
	}
	return strconv.FormatInt(tokens, 10)
}

// ParseSize is the inverse of [SizeLabel], in either letter case.
func ParseSize(text string) (int64, error) {
	if n, ok := namedSizes[strings.ToUpper(text)]; ok {
		return n, nil
	}
	n, err := strconv.ParseInt(text, 10, 32)
	if err != nil || n < 1 {
		return 0, fmt.Errorf("size %q is not 16K, 64K, 256K, 1M or a number of tokens", text)
	}
	return n, nil
}

// ExpectedMatch returns the tokens that a nominal prefix share should match: whole blocks only,
// and for a full prefix all but the last token, which the engine always recomputes.
func ExpectedMatch(inputTokens int64, nominalPct float64, blockTokens int64) int64 {
	if nominalPct >= 100 {
		return inputTokens - 1
	}
	// A share such as 2.8% has no exact float; the nudge keeps a whole block from flooring to one less.
	const nudge = 1e-9
	blocks := math.Floor(float64(inputTokens)*nominalPct/float64(100*blockTokens) + nudge)
	return int64(blocks) * blockTokens
}

var attemptSuffix = regexp.MustCompile(`(_a\d+|[_-](retry|attempt)[_-]?\d*)+$`)

// PlanKey returns what all attempts at one planned case share: the id without its _a002 or _retry1.
func PlanKey(caseID string) string { return attemptSuffix.ReplaceAllString(caseID, "") }

// Ref returns the reference that identifies a case across runs.
func Ref(runID, caseID string) string { return runID + "/" + caseID }

// Find returns the published case that a "<run_id>/<case_id>" reference means.
// A reference to a failed attempt means its accepted retry. Both results are nil if there is none.
func (c *Catalog) Find(ref string) (*Run, *Entry) {
	runID, caseID, _ := strings.Cut(ref, "/")
	for i := range c.Runs {
		run := &c.Runs[i]
		if run.RunID != runID {
			continue
		}
		var retry *Entry
		key := PlanKey(caseID)
		for j := range run.Cases {
			entry := &run.Cases[j]
			if entry.CaseID == caseID {
				return run, entry
			}
			if strings.HasPrefix(entry.CaseID, key) && PlanKey(entry.CaseID) == key {
				retry = entry
			}
		}
		if retry != nil {
			return run, retry
		}
	}
	return nil, nil
}
