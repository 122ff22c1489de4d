package catalog

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"mkcatalog/generator/internal/lang"
	"mkcatalog/generator/internal/null"
)

// Factors are the lab's own conditions by name, such as rtt_ms: 5. A value is text as it was written, and never empty.
type Factors map[string]string

// FactorKind is what mkcatalog.yaml says about a factor.
type FactorKind struct {
	Label lang.Text `json:"label,omitzero" yaml:"label"`
	Unit  string    `json:"unit,omitempty" yaml:"unit"`
	// Version says whether the factor belongs to the version or to the setup. Without it, a number belongs to the setup.
	Version *bool `json:"version,omitempty" yaml:"version"`
	// FetchOnly says that the factor cannot change the time to recompute, so a baseline may differ in it.
	FetchOnly *bool `json:"fetch_only,omitempty" yaml:"fetch_only"`
}

// FactorKinds holds the described factors by name.
type FactorKinds map[string]FactorKind

var builtInFactors = FactorKinds{
	"rtt_ms":       {lang.Same("RTT"), "ms", new(false), new(true)},
	"loss_pct":     {lang.Text{EN: "loss", ZH: "丢包率"}, "%", new(false), new(true)},
	"jitter_ms":    {lang.Text{EN: "jitter", ZH: "抖动"}, "ms", new(false), new(true)},
	"request_rate": {lang.Text{EN: "request rate", ZH: "请求速率"}, "/s", new(false), new(false)},
}

// Of returns a factor's description, with the built-in one behind it. Its label is at least its name.
func (k FactorKinds) Of(name string) FactorKind {
	own, builtIn := k[name], builtInFactors[name]
	return FactorKind{
		cmp.Or(own.Label, builtIn.Label, lang.Same(name)), cmp.Or(own.Unit, builtIn.Unit),
		cmp.Or(own.Version, builtIn.Version), cmp.Or(own.FetchOnly, builtIn.FetchOnly),
	}
}

var plainNumber = regexp.MustCompile(`^[+-]?(\d+\.?\d*|\.\d+)([eE][+-]\d\d?)?$`)

// Number returns a value as a number, if it is one. The factor's own unit may follow it, as in "5 ms".
// An exponent needs its sign, since 1234e56 is more likely a commit.
func (k FactorKind) Number(value string) null.Float {
	value = strings.TrimSpace(strings.TrimSuffix(value, k.Unit))
	number, err := strconv.ParseFloat(value, 64)
	if err != nil || !plainNumber.MatchString(value) || math.Abs(number) >= 1<<53 {
		return null.Float{}
	}
	return null.Of(number)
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
