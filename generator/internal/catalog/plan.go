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

// SizeLabel returns the lab's name for an input length, one like it such as 8K, or else the number.
func SizeLabel(tokens int64) string {
	for name, n := range namedSizes {
		if n == tokens {
			return name
		}
	}
	if tokens > 0 && tokens%1024 == 0 && tokens < namedSizes["1M"] {
		return strconv.FormatInt(tokens/1024, 10) + "K"
	}
	return strconv.FormatInt(tokens, 10)
}

// ParseSize reads a number of tokens, or one of the lab's names in either letter case. Another runner's 8K might be 8,000.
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

// SplitRef is the inverse of [Ref].
func SplitRef(ref string) (runID, caseID string) {
	runID, caseID, _ = strings.Cut(ref, "/")
	return runID, caseID
}

// Find returns the published case that a "<run_id>/<case_id>" reference means. Both results are nil if there is none.
func (c *Catalog) Find(ref string) (*Run, *Entry) {
	runID, caseID := SplitRef(ref)
	for i := range c.Runs {
		if run := &c.Runs[i]; run.RunID == runID && run.Find(caseID) != nil {
			return run, run.Find(caseID)
		}
	}
	return nil, nil
}

// Find returns a published case, or nil. The id of a failed attempt means its accepted retry.
func (r *Run) Find(caseID string) *Entry {
	var retry *Entry
	key := PlanKey(caseID)
	for i := range r.Cases {
		entry := &r.Cases[i]
		if entry.CaseID == caseID {
			return entry
		}
		if strings.HasPrefix(entry.CaseID, key) && PlanKey(entry.CaseID) == key {
			retry = entry
		}
	}
	return retry
}
