// Package redact keeps the texts that mkcatalog.yaml lists under redact: off the site.
//
// A mark takes a text's place while it is still a value, before anything is escaped, shortened or hashed:
// [Copy] does that for records, and [Redactor.Writer] for files that are copied. Every rendered file then passes
// [Redactor.Check], which refuses one that holds a text all the same. So a missed value stops a build, and does not leak.
package redact

import (
	"encoding/binary"
	"hash/fnv"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
)

// Redactor holds the listed texts. It is safe for concurrent use.
type Redactor struct {
	texts []*text
	// watched returns the texts that can be told from the program's own words and numbers in a rendered file.
	watched func() []*text
}

type text struct {
	exact, folded, mark string
	// footprint sums a hash of each value in which the text was hidden, as that value is published.
	footprint atomic.Uint64
}

// New returns a Redactor for the listed texts. Each has a mark of its own, [withheld], [withheld-2] and so on,
// so that two conditions which differ only in such texts stay two conditions.
func New(listed []string) *Redactor {
	r := &Redactor{}
	for i, exact := range listed {
		t := &text{exact: exact, folded: fold(exact, nil), mark: "[withheld]"}
		if i > 0 {
			t.mark = "[withheld-" + strconv.Itoa(i+1) + "]"
		}
		r.texts = append(r.texts, t)
	}
	r.watched = sync.OnceValue(r.distinctive)
	return r
}

// Mark matches what stands in the place of a text.
var Mark = regexp.MustCompile(`\[withheld(?:-\d+)?\]`)

// Holds reports whether s holds a listed text.
func (r *Redactor) Holds(s string) bool { return len(find(s, r.texts)) > 0 }

// Text returns s with a mark in the place of each listed text.
func (r *Redactor) Text(s string) string { return r.replace(s, "") }

// replace is Text for the value of a named field.
func (r *Redactor) replace(s, field string) string {
	hits := find(s, r.texts)
	if len(hits) == 0 {
		return s
	}
	var out strings.Builder
	done := 0
	for _, h := range hits {
		if h.start >= done {
			out.WriteString(s[done:h.start] + h.text.mark)
		}
		done = max(done, h.end)
	}
	marked := out.String() + s[done:]
	sum := fnv.New64a()
	_, _ = sum.Write([]byte(field + "=" + marked)) // a hash takes all that it is given
	for _, h := range hits {
		h.text.footprint.Add(sum.Sum64())
	}
	return marked
}

// Footprint identifies where a listed text has been hidden so far, and is nil if that is nowhere.
// It comes from what is published in the text's place, so it says nothing about the text.
func (r *Redactor) Footprint(listed string) []byte {
	for _, t := range r.texts {
		if sum := t.footprint.Load(); t.exact == listed && sum != 0 {
			return binary.BigEndian.AppendUint64([]byte(t.mark), sum)
		}
	}
	return nil
}

var linkLike = regexp.MustCompile(`(` + Mark.String() + `)([(\[:])`)

// Markdown is [Redactor.Text] for a note. A space of no width keeps a mark from becoming a link.
func (r *Redactor) Markdown(source []byte) []byte {
	if !r.Holds(string(source)) {
		return source
	}
	return []byte(linkLike.ReplaceAllString(r.Text(string(source)), "$1\u200b$2"))
}

// Copy returns v with marks in all its exported strings and map keys, however deep. It does not change v.
func Copy[T any](r *Redactor, v T) T {
	if len(r.texts) > 0 {
		r.rewrite(reflect.ValueOf(&v).Elem(), "")
	}
	return v
}

// ownFields hold only what the program wrote. Any other plain string is taken for the lab's, also one in a new field.
var ownFields = []string{
	"Case.GeneratedBy", "Case.Status", "Case.Role", "Catalog.GeneratedBy", "Run.Status", "Run.CreatedAt",
	"Entry.Status", "Entry.Role", "Entry.Path", "FileDigest.SHA256", "Finding.Subject", "Series.Definition",
}

// rewrite marks the strings of v, and replaces all that v points to with copies on the way.
func (r *Redactor) rewrite(v reflect.Value, field string) {
	rewritten := func(old reflect.Value) reflect.Value {
		fresh := reflect.New(old.Type()).Elem()
		fresh.Set(old)
		r.rewrite(fresh, field)
		return fresh
	}
	switch kind := v.Kind(); {
	case v.IsZero():
	case v.Type() == reflect.TypeFor[string](): // a named string type is one of our codes
		v.SetString(r.replace(v.String(), field))
	case kind == reflect.Pointer:
		v.Set(rewritten(v.Elem()).Addr())
	case kind == reflect.Interface:
		v.Set(rewritten(v.Elem()))
	case kind == reflect.Struct:
		for f, value := range v.Fields() {
			if (f.IsExported() || f.Anonymous && f.Type.Kind() == reflect.Struct) && !slices.Contains(ownFields, v.Type().Name()+"."+f.Name) {
				r.rewrite(value, field+"."+f.Name)
			}
		}
	case kind == reflect.Map:
		fresh := reflect.MakeMap(v.Type())
		for key, value := range v.Seq2() {
			fresh.SetMapIndex(rewritten(key), rewritten(value))
		}
		v.Set(fresh)
	case (kind == reflect.Slice || kind == reflect.Array) && v.Type().Elem().Kind() > reflect.Complex128: // not of numbers
		if kind == reflect.Slice {
			v.Set(reflect.AppendSlice(reflect.MakeSlice(v.Type(), 0, v.Len()), v))
		}
		for i := range v.Len() {
			r.rewrite(v.Index(i), field)
		}
	}
}
