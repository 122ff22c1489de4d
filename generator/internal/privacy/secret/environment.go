package secret

import (
	"slices"
	"strings"
)

// A dump is variables close together whose weights reach dumpWeight. What a login or a container sets weighs
// double, since nobody documents it: two of those and any third are a dump, as are five of any kind.
const (
	dumpWeight = 5
	dumpGap    = 3 // lines from one variable to the next
)

var loginVariables = words(`PATH HOME USER LOGNAME SHELL PWD OLDPWD LANG LC_ALL TERM HOSTNAME SHLVL MAIL DISPLAY LS_COLORS
	LD_LIBRARY_PATH PYTHONPATH SSH_CLIENT SSH_CONNECTION SSH_TTY SSH_AUTH_SOCK XDG_RUNTIME_DIR CONDA_PREFIX`)

// findEnvironment returns where the first environment dump starts.
func findEnvironment(text string) (start int, found bool) {
	if !uppers.any(text) {
		return 0, false
	}
	var (
		seen             [dumpWeight]string
		count, weight    int
		line, latestLine int
	)
	for i := range len(text) {
		if c := text[i]; !operatorsAndBreaks[c] {
			continue
		} else if !inLine[c] {
			line++
			continue
		}
		name, w := variableBefore(text[:i], text[i])
		if w == 0 {
			continue
		}
		if count == 0 || line-latestLine > dumpGap {
			start, count, weight = i, 0, 0
		}
		latestLine = line
		if slices.Contains(seen[:count], name) {
			continue
		}
		seen[count], count, weight = name, count+1, weight+w
		if weight >= dumpWeight {
			return start, true
		}
	}
	return 0, false
}

var operatorsAndBreaks = setOf("=:,\n\v")

// variableBefore returns the variable that an operator sets, and its weight, which is 0 if there is none.
func variableBefore(text string, operator byte) (name string, weight int) {
	if c := last(text); !variable[c] && !closers[c] {
		return "", 0
	}
	closing := closers.trailing(text)
	text = text[:len(text)-len(closing)]
	name = variable.trailing(text)
	before := text[:len(text)-len(name)]
	switch quoted := strings.ContainsAny(closing, `"'`); {
	case !uppers[first(name)], lowers[last(before)], last(before) == '$', last(before) == '{':
		return "", 0
	case operator == ',' && !strings.HasSuffix(before, "('"): // os.environ.items()
		return "", 0
	case loginVariables.has(name):
		return name, 2
	case strings.Contains(name, "_") && (operator == '=' || quoted) && !measures.starts(name):
		return name, 1
	}
	return "", 0
}

// measures start names that are results, however they are written.
var measures = words("TTFT_ TPOT_ ITL_ E2E_ GET_ PUT_ P50_ P90_ P95_ P99_")
