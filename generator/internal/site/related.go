package site

import (
	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
)

// The kinds of case that are neither a role nor a status.
const (
	repeat   = "repeat"   // a main case that repeats another
	replaced = "replaced" // an attempt in whose place a later one counts
)

// kind sums up a case's status and role in one word, which the locale key "role.<kind>" names.
func kind(e catalog.Entry) string {
	switch {
	case e.Status == catalog.Historical:
		return catalog.Historical
	case e.ReplacedBy.Valid:
		return replaced
	case e.Role == catalog.Main && e.RepeatOf.Valid:
		return repeat
	}
	return e.Role
}

// Family is [analysis.Family].
type Family = analysis.Family
