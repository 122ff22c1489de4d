package plan

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/null"
)

// ErrInvalid marks an error in the values of a [Request].
var ErrInvalid = errors.New("invalid plan")

// Request is what the user says of a new run. It has the fields of generator.RunPlan, which describes them.
type Request struct {
	Title                            string
	Network, ConditionSource         string
	Sender, Receiver, Client, Master string
	Model, ModelRevision             string
	Image, Protocol                  string
	Script                           string
	Matrix                           []string
	Requests, OutputTokens           int64
	Role                             string
	RepeatOf                         string
	Factors                          []string
}

// Defaults holds the lab's usual values.
var Defaults = Request{Sender: "40", Receiver: "156", Master: "40", Client: "248", Protocol: "ascend", OutputTokens: 1, Role: catalog.Main}

var hostID = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9.-]{0,62}$`)

// Check returns an error that lists all that is wrong with the request's values.
func (r Request) Check() error {
	var errs []error
	require := func(ok bool, format string, args ...any) {
		if !ok {
			errs = append(errs, fmt.Errorf(format, args...))
		}
	}
	for _, text := range [][2]string{
		{"title", r.Title}, {"network", r.Network}, {"condition source", r.ConditionSource},
		{"model", r.Model}, {"model revision", r.ModelRevision}, {"image", r.Image}, {"protocol", r.Protocol},
	} {
		require(text[1] != "", "the %s is empty, and the manifest must record it", text[0])
	}
	for _, host := range []string{r.Sender, r.Receiver, r.Client, r.Master} {
		require(hostID.MatchString(host), "host %q is not a short name such as 156", host)
	}
	require(r.Role == catalog.Main || r.Role == catalog.Control, "role %q is not main or control", r.Role)
	require(r.Requests >= 0 && r.OutputTokens > 0, "requests and output tokens must be positive")
	require(len(r.Matrix) > 0 || r.RepeatOf != "", "the matrix is empty")
	for _, text := range r.Matrix {
		_, err := parseEntry(text)
		errs = append(errs, err)
	}
	_, err := parseFactors(r.Factors)
	errs = append(errs, err)
	if err := errors.Join(errs...); err != nil {
		return fmt.Errorf("%w: %w", ErrInvalid, err)
	}
	return nil
}

// Entries returns the cases of a request's matrix. The request must have passed [Request.Check].
func (r Request) Entries() []Entry {
	var entries []Entry
	for _, text := range r.Matrix {
		e, _ := parseEntry(text)
		e.Requests, e.OutputTokens, e.Role = cmp.Or(e.Requests, r.Requests, e.Concurrency), r.OutputTokens, r.Role
		entries = append(entries, e)
	}
	return entries
}

// parseFactors reads a list of NAME=VALUE.
func parseFactors(texts []string) (catalog.Factors, error) {
	if len(texts) > catalog.MaxFactors {
		return nil, fmt.Errorf("a run has at most %d factors", catalog.MaxFactors)
	}
	factors := catalog.Factors{}
	for _, text := range texts {
		name, value, _ := strings.Cut(text, "=")
		name, value = strings.TrimSpace(name), strings.TrimSpace(value)
		if value == "" {
			return nil, fmt.Errorf("factor %q is not NAME=VALUE, such as rtt_ms=5", text)
		}
		if err := catalog.CheckFactorName(name); err != nil {
			return nil, fmt.Errorf("factor %q: %w", name, err)
		}
		if values := numberList(value); values != nil {
			return nil, fmt.Errorf("factor %q lists several values, but a run has one. Plan a run for each:\n\n"+
				"  for value in %s; do mkcatalog init ... --factor \"%s=$value\"; done", text, strings.Join(values, " "), name)
		}
		if factors[name] != "" {
			return nil, fmt.Errorf("factor %s is given twice", name)
		}
		factors[name] = value
	}
	return factors, nil
}

// numberList returns the numbers of a value such as "0,1,5" or "0 1 5", and nil for any other value.
func numberList(value string) []string {
	parts := strings.FieldsFunc(value, func(r rune) bool { return strings.ContainsRune(",;，、 ", r) })
	if len(parts) < 2 || slices.ContainsFunc(parts, func(part string) bool { return !(catalog.FactorKind{Unit: "ms"}).Number(part).Valid }) {
		return nil
	}
	return parts
}

// Manifest returns the run's manifest, without its id, its time and its cases.
func (r Request) Manifest(scriptSHA256 string) Manifest {
	factors, _ := parseFactors(r.Factors) // Check has refused any mistake
	return Manifest{
		SchemaVersion: SchemaVersion, Title: r.Title, Role: r.Role,
		Network: catalog.Network{Label: null.Of(r.Network), Source: null.Of(r.ConditionSource)},
		Conditions: catalog.Conditions{
			Hosts: catalog.Hosts{Client: null.Of(r.Client), Warmup: null.Of(r.Sender), Benchmark: null.Of(r.Receiver), Master: null.Of(r.Master)},
			Model: catalog.Model{Name: null.Of(r.Model), Revision: null.Of(r.ModelRevision)},
			Image: null.Of(r.Image), ScriptSHA256: null.Of(scriptSHA256), Protocol: null.Of(r.Protocol), Factors: factors,
		},
		ClockOffsets: map[string]catalog.ClockOffset{r.Client: {}, r.Sender: {}, r.Receiver: {}, r.Master: {}},
	}
}
