package secret

import (
	"slices"
	"strings"
)

// A labeller reads the name around a keyword. The label's rule is "" for a name that is no secret's.
type labeller func(before, word, suffix string) label

func nameTriggers() []trigger {
	return slices.Concat(
		on(labeller(labelPassword).check, words("password passwd passphrase passcode 密码 密碼 口令")...),
		on(labeller(labelPassword).check, "密 码", "口 令"), // spaced out to line up with 用户名
		on(labeller(labelAbbreviation).check, words("pass pwd pw psk")...),
		on(labeller(labelToken).check, words("token 令牌")...),
		on(labeller(labelSecret).check, words("secret credential creds 密钥 秘钥 私钥 凭证")...),
		on(labeller(labelKey).check, "key"),
		on(labeller(labelAuth).check, "auth"),
		on(labeller(labelKeyPair).check, "ak", "sk"),
	)
}

func (l labeller) check(before, word, after string) string {
	before, after = tail(before), head(after)
	suffix := ""
	if !nonASCII[word[0]] || digits[first(after)] && strings.HasPrefix(digits.skip(after), ":") {
		suffix, after = nameBytes.cut(after)
	}
	if hasPrefixFold(after, " id") && !letters[first(after[3:])] { // Access Key Id
		suffix, after = suffix+"_id", after[3:]
	}
	named := l(before, word, suffix)
	if named.rule == "" || attributeWords.has(letters.trailing(strings.TrimRight(suffix, "_"))) {
		return ""
	}
	isChinesePassword := named == label{rulePassword, anyValue} && nonASCII[word[0]]
	return when(named.isAssigned(before, after) || named.isNearby(after) || isChinesePassword && endsWithOneWord(after), named.rule)
}

var (
	// attributeWords end a name that is about a secret, such as password_file.
	attributeWords = words(`file path dir url name env var len length policy type mode method stdin prompt required enabled
		authentication auth login based less free protected expiry expires expired expiration age days count ms ns ttl timeout`)
	negations      = words("/etc/ $ 免 无 无需 不用 不需要")
	tokenSuffixes  = words("s iz _id _hash")
	valueSuffixes  = words("str string secret")
	cacheKeyKinds  = words("cache kv prefix block object store first last")
	tokenKinds     = words("first last next per max input output eos bos pad cached matched 首 首个 每 每个 单 输入 输出")
	tokenIssuers   = words("access auth api bearer refresh session security private secret hf hub github gh gitlab gitee bot oauth jwt vault admin 访问")
	keyKinds       = words("api secret private app auth encryption signing license pre-shared subscription account openai master admin")
	accountWords   = words("user login account 用户 账号 帐号 账户")
	notPasswords   = words("by com sur over under tres encom low high band multi")
	passwordOwners = words("db ssh root admin user sudo mysql redis login smtp mail ftp bmc ipmi proxy registry require become")
)

// endsName reports whether a keyword is the last word of its name, but for a number.
func endsName(suffix string) bool { return !letters.any(suffix) }

// isWord reports whether a keyword starts a word of its name, as in db_pass and dbPass but not in bypass.
func isWord(before, word string) bool {
	return !alnums[last(before)] || lowers[last(before)] && uppers[word[0]]
}

// qualifier returns what precedes a keyword, less the separator between them.
func qualifier(before string) string { return strings.TrimRight(before, "_-. ") }

func labelPassword(before, _, suffix string) label {
	switch {
	case negations.ends(before) || strings.EqualFold(letters.trailing(strings.TrimRight(before, "_-")), "no"):
		return label{}
	case endsName(suffix):
		return label{rulePassword, anyValue}
	}
	return label{rulePassword, mixedValue}
}

func labelAbbreviation(before, word, suffix string) label {
	switch {
	case last(before) == '$' || strings.EqualFold(word, "pass") && notPasswords.ends(before):
		return label{}
	case letters[first(suffix)] && !uppers[suffix[0]]:
		return label{}
	case endsName(suffix) && (passwordOwners.ends(strings.TrimRight(before, "_-."))):
		return label{rulePassword, anyValue}
	case endsName(suffix) && strings.EqualFold(word, "pwd"):
		return label{rulePassword, anyValue}
	case !isWord(before, word), !endsName(suffix):
		return label{rulePassword, strongValue}
	case !strings.EqualFold(word, "pass") || accountWords.within(before[max(0, len(before)-40):]):
		return label{rulePassword, mixedValue}
	}
	return label{rulePassword, strongValue} // most often the opposite of fail
}

// In this field a token is usually a piece of a prompt.
func labelToken(before, word, suffix string) label {
	switch {
	case tokenSuffixes.starts(suffix) && !valueSuffixes.has(suffix), tokenKinds.ends(qualifier(before)):
		return label{}
	case !endsName(suffix) && !uppers.any(suffix):
		return label{ruleToken, generatedValue}
	case endsName(suffix) && (word == "TOKEN" || tokenIssuers.ends(qualifier(before))):
		return label{ruleToken, notQuantity}
	}
	return label{ruleToken, randomValue}
}

func labelSecret(_, word, suffix string) label {
	switch {
	case cloudSuffixes.has(suffix):
		return label{ruleCloudKey, notQuantity}
	case word == "私钥":
		return label{rulePrivateKey, longValue}
	case endsName(suffix) && word != "凭证":
		return label{ruleToken, notQuantity}
	}
	return label{ruleToken, randomValue}
}

var cloudSuffixes = words("id _id -id key _key -key _access_key accesskey")

// A key is a cache key unless its name says otherwise, or is an environment variable's.
func labelKey(before, word, suffix string) label {
	switch kind := qualifier(before); {
	case hasSuffixFold(kind, "access"):
		return label{ruleCloudKey, notQuantity}
	case keyKinds.ends(kind) && endsName(suffix):
		return label{ruleToken, notQuantity}
	case keyKinds.ends(kind), word == "KEY" && last(before) == '_' && endsName(suffix) && !cacheKeyKinds.ends(kind):
		return label{ruleToken, longValue}
	case inQuery(before) && endsName(suffix) && !cacheKeyKinds.ends(kind):
		return label{ruleToken, generatedValue}
	}
	return label{}
}

// inQuery reports whether a name is that of a parameter of a URL.
func inQuery(before string) bool {
	opener := last(strings.TrimSuffix(before, nameBytes.trailing(before)))
	return opener == '?' || opener == '&'
}

// "auth" alone more often names a method than a secret.
func labelAuth(before, word, suffix string) label {
	switch {
	case !endsName(suffix):
		return label{}
	case !isWord(before, word) && !hasSuffixFold(before, "o"), inQuery(before): // masterauth, but not OAuth
		return label{rulePassword, mixedValue}
	}
	return label{rulePassword, generatedValue}
}

func labelKeyPair(before, word, suffix string) label {
	if !isWord(before, word) || !endsName(suffix) {
		return label{}
	}
	return label{ruleCloudKey, longValue}
}

// A label is what a name says of the value that follows it.
type label struct {
	rule     string
	evidence evidence
}

// evidence is what a value needs in order to count as a secret. The vaguer the name, the more it needs.
type evidence int

const (
	anyValue       evidence = iota // password=hunter
	notQuantity                    // access_token=abcdefgh
	mixedValue                     // password_root=hunter2
	strongValue                    // pass: Admin@123
	randomValue                    // token=3f9c0a7be2
	generatedValue                 // auth=Zq7vK2mXp9Lw
	longValue                      // sk=<16 or more letters and digits>
)

func (e evidence) isMetBy(value string) bool {
	if value == "" || isPlaceholder(value) {
		return false
	}
	switch e {
	case notQuantity:
		return len(value) >= 6 && !nonASCII[value[0]] && (!isQuantity(value) || len(value) >= 10 && digits.all(value))
	case mixedValue:
		return isMixed(value)
	case strongValue:
		return isStrong(value)
	case randomValue:
		return !isClassName(value) && (isRandom(value) || isStrong(value) && !strings.Contains(value, ":"))
	case generatedValue:
		return isGenerated(value) || meetsPasswordPolicy(value)
	case longValue:
		return len(base64Bytes.leading(value)) >= 16 && !isQuantity(value)
	default:
		return true
	}
}

var base64Bytes = alnums.with("+/")
