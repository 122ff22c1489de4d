// Package secret finds credentials and environment dumps in text that is about to be published.
//
// A scan first folds the text, so that full-width, invisible and escaped characters hide nothing. One pass then
// looks for every rule's trigger words at once, and a rule examines only the surroundings of its own words.
// Clean text therefore costs no allocation, and no text costs more than linear time.
package secret

import (
	"slices"
	"strings"
	"sync"
	"unsafe"
)

// Hit says where a secret is and of what kind. It never holds the value.
type Hit struct {
	Rule string
	Line int // from 1
}

// The rules' ids are published in findings, so they are never renamed.
const (
	rulePrivateKey  = "private-key"
	ruleCloudKey    = "cloud-key"
	ruleToken       = "token"
	rulePassword    = "password"
	ruleCommand     = "command-password"
	ruleDevice      = "device-credential"
	ruleURL         = "url-credentials"
	ruleSignedURL   = "signed-url"
	ruleEnvironment = "environment-dump"
)

// Scan returns the first secret in UTF-8 text. It is safe for concurrent use.
func Scan(text []byte) (Hit, bool) {
	return ScanString(view(text))
}

// ScanString is Scan for a string.
func ScanString(text string) (Hit, bool) {
	if !folded.any(text) {
		return scanFolded(text)
	}
	buffer, _ := buffers.Get().(*[]byte)
	defer buffers.Put(buffer)
	*buffer = appendFolded((*buffer)[:0], text)
	return scanFolded(view(*buffer))
}

var buffers = sync.Pool{New: func() any { return new(make([]byte, 0, 1024)) }}

// view reads bytes as a string without copying them. A scan keeps no part of its text.
func view(text []byte) string {
	return unsafe.String(unsafe.SliceData(text), len(text))
}

var triggers = newAutomaton(slices.Concat(
	shapeTriggers(), deviceTriggers(), commandTriggers(), urlTriggers(), headerTriggers(), nameTriggers(),
))

func scanFolded(text string) (Hit, bool) {
	rule, at := triggers.first(text)
	if dump, found := findEnvironment(text[:at]); found {
		rule, at = ruleEnvironment, dump
	}
	if rule == "" {
		return Hit{}, false
	}
	return Hit{Rule: rule, Line: 1 + strings.Count(text[:at], "\n")}, true
}

// In reports whether text holds a secret.
func In(text string) bool {
	_, found := ScanString(text)
	return found
}
