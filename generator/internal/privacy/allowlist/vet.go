package allowlist

import (
	"slices"

	"mkcatalog/generator/internal/digest"
	"mkcatalog/generator/internal/privacy/secret"
)

// Refusal says why a file must be withheld. It never quotes the file.
type Refusal struct {
	// Rule is one of the constants below, or the id of a rule of package secret.
	Rule string
	Line int // from 1, or 0 where lines mean nothing
}

// The rules' ids are published in findings, so they are never renamed.
const (
	RuleUnknownType      = "unknown-type"
	RuleNotText          = "not-text"
	RuleInvalidImage     = "invalid-image"
	RuleEmbeddedData     = "embedded-data"
	RuleScript           = "svg-script"
	RuleForeignContent   = "svg-foreign-content"
	RuleEntity           = "svg-entity"
	RuleOutsideReference = "svg-outside-reference"
)

// Vet examines the whole of an allowed file that is not a table, and returns nil if it may be published as it is.
// Text must be UTF-8 already: see [IsText].
func Vet(name string, data []byte) *Refusal { return vet(kindOf(name), data) }

func vet(k kind, data []byte) *Refusal {
	switch k {
	case markdown, plainText:
		return vetText(data)
	case pngImage:
		return vetRaster(data, readPNG)
	case jpegImage:
		return vetRaster(data, readJPEG)
	case webpImage:
		return vetRaster(data, readWebP)
	case svgImage:
		return vetSVG(data)
	default:
		return &Refusal{Rule: RuleUnknownType}
	}
}

func scan(text string) *Refusal {
	if hit, found := secret.ScanString(text); found {
		return &Refusal{Rule: hit.Rule, Line: hit.Line}
	}
	return nil
}

// at moves a refusal to a line.
func (r *Refusal) at(line int) *Refusal { return &Refusal{Rule: r.Rule, Line: line} }

// Overrules reports whether a person's review lifts a refusal of a file, given as it is on disk.
// It lifts only the secret scan, and only for text: what the scan finds in an image is mostly out of a reader's sight.
func (l *List) Overrules(refusal *Refusal, name string, source []byte) bool {
	if !IsText(name) || refusal.Rule == RuleNotText {
		return false
	}
	return slices.Contains(l.reviewed, digest.Of(source))
}
