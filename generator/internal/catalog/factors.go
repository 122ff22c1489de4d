package catalog

import (
	"encoding/json"
	"errors"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// Factors are the lab's own conditions by name, such as rtt_ms: 5. A value is text as it was written, and never empty.
type Factors map[string]string

// MaxFactors is the most factors that one run may have. Each is a filter on the home page.
const MaxFactors = 32

// factorName leaves out "=" and ";", which [Factors.String] puts between names and values.
var factorName = regexp.MustCompile(`^[\pL\pN_][\pL\pN_. -]{0,63}$`)

// CheckFactorName says what is wrong with a factor's name, without repeating it.
func CheckFactorName(name string) error {
	if !factorName.MatchString(name) {
		return errors.New("a factor's name has 1 to 64 letters, digits, spaces or any of _.-, such as rtt_ms")
	}
	return nil
}

// String returns the factors in the order of their names, as in "mooncake=0.3.9; rtt_ms=5".
func (f Factors) String() string {
	var pairs []string
	for _, name := range slices.Sorted(maps.Keys(f)) {
		pairs = append(pairs, name+"="+strings.ReplaceAll(f[name], ";", ";;")) // so that a value cannot pass for two factors
	}
	return strings.Join(pairs, "; ")
}

// MarshalJSON implements [json.Marshaler]. A run without factors has {}, not null.
func (f Factors) MarshalJSON() ([]byte, error) {
	if f == nil {
		return []byte("{}"), nil
	}
	return json.Marshal(map[string]string(f))
}
