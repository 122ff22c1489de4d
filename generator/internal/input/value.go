package input

import (
	"bytes"
	"math"
	"strings"

	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/finding"
	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/privacy/secret"
	"mkcatalog/generator/internal/text/jsondoc"
	"mkcatalog/generator/internal/text/number"
)

// value is a JSON value together with the name it stood under.
type value struct {
	*jsondoc.Value
	column vocab.Column
	field  *vocab.Field
	owner  *object
}

func (v value) name() string { return v.owner.binding.Names[v.column.Index] }

func (v value) file() string { return v.owner.binding.File.Name }

// quiet returns the value as one that is only tried out, so that nothing is reported if it cannot be read.
func (v value) quiet() value {
	v.column.Inferred = true
	return v
}

// finding returns a finding at the value's place. A case's entry in a run's file has no line, because
// the lines move as the file grows, and the case's record must not change with them.
func (v value) finding(code finding.Code) finding.Finding {
	f := code.In(v.file()).With("field", v.field.Name)
	if file := v.owner.binding.File; file != vocab.PlanEntry && file != vocab.SuiteRecord {
		f.Line = v.Line()
	}
	return f
}

// report logs a finding about a value that stands under a field's own name.
func (v value) report(code finding.Code, format string, args ...any) {
	if !v.column.Inferred {
		v.owner.folder.add(v.finding(code).With("count", 1).Found(format, args...))
	}
}

// refuse reports that the value is not what its field needs.
func (v value) refuse(expected string) {
	found := "a list or an object"
	if v.IsScalar() {
		found = finding.Quote(v.Text())
	}
	v.report(finding.ValueUnreadable, "%s is %s; expected %s", finding.Quote(v.name()), found, expected)
}

func (v value) isListOfObjects() bool {
	for item := range v.Items() {
		return v.Is(jsondoc.Array) && item.Is(jsondoc.Object)
	}
	return false
}

// decimal returns a number in its field's unit, and how far rounding may have moved it.
// A text may end in its unit, as "80%" and netem's "5ms" do.
func (v value) decimal() (n, rounding float64, status number.Status) {
	digits := v.digits()
	if bare, inPercent := bytes.CutSuffix(digits, []byte("%")); inPercent && strings.Contains(v.field.Name, "_pct") {
		digits, v.column = bare, vocab.Column{}
	} else if strings.HasSuffix(v.column.As, "_ms") {
		digits = bytes.TrimSuffix(digits, []byte("ms"))
	}
	written, status := number.Float(digits, number.DecimalPoint)
	if n = v.column.ToFieldUnit(written); written != 0 {
		rounding = number.Rounding(digits) * (n / written)
	}
	return n, rounding, status
}

// float returns a finite number in its field's unit.
func (v value) float() null.Float {
	n, _, status := v.decimal()
	return null.Float{V: n, Valid: status.Usable()}
}

// str returns a JSON string that says something. Like text, it must not be published as it is.
func (v value) str() null.String {
	if !v.Is(jsondoc.String) {
		return null.String{}
	}
	return null.NonEmpty(v.word())
}

// texts returns a scalar, or the first scalars of a list.
func (v value) texts() []string {
	if v.IsScalar() {
		return []string{v.Text()}
	}
	var texts []string
	for item := range v.Items() {
		if !item.IsScalar() || len(texts) == maxNames {
			break
		}
		texts = append(texts, item.Text())
	}
	return texts
}

// text returns a scalar as text that has not been scanned, and so must not be published.
func (v value) text() string {
	if v.Value != nil && !v.IsScalar() {
		v.refuse("text")
	}
	return strings.TrimSpace(v.Text())
}

// word is text, where false and the words for null mean nothing too.
func (v value) word() string {
	if text := v.text(); !v.Is(jsondoc.Bool) && !number.IsMissing([]byte(text)) {
		return text
	}
	return ""
}

// public returns a scalar as text that may be published.
func (v value) public() null.String {
	text := v.word()
	if text == "" || v.column.Inferred && !v.str().Valid {
		return null.String{}
	}
	return v.owner.folder.vet(text, v.finding(finding.FieldWithheld))
}

// vet returns text that may be published, or else logs the finding.
func (f *folder) vet(text string, withheld finding.Finding) null.String {
	const maxBytes = 2000 // longer than any title or reason; such a text is a dump or a prompt
	hit, found := secret.ScanString(text)
	if !found && len(text) > maxBytes {
		hit.Rule, found = "too-long", true
	}
	if found {
		f.add(withheld.With("rule", hit.Rule))
		return null.String{}
	}
	return null.NonEmpty(strings.ToValidUTF8(text, "\ufffd"))
}

// flag returns a verdict written as true or false, 1 or 0, or a word such as "passed".
func (v value) flag() null.Bool {
	if v.Value == nil {
		return null.Bool{}
	}
	meaning := v.owner.folder.src.Config.Values.Meaning(vocab.Status, v.Text())
	n, status := number.Int([]byte(v.Text()), number.DecimalPoint)
	switch {
	case status == number.OK && (n == 0 || n == 1): // whatever those codes are mapped to as a status
		return null.Of(n == 1)
	case meaning != "" && v.IsScalar():
		return null.Of(meaning == vocab.OK)
	case !v.IsScalar():
		v.refuse("true or false")
	case status != number.Missing && !v.column.Inferred:
		v.reportWord(finding.WordUnknown)
	}
	return null.Bool{}
}

func (v value) reportWord(code finding.Code) {
	f := v.finding(code).With("count", 1).Found("found %s", finding.Quote(v.Text()))
	f.Paste = []finding.Mapping{vocab.WordMapping(vocab.Status, v.Text())}
	v.owner.folder.add(f)
}

// usable logs a number that could not be read exactly, and says whether it has a value all the same.
func (v value) usable(status number.Status) bool {
	if v.Value != nil && !v.IsScalar() {
		v.refuse("a number")
	} else if status != number.OK && status != number.Missing {
		v.report(vocab.NumberCode(status), "%s", vocab.ExplainNumber(v.Text(), status))
	}
	return status.Usable()
}

func (v value) digits() []byte { return []byte(v.Text()) }

// count returns a whole number that cannot be negative.
func (v value) count() null.Int {
	n, status := number.Int(v.digits(), number.DecimalPoint)
	tokens, err := catalog.ParseSize(v.Text())
	switch {
	case status == number.Rounded && v.Is(jsondoc.Number): // no spreadsheet writes JSON: 1e12 is just short
		n, status = int64(min(v.float().V, math.MaxInt64/2)), number.OK
	case v.field == vocab.InputTokens && status == number.Invalid && err == nil: // the lab's 16K and 1M
		n, status = tokens, number.OK
	case v.field == vocab.RemainingKeys && v.Is(jsondoc.Array): // the keys themselves
		return null.Of(int64(v.Len(math.MaxInt)))
	}
	if status.Usable() && !catalog.Count.Holds(float64(n)) {
		status = number.Invalid
	}
	if !v.usable(status) {
		return null.Int{}
	}
	return null.Of(n)
}

// nanoseconds returns a clock offset or its bound. An average of several probes may have a fraction.
func (v value) nanoseconds() null.Nanos {
	const tenYears = 10 * 365 * 86400e9
	n, _, status := v.decimal()
	if n = math.Round(n); math.Abs(n) > tenYears {
		status = number.Invalid
	}
	if !v.usable(status) {
		return null.Nanos{}
	}
	return null.Of(null.NS(n))
}

// reading returns a metric's value in the metric's own unit.
func (v value) reading(unit catalog.Unit) (catalog.Reading, bool) {
	if v.Value == nil {
		return catalog.Reading{}, false
	} else if unit.Whole() {
		n := v.count()
		return catalog.Reading{Value: float64(n.V), File: v.file()}, n.Valid
	}
	n, rounding, status := v.decimal()
	if !unit.Holds(n) {
		status = number.Invalid
	}
	return catalog.Reading{Value: n, Rounding: rounding, File: v.file()}, v.usable(status)
}

// number is reading, without the rounding.
func (v value) number(unit catalog.Unit) null.Float {
	r, ok := v.reading(unit)
	return null.Float{V: r.Value, Valid: ok}
}
