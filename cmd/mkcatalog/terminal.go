package main

import (
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/spf13/cobra"
)

// terminal prints text that may come from the workspace, and so must not be able to steer the terminal.
type terminal struct{ w io.Writer }

// results is where a command's result goes, and messages where its progress and warnings do.
func results(cmd *cobra.Command) terminal  { return terminal{cmd.OutOrStdout()} }
func messages(cmd *cobra.Command) terminal { return terminal{cmd.ErrOrStderr()} }

// Write escapes every control character but newline and tab.
func (t terminal) Write(p []byte) (int, error) {
	var text strings.Builder
	for _, r := range string(p) {
		if unicode.IsGraphic(r) || r == '\n' || r == '\t' {
			text.WriteRune(r)
		} else {
			text.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	_, err := io.WriteString(t.w, text.String())
	return len(p), err
}

// printf ignores errors: there is nowhere left to report them.
func (t terminal) printf(format string, args ...any) { _, _ = fmt.Fprintf(t, format, args...) }

// oneLine quotes a name that could otherwise pass for several lines or columns, or for none.
func oneLine(name string) string {
	if name == "" || strings.ContainsAny(name, "\n\t") || name != strings.TrimSpace(name) || !utf8.ValidString(name) {
		return strconv.Quote(name)
	}
	return name
}

// counted returns "1 case" or "2 cases".
func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return strconv.Itoa(n) + " " + noun + "s"
}

func printWarnings(cmd *cobra.Command, warnings ...string) {
	for _, warning := range warnings {
		messages(cmd).printf("warning: %s\n", warning)
	}
}

// printJSON prints a report with two more fields, "ok" and "error", and passes err on.
func printJSON[T any](cmd *cobra.Command, report T, err error) error {
	wrapped := struct {
		OK     bool    `json:"ok"`
		Error  *string `json:"error"`
		Report T       `json:",embed"`
	}{OK: err == nil, Report: report}
	if err != nil {
		wrapped.Error = new(err.Error())
	}
	data, encodeErr := json.Marshal(wrapped, json.Deterministic(true), jsontext.WithIndent("  "), jsontext.AllowInvalidUTF8(true))
	if encodeErr == nil {
		_, encodeErr = cmd.OutOrStdout().Write(append(data, '\n'))
	}
	if err != nil {
		return err
	}
	return encodeErr
}
