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

// triggers holds all triggers by the first byte of their word, in lower case.
var triggers = func() (index [256][]trigger) {
	for _, t := range slices.Concat(shapeTriggers(), deviceTriggers(), commandTriggers(), urlTriggers(), headerTriggers(), nameTriggers()) {
		initial := toLower(t.word[0])
		index[initial] = append(index[initial], t)
	}
	return index
}()

// firstBroken returns the first rule that text breaks and where, or "" and the text's length.
func firstBroken(text string) (rule string, at int) {
	for start := range len(text) {
		for _, t := range triggers[toLower(text[start])] {
			if !hasPrefixFold(text[start:], t.word) {
				continue
			}
			end := start + len(t.word)
			if rule := t.check(text[:start], text[start:end], text[end:]); rule != "" {
				return rule, start
			}
		}
	}
	return "", len(text)
}

// ScanString is Scan for a string.
func ScanString(text string) (Hit, bool) {
	text = fold(text)
	rule, at := firstBroken(text)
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

// A trigger is a word, in any letter case, that makes a rule look closer.
type trigger struct {
	word  string
	check check
}

// A check returns the id of the rule that the text around a trigger word breaks, or "".
// It reads a bounded stretch of text, or stops at its word's next occurrence, which keeps a scan linear.
type check func(before, word, after string) string

func on(c check, words ...string) []trigger {
	list := make([]trigger, len(words))
	for i, word := range words {
		list[i] = trigger{word, c}
	}
	return list
}

// when returns the rule if it is broken.
func when(broken bool, rule string) string {
	if broken {
		return rule
	}
	return ""
}
