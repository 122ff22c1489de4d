// Package secret finds credentials and environment dumps in text that is about to be published.
//
// A scan first folds the text, so that full-width, invisible and escaped characters hide nothing. One pass then
// looks for every rule's trigger words at once, and a rule examines only the surroundings of its own words.
// No text therefore costs more than linear time.
package secret

import (
	"slices"
	"strings"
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
func Scan(text []byte) (Hit, bool) { return ScanString(string(text)) }

var triggers = indexTriggers(slices.Concat(
	shapeTriggers(), deviceTriggers(), commandTriggers(), urlTriggers(), headerTriggers(), nameTriggers(),
))

// ScanString is Scan for a string.
func ScanString(text string) (Hit, bool) {
	text = fold(text)
	rule, at := triggers.firstBroken(text)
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
