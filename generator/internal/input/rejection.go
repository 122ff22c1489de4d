package input

import (
	"strings"

	"mkcatalog/generator/internal/input/vocab"
	"mkcatalog/generator/internal/null"
	"mkcatalog/generator/internal/text/number"
)

// isRejected reports whether a record says that its case failed. Short of "accepted": true, one clear word of failure
// is enough, wherever it stands. A vague one, such as an error text, counts only if nothing says that the case succeeded.
func (o *object) isRejected() bool {
	accepted, status := o.get(vocab.Accepted).flag(), o.get(vocab.RecordStatus).runnersVerdict()
	if accepted.Valid || status.Is(false) {
		return accepted.Is(false) || status.Is(false)
	}
	affirmed := status.V
	suspected := len(matching(vocab.Rejected, value.reportsError, o))+len(matching(vocab.ExitCode, value.isFailingCode, o)) > 0
	for _, v := range matching(vocab.Accepted, value.IsScalar, o) {
		verdict := v.runnersVerdict()
		if verdict.Valid {
			accept(v)
		}
		if verdict.Is(false) && !v.column.Vague {
			return true
		}
		affirmed, suspected = affirmed || verdict.V && !v.column.Vague, suspected || verdict.Is(false)
	}
	return suspected && !affirmed
}

// reportsError reports whether a value under a name such as "error" says that there was one. "timeout": "600s" is a setting.
func (v value) reportsError() bool {
	return v.boolean().V || v.str().Valid && !v.isNumber() && !vocab.Says(v.name(), "timeout")
}

// isFailingCode reports whether a value is the exit status of a process that failed. From 200 up it may be an HTTP status.
func (v value) isFailingCode() bool {
	code, status := number.Int(v.digits(), number.DecimalPoint)
	return status == number.OK && code != 0 && code < 200
}

// runnersVerdict reads whether a record's status means success. One that is not understood warns.
func (v value) runnersVerdict() null.Bool {
	text := v.text()
	if number.IsMissing([]byte(text)) {
		return null.Bool{}
	}
	meaning := v.owner.folder.src.Config.Values.Meaning(vocab.Status, text)
	code, status := number.Int([]byte(text), number.DecimalPoint)
	switch {
	case v.column.Inferred && status == number.OK: // "ok": 0 is a failure, and "status": 0 is none
		return null.Bool{V: code > 0, Valid: vocab.Says(v.name(), "ok")}
	case meaning != "":
		return null.Of(meaning == vocab.OK)
	case code < 0, vocab.MeansUnfinished(text):
		return null.Of(false)
	case status == number.OK && code == 0:
	case !v.column.Inferred, !v.column.Vague && vocab.Says(v.name(), "ok", "verdict") && !strings.ContainsAny(text, "./"):
		v.reportWord()
	}
	return null.Bool{}
}
