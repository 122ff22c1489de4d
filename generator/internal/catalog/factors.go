package catalog

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"regexp"
	"slices"
	"strings"

	"mkcatalog/generator/internal/lang"
)

// Factors are the lab's own conditions by name, such as rtt_ms: 5. A value is text as it was written, and never empty.
type Factors map[string]string

// FactorKind is what mkcatalog.yaml says about a factor.
type FactorKind struct {
	Label lang.Text `yaml:"label"`
	Unit  string    `yaml:"unit"`
	// Version says whether the factor belongs to the version or to the setup. Without it, a number belongs to the setup.
	Version *bool `yaml:"version"`
	// FetchOnly says that the factor cannot change the time to recompute, so a baseline may differ in it.
	FetchOnly *bool `yaml:"fetch_only"`
}

// FactorKinds holds the described factors by name.
type FactorKinds map[string]FactorKind

var builtInFactors = FactorKinds{
	"rtt_ms":    {Label: lang.Same("RTT"), Unit: "ms", FetchOnly: new(true)},
	"loss_pct":  {Label: lang.Text{EN: "loss", ZH: "丢包率"}, Unit: "%", FetchOnly: new(true)},
	"jitter_ms": {Label: lang.Text{EN: "jitter", ZH: "抖动"}, Unit: "ms", FetchOnly: new(true)},
}

// Of returns a factor's description, with the built-in one behind it. Its label is at least its name.
func (k FactorKinds) Of(name string) FactorKind {
	own, builtIn := k[name], builtInFactors[name]
	return FactorKind{
		Label: cmp.Or(own.Label, builtIn.Label, lang.Same(name)), Unit: cmp.Or(own.Unit, builtIn.Unit),
		Version: own.Version, FetchOnly: cmp.Or(own.FetchOnly, builtIn.FetchOnly),
	}
}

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
