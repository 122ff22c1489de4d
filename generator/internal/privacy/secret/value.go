package secret

import (
	"regexp"
	"strings"
)

var (
	valueBytes = visible.without("\"'`,;")
	symbols    = setOf("!@#$%^&*")
	numeric    = digits.with(".,:-+/_%~=<>()")
	variable   = capitals.with("_")
	identifier = letters.with("_.")
	lowerName  = lowers.with("_")
)

// readValue returns the quoted string or the bare word that text starts with.
func readValue(text string) (value string, quoted bool, rest string) {
	if q := first(text); quotes[q] {
		if strings.HasPrefix(text, `"""`) || strings.HasPrefix(text, `'''`) {
			text = text[2:]
		}
		line := inLine.leading(text[1:])
		value, _, _ = strings.Cut(line, text[:1])
		return strings.TrimSpace(value), true, text[min(len(text), len(value)+2):]
	}
	value, rest = valueBytes.cut(text)
	if i := strings.IndexByte(value, '&'); i >= 0 && strings.Contains(value[i:], "=") {
		value = value[:i] // the next parameter of a query
	}
	return strings.TrimRight(value, ".)]}"), false, rest
}

func firstValue(text string) string {
	value, _, _ := readValue(skipSpaces(text))
	return value
}

var (
	placeholderWords = words(`none null nil nan n/a na empty unset true false yes no on off enabled disabled required optional
		redacted removed hidden masked omitted withheld filtered todo tbd str string dummy placeholder
		token api_key apikey key ak sk ed25519 id_ed25519 id_rsa ssh key-based`)
	referenceStarts = words("os.environ os.getenv process.env args. self. config. cfg. settings. &lt ${ $( {{ %( http:// https://")
	pathStarts      = words("/ ~/ ./ ../")
	pathBytes       = alnums.with("/._-~")
	masks           = words("*** xxxx … •• ●● ××")
)

// isPlaceholder reports whether a value stands for a secret, or says where one is, without being one.
func isPlaceholder(value string) bool {
	bare := strings.Trim(value, "*_`[]()!.")
	return !alnums.any(value) && !nonASCII.any(value) || strings.Trim(bare, "xX") == "" || masks.within(value) ||
		placeholderWords.has(bare) || hasPrefixFold(bare, "your") && !digits.any(bare) || proseStarts.starts(bare) && !isMixed(bare) ||
		isPath(value) || isReference(value) || isClassName(value) && strings.Contains(value, "Tokenizer")
}

func isPath(value string) bool {
	isBase64 := len(value) >= 20 && base64Bytes.all(value) && uppers.any(value) && digits.any(value) && longestRun(value) >= 12
	return pathStarts.starts(value) && pathBytes.all(value) && !isBase64
}

// isReference reports whether a value is a variable, a template's slot or a call.
func isReference(value string) bool {
	if referenceStarts.starts(value) {
		return true
	}
	switch name := value[1:]; value[0] {
	case '$':
		return variable.all(name) || lowerName.all(name) || hasPrefixFold(name, "env:")
	case '%':
		return name == "s" || last(name) == '%' && variable.all(name[:len(name)-1])
	case '<', '{':
		return !digits.any(name) || !symbols.any(name) && strings.ContainsAny(name, "_-| ")
	}
	return identifier.skip(value) == "("
}

var (
	proseStarts = words(`见 详见 参见 参考 请 无 没 已 略 省略 同 与 和 由 不 未 在 向 问 询问 联系 咨询 找 空 留空 为空 待 暂 需
		使用 通过 从 存 保 默认 隐藏 过期 错误 必 每 定期 是 否 有 你的 您的 密码 口令 另 私 线下 至少 长度`)
	proseWords = words(`see ask not the a an same stored kept in from use uses set is was as at via provided contact
		expired changed rotated unchanged unknown please read must only will it we and or incorrect invalid wrong
		permission authentication command default`)
)

// isQuantity reports whether a value is a number, a time, or numbers with units such as 120ms or 16K/64K.
func isQuantity(value string) bool {
	value = strings.TrimLeft(value, "~<>=+-(")
	if !digits[first(value)] {
		return false
	}
	for value != "" {
		var unit string
		unit, value = letters.cut(numeric.skip(value))
		if unit == "" && value != "" || unit != "" && !units.has(unit) {
			return false
		}
	}
	return true
}

// units include the letters of an exponent and of a timestamp.
var units = words("s ms us ns sec min h d days k m g b kb mb gb kib mib gib bit bits bytes gbps tok token tokens tps req x e t z")

// isMixed reports whether a value looks more like a password than like a word or a measurement.
func isMixed(value string) bool {
	if len(value) < 6 {
		return false
	}
	return digits.all(value) || letters.any(value) && (digits.any(value) || symbols.any(strings.Trim(value, "*!"))) && !isQuantity(value)
}

// isStrong reports whether a value looks like a password and unlike an id.
func isStrong(value string) bool {
	return isMixed(value) && digits.any(value) && (symbols.any(strings.Trim(value, "*")) || uppers.any(value) && lowers.any(value) && alnums.all(value))
}

// isRandom reports whether a value starts as something that a machine made up.
func isRandom(value string) bool {
	value = tokenBytes.leading(value)
	if isQuantity(value) {
		return false
	}
	if letters.all(value) {
		return len(value) >= 12
	}
	return isMixed(value) && (alnums.all(value) || longestRun(value) >= 8 || len(value) >= 16)
}

// meetsPasswordPolicy reports whether a value has all that a password policy asks for, as no id or measurement has.
func meetsPasswordPolicy(value string) bool {
	return isStrong(value) && uppers.any(value) && symbols.any(strings.Trim(value, "*")) &&
		!strings.ContainsAny(value, "/:=.") && !isPlaceholder(value)
}

var capitalisedWord = regexp.MustCompile(`[A-Z][a-z]{3,}`)

// isClassName reports whether a value is mostly capitalised words, as Qwen2Tokenizer is.
func isClassName(value string) bool {
	if !uppers[first(value)] || !letters[last(value)] || !alnums.all(value) {
		return false
	}
	inWords := 0
	for _, word := range capitalisedWord.FindAllString(value, -1) {
		if strings.ContainsAny(word, "aeiouyAEIOU") {
			inWords += len(word)
		}
	}
	return inWords*5 >= len(value)*3
}

// isGenerated reports whether a word has a stretch that changes between capitals, small letters and digits
// more often than any name does. A hash has no capitals, and so is not one.
func isGenerated(word string) bool {
	for word != "" {
		run, rest := alnums.cut(word)
		changes := 0
		for i := 1; i < len(run); i++ {
			if digits[run[i-1]] != digits[run[i]] || lowers[run[i-1]] && uppers[run[i]] {
				changes++
			}
		}
		if len(run) >= 10 && changes >= max(4, len(run)/4) && isStrong(run) && !isClassName(run) {
			return true
		}
		word = rest[min(1, len(rest)):]
	}
	return false
}
