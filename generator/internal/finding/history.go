package finding

// RedactedTextCurrent says that redact: cannot do all that its user may expect.
var RedactedTextCurrent = define("redacted_text_current", wording{notice: true,
	en:     "The current case.json still holds a text that redact: lists. Redaction hides only a case's history.",
	zh:     "当前 case.json 仍含有 redact: 所列的文本；脱敏只作用于历史记录。",
	remedy: "Give another value under runs: in mkcatalog.yaml, or withdraw the case."})
