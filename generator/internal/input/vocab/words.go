package vocab

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"mkcatalog/generator/internal/catalog"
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
	Operation: {
		Lookup: {"exists", "batch_is_exist", "is_exist", "batch_exists", "batch_lookup", "lkp", "查找", "查询"},
		Put:    {"batch_put_from*", "batch_put", "put_batch", "put_from", "stored", "written", "写入", "写回"},
		Get:    {"batch_get_into*", "batch_get", "get_batch", "get_into", "get_buffer", "batch_get_buffer", "loaded", "fetched", "读取"},
		Send:   {"send_handler", "handler", "发送"},
		Other:  nil,
	},
	Status: {
		OK: {
			"success", "completed", "finished", "done", "true", "passed", "pass", "accepted", "yes", "succeeded", "successful", "complete", "valid",
			"成功", "通过", "完成", "已完成", "已验收", "验收通过", "合格", "正常", "是",
		},
		Failed: {
			"error", "timeout", "false", "fail", "failure", "rejected", "aborted", "no", "timed_out", "cancelled", "canceled",
			"crashed", "killed", "exception", "invalid", "失败", "超时", "未通过", "不通过", "不合格", "异常", "中止", "否",
		},
	},
	Phase: {
		Warmup:    {"warm_up", "warmup_*", "prewarm", "precheck", "pre_check", "cold_check", "预热*", "预检"},
		Benchmark: {"bench", "measure", "measured", "main", "run", "test", "writeback", "write_back", "压测", "正式", "写回"},
	},
}

// Meanings lists what a word can be mapped to.
func (w Words) Meanings() []string { return slices.Sorted(maps.Keys(w)) }

// Meaning returns what a word means, or "".
func (w Words) Meaning(word string) string {
	word = Fold(word)
	for meaning, others := range w {
		matches := func(other string) bool {
			prefix, open := strings.CutSuffix(other, "*")
			return word == prefix || open && strings.HasPrefix(word, prefix)
		}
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
	if meaning := Vocabularies[field].Meaning(word); meaning != "" {
		return meaning
	}
	switch {
	case field == Operation:
		return Vocabularies[field].Meaning(bareOperation(word))
	case field == Phase:
		return phaseAmongWords(word)
	case field == Status && saysFailure(word):
		return Failed
	}
	return ""
}

// bareOperation takes the store's own name and a word for its end out of an operation's name,
// so that "kv_get", "Store.BatchGet" and "put_completed" are understood.
func bareOperation(operation string) string {
	saysNothing := func(word string) bool {
		return slices.Contains([]string{"kv", "kvcache", "store", "mooncake", "done", "complete", "completed"}, word)
	}
	return strings.Join(slices.DeleteFunc(splitWords(operation), saysNothing), "_")
}

// phaseAmongWords reads a phase such as "priming" or "benchmark_run". It returns "" for "post_warmup".
func phaseAmongWords(phase string) string {
	k := parseKey(phase)
	concepts := slices.DeleteFunc(k.concepts, func(concept string) bool { return concept == "phase" || concept == "run" })
	if k.unknown || len(concepts) != 1 {
		return ""
	}
	return Vocabularies[Phase].Meaning(concepts[0])
}

// saysFailure reads a status of several words, such as "failed_validation", "not ok" or "验收失败".
func saysFailure(status string) bool {
	failed, ok, not := Says(status, "failed", "timeout"), Says(status, "ok"), Says(status, "not")
	return failed && !ok && !not || ok && not && !failed
}

// MeansUnfinished reports whether a record's status says that the attempt never became a result, without saying that it failed.
func MeansUnfinished(status string) bool {
	return slices.Contains([]string{
		"running", "pending", "planned", "in_progress", "incomplete", "interrupted", "skipped", "superseded", "retried", "discarded",
		"replaced", "invalidated", "abandoned", "excluded", "obsolete", "void", "voided",
		"运行中", "进行中", "未完成", "跳过", "作废", "已作废",
	}, Fold(status))
}

// Roles lists the words for the main matrix. Any text that [SaysControl] means a control.
var Roles = Words{
	catalog.Main:    {"primary", "matrix", "main_matrix", "主", "主组", "主矩阵", "主实验", "正式"},
	catalog.Control: {"supplementary", "hot_connection", "warm_connection", "补充", "热连接"},
}

// RoleOf returns catalog.Main, catalog.Control or "".
func RoleOf(word string) string {
	if SaysControl(word) {
		return catalog.Control
	}
	return Roles.Meaning(word)
}

// otherControls are the uses of the word that do not mean a control group.
var otherControls = regexp.MustCompile(`(^| )(flow|congestion|rate|access|admission|traffic|version|power|qos|no|non|not|without) (control|ctrl)|` +
	`(control|ctrl) (plane|flow|path)|[非无] 对 照`)

// SaysControl reports whether an id or a word calls something a control, as hot_control does and flow_control does not.
func SaysControl(text string) bool {
	return Says(otherControls.ReplaceAllString(strings.Join(splitWords(text), " "), " "), "control")
}
