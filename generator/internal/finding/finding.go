// Package finding describes what a build noticed about its input.
//
// A finding is a code with arguments, so that the terminal and both of the site's languages can word it.
// Each stage's codes are in the file named after it. To add one, call define there with its text in both
// languages and, unless it is a notice, a remedy.
package finding

import (
	"fmt"
	"maps"

	"mkcatalog/generator/internal/lang"
)

// Code names a kind of finding. Codes are published in case.json, so they are never renamed.
type Code string

// Finding is one thing noticed. Whatever has a JSON name is published.
type Finding struct {
	Code Code `json:"code"`
	// File is relative to the case's folder, or to the run's for a finding about a run.
	File string `json:"file,omitempty"`
	Line int    `json:"line,omitempty"`
	// Subject is the id of the metric or check that the finding qualifies.
	Subject string `json:"subject,omitempty"`
	// Args fill the wording. They hold numbers, our own words, and text that is published anyway.
	Args map[string]string `json:"args,omitempty"`

	// Detail quotes the source, so it is for the terminal alone.
	Detail string `json:"-"`
	// Paste holds the mkcatalog.yaml entries that would settle the finding. For the terminal alone.
	Paste []Mapping `json:"-"`
}

// Mapping is one entry of mkcatalog.yaml: Block: {Group: {Key: Value}}, with a Note for a comment.
type Mapping struct{ Block, Group, Key, Value, Note string }

// In returns a finding of this kind about a file.
func (c Code) In(file string) Finding { return Finding{Code: c, File: file} }

// About returns a finding of this kind about a metric or a check.
func (c Code) About(subject string) Finding { return Finding{Code: c, Subject: subject} }

// At returns f with its line set.
func (f Finding) At(line int) Finding {
	f.Line = line
	return f
}

// With returns f with one more argument.
func (f Finding) With(name string, value any) Finding {
	args := map[string]string{}
	maps.Copy(args, f.Args)
	args[name] = fmt.Sprint(value)
	f.Args = args
	return f
}

// Found returns f with its terminal-only detail set.
func (f Finding) Found(format string, args ...any) Finding {
	f.Detail = fmt.Sprintf(format, args...)
	return f
}

// Equal reports whether two findings publish the same.
func (f Finding) Equal(other Finding) bool {
	return f.Code == other.Code && f.File == other.File && f.Line == other.Line &&
		f.Subject == other.Subject && maps.Equal(f.Args, other.Args)
}

// Place returns "file:line", "file" or "".
func (f Finding) Place() string {
	if f.Line > 0 {
		return fmt.Sprintf("%s:%d", f.File, f.Line)
	}
	return f.File
}

// Text words the finding, without its place, in "zh" or "en".
func (f Finding) Text(language string) string {
	w, known := f.wording()
	if !known {
		return string(f.Code)
	}
	return f.fill(lang.Text{ZH: w.zh, EN: w.en}).In(language)
}

// Remedy says in English what the person at the terminal can do.
func (f Finding) Remedy() string {
	w, _ := f.wording()
	return f.fill(lang.Same(w.remedy)).EN
}

// IsNotice reports whether the finding only informs. Every other finding is a warning, and fails --strict.
func (f Finding) IsNotice() bool { return wordings[f.Code].notice }

func (f Finding) wording() (wording, bool) {
	if w, counted := culpritWordings[f.Subject]; counted && f.Code == CheckFailed && f.Args["first"] != "" {
		return w, true
	}
	if w, special := ruleWordings[f.Args["rule"]]; special {
		return w, true
	}
	w, known := wordings[f.Code]
	return w, known
}

func (f Finding) fill(text lang.Text) lang.Text {
	args := map[string]string{}
	maps.Copy(args, f.Args)
	args["subject"], args["file"] = f.Subject, f.File
	return text.Fill(args)
}

// wording is a code's text. {name} stands for an argument, and {subject} and {file} for those fields.
type wording struct {
	en, zh, remedy string
	notice         bool
}

var wordings = map[Code]wording{}

func define(code Code, w wording) Code {
	wordings[code] = w
	return code
}
