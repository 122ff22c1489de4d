package vocab

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/width"
)

// The meanings that words in a trace can have.
const (
	Lookup = "lookup"
	Put    = "put"
	Get    = "get"
	Send   = "send"
	Other  = "other"

	OK     = "ok"
	Failed = "failed"

	Warmup    = "warmup"
	Benchmark = "benchmark"
)

// The values of `clocks:`, which says what the times are whose names do not say.
const (
	Aligned = "aligned"
	Local   = "local"
)

// Words lists the words for each meaning of one field. A final * stands for any ending.
type Words map[string][]string

// Vocabularies holds the fields whose values are words.
var Vocabularies = map[*Field]Words{
	Operation: operationWords,
	Phase:     phaseWords,
	Status: {
		OK: {
			"success", "completed", "finished", "done", "true", "passed", "pass", "accepted", "yes", "succeeded", "successful", "complete", "valid",
			"成功", "通过", "完成", "已完成", "已验收", "验收通过", "合格", "正常", "是",
		},
		Failed: {
			"error", "timeout", "false", "fail", "failure", "rejected", "abort", "aborted", "no", "timed_out", "cancelled", "canceled",
			"crashed", "killed", "exception", "invalid", "失败", "超时", "未通过", "不通过", "不合格", "异常", "中止", "取消", "已取消", "否",
		},
	},
}

// Meanings lists what a word can be mapped to.
func (w Words) Meanings() []string { return slices.Sorted(maps.Keys(w)) }

// Meaning returns what a word means, or "".
func (w Words) Meaning(word string) string {
	word = Fold(word)
	matches := func(other string) bool {
		prefix, open := strings.CutSuffix(other, "*")
		return word == prefix || open && strings.HasPrefix(word, prefix)
	}
	for meaning, others := range w {
		if word == meaning || slices.ContainsFunc(others, matches) {
			return meaning
		}
	}
	return ""
}

// Values is the user's `values:` block: {field: {their word: ours}}.
// The empty word stands for an empty cell, and for every row of a file without the column.
type Values map[string]map[string]string

// Mapped returns what the user mapped a word to.
func (v Values) Mapped(field *Field, word string) (string, bool) {
	words := v[field.Name]
	if ours, ok := words[word]; ok || len(words) == 0 {
		return ours, ok
	}
	word = strings.TrimSpace(word)
	for _, theirs := range slices.Sorted(maps.Keys(words)) {
		// Folding drops a sign, and the code -1 is not the code 1.
		if Fold(theirs) == Fold(word) && strings.HasPrefix(theirs, "-") == strings.HasPrefix(word, "-") {
			return words[theirs], true
		}
	}
	return "", false
}

// Meaning returns what a word of a field in [Vocabularies] means, by the user's word first, or "".
func (v Values) Meaning(field *Field, word string) string {
	if ours, ok := v.Mapped(field, word); ok {
		word = ours
	}
	vocabulary := Vocabularies[field]
	if meaning := vocabulary.Meaning(word); meaning != "" {
		return meaning
	}
	p := parsePath(word)
	switch field {
	case Operation: // without the store's own name and a word for its end, as in "Store.BatchGet" and "put_completed"
		return vocabulary.Meaning(strings.Join(slices.DeleteFunc(splitWords(word), func(word string) bool {
			return slices.Contains([]string{"kv", "kvcache", "store", "mooncake", "done", "complete", "completed"}, word)
		}), "_"))
	case Phase: // "priming" or "benchmark_run", but not "post_warmup"
		concepts := slices.DeleteFunc(p.concepts, func(concept string) bool { return concept == "phase" || concept == "run" || concept == "case" })
		if !p.unknown && len(concepts) == 1 {
			return vocabulary.Meaning(concepts[0])
		}
	case Status: // "failed_validation", "not ok" or "验收失败"
		if failed, ok, not := p.has("failed", "timeout"), p.has("ok"), p.has("not"); failed && !ok && !not || ok && not && !failed {
			return Failed
		}
	}
	return ""
}

// MeansUnfinished reports whether a record's status says that the attempt never became a result, without saying that it failed.
func MeansUnfinished(status string) bool {
	return slices.Contains([]string{
		"running", "pending", "planned", "in_progress", "incomplete", "interrupted", "skipped", "superseded", "retried", "discarded",
		"replaced", "invalidated", "abandoned", "excluded", "obsolete", "void", "voided",
		"运行中", "进行中", "未完成", "跳过", "作废", "已作废",
	}, Fold(status))
}

// MeansEnded reports whether a status says only that something came to its end, so that any sign of failure outweighs it.
func MeansEnded(status string) bool { return Is(status, "done", "end") || Fold(status) == "已完成" }

// MeansNoError reports whether the text under a name such as "error" says that there was none.
func MeansNoError(text string) bool {
	return slices.Contains([]string{"", "0", "0.0", "false", "f", "no", "n", "none", "null", "nil", "n/a", "ok", "success", "[]", "{}", "无", "否"}, Fold(text))
}

// Affirms reports whether a flag under this name says that things went well, as all_visible and cold_miss_confirmed do.
func Affirms(name string) bool {
	p := parsePath(name)
	return !p.unknown && p.has("ok", "all", "verified", "visible", "match", "done") &&
		!p.has(foreign, "setting", "failed", "timeout", "discarded", "not") && (!p.has("miss") || p.has("before"))
}

// MeansMain reports whether a word puts a case in the main matrix.
func MeansMain(word string) bool {
	return slices.Contains([]string{"main", "primary", "matrix", "main_matrix", "主", "主组", "主矩阵", "主实验", "正式"}, Fold(strings.TrimRight(width.Narrow.String(word), ".｡")))
}

// otherControls are the uses of the words that do not mean a control group.
var otherControls = regexp.MustCompile(`(^| )(flow|congestion|rate|access|admission|traffic|version|power|qos|no|non|not|without) (control|ctrl)|` +
	`(control|ctrl) (plane|flow|path)|(^| )(no|non|not|without) (hot|warm)|[非无] (对 照|热|暖)|预 热`)

// SaysControl reports whether an id or a word calls something a control, as hot_conn does and flow_control does not.
func SaysControl(text string) bool {
	return Fold(text) == "supplementary" || text == "补充" || Says(otherControls.ReplaceAllString(strings.Join(splitWords(text), " "), " "), "control")
}
