// Package null holds values that may be missing, so that "not measured" can never read as zero.
package null

import (
	"encoding/json"
	"strconv"
)

// Value is a T or nothing. The zero Value is missing, and is written to JSON as null.
type Value[T comparable] struct {
	V     T
	Valid bool
}

// The kinds of value that records hold.
type (
	Int    = Value[int64]
	Float  = Value[float64]
	String = Value[string]
	Bool   = Value[bool]
	Nanos  = Value[NS]
)

// Of returns a Value that holds v.
func Of[T comparable](v T) Value[T] { return Value[T]{V: v, Valid: true} }

// NonEmpty returns s, or nothing for the empty string.
func NonEmpty(s string) String { return String{V: s, Valid: s != ""} }

// AsFloat converts an integer that may be missing.
func AsFloat(n Int) Float { return Float{V: float64(n.V), Valid: n.Valid} }

// Or returns v if it is present, else fallback.
func (v Value[T]) Or(fallback Value[T]) Value[T] {
	if v.Valid {
		return v
	}
	return fallback
}

// Is reports whether v is present and equal to want.
func (v Value[T]) Is(want T) bool { return v.Valid && v.V == want }

// MarshalJSON implements [json.Marshaler].
func (v Value[T]) MarshalJSON() ([]byte, error) {
	if !v.Valid {
		return []byte("null"), nil
	}
	return json.Marshal(v.V)
}

// UnmarshalJSON implements [json.Unmarshaler].
func (v *Value[T]) UnmarshalJSON(data []byte) error {
	*v = Value[T]{Valid: string(data) != "null"}
	return json.Unmarshal(data, &v.V)
}

// NS is a count of nanoseconds. JSON holds it as a decimal string,
// because a reader that takes numbers as doubles would round an epoch time.
type NS int64

// MarshalText implements [encoding.TextMarshaler].
func (n NS) MarshalText() ([]byte, error) { return strconv.AppendInt(nil, int64(n), 10), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (n *NS) UnmarshalText(text []byte) error {
	v, err := strconv.ParseInt(string(text), 10, 64)
	*n = NS(v)
	return err
}
