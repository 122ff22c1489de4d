package manifest

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"

	"mkcatalog/generator/internal/release/survey"
)

// WithheldName is the file in which a site says what the lab has withheld. A site that withholds nothing has none.
const WithheldName = "withheld.json"

// Withheld is the record by which the lab and the web host keep withholding one-way.
type Withheld struct {
	// Withdrawn is by "<run_id>" or "<run_id>/<case_id>". In an id that holds a redacted text, * stands for that.
	Withdrawn Turns `json:"withdrawn"`
	// Redacted is by a label for each text. The label is not made from the text.
	Redacted Turns `json:"redacted"`
	// AbsentFrom gives, for a label, the version before its redaction, if that did not hold the text anyway.
	AbsentFrom map[string]string `json:"absent_from"`
}

// Turns counts how often the lab has turned on each thing: 1 is withheld, 2 published again on purpose, 3 withheld again.
// Of two records, the greater count is the later word, whatever backup either was restored from.
type Turns map[string]int

// Set counts a turn, unless the thing stands that way already.
func (t Turns) Set(key string, withheld bool) {
	if t.Withholds(key) != withheld {
		t[key]++
	}
}

// Withholds reports whether the last turn withheld the thing.
func (t Turns) Withholds(key string) bool { return t[key]%2 == 1 }

// InForce returns what is withheld now, sorted.
func (t Turns) InForce() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(t)), func(key string) bool { return !t.Withholds(key) })
}

// Merge returns the latest word of the records on each thing.
func Merge(records ...Withheld) Withheld {
	all := Withheld{Turns{}, Turns{}, map[string]string{}}
	for _, w := range records {
		for ref, n := range w.Withdrawn {
			all.Withdrawn[ref] = max(all.Withdrawn[ref], n)
		}
		for label, n := range w.Redacted {
			all.Redacted[label] = max(all.Redacted[label], n)
		}
		maps.Copy(all.AbsentFrom, w.AbsentFrom)
	}
	return all
}

// Encode returns the record as it is published, or nil if it is empty.
func (w Withheld) Encode() []byte {
	if len(w.Withdrawn)+len(w.Redacted) == 0 {
		return nil
	}
	data, _ := json.MarshalIndent(struct { // It holds only strings and integers.
		SchemaVersion int    `json:"schema_version"`
		GeneratedBy   string `json:"generated_by"`
		Withheld
	}{SchemaVersion, GeneratedBy, w}, "", " ")
	return append(data, '\n')
}

// ReadWithheld reads the record of the site in dir. A site from an earlier release has only that of its [Catalog].
func ReadWithheld(dir string) (w Withheld, err error) {
	data, err := survey.ReadFile(filepath.Join(dir, WithheldName))
	if errors.Is(err, fs.ErrNotExist) {
		return w, nil
	} else if err != nil {
		return w, err
	}
	if err := json.Unmarshal(data, &w); err != nil {
		return Withheld{}, fmt.Errorf("%s: %w", WithheldName, err)
	}
	return w, nil
}
