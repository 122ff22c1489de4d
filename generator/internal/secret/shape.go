package secret

import "strings"

// A shape is a credential that can be told by how it starts.
type shape struct {
	rule     string
	prefixes string
	body     *set
	length   int // of the shortest body
}

var shapes = []shape{
	{ruleCloudKey, "AKIA ASIA ABIA ACCA", capitals, 16}, // AWS
	{ruleCloudKey, "LTAI", alnums, 12},                  // Alibaba
	{ruleCloudKey, "AKID", alnums, 13},                  // Tencent
	{ruleCloudKey, "HPUA HST3", capitals, 16},           // Huawei
	{ruleCloudKey, "AKLT AIza", nameBytes, 30},          // Volcengine, Google
	{ruleToken, "ghp_ gho_ ghu_ ghs_ ghr_ hf_ npm_ sk_live_ rk_live_", alnums, 20},
	{ruleToken, "github_pat_ glpat- dckr_pat_ pypi-AgE nvapi- sk- xoxb- xoxp- xoxa- xoxs-", nameBytes, 20},
	{ruleToken, "hooks.slack.com/services/ /bot/v2/hook/ /webhook/send?key=", tokenBytes, 20},
	{rulePassword, "$1$ $5$ $6$ $y$ $2a$ $2b$ $2y$ $apr1$", alnums.with("./$="), 28}, // crypt(3)
	{rulePrivateKey, "AGE-SECRET-KEY-", capitals, 20},
}

func shapeTriggers() []trigger {
	list := on(checkArmour, "private key")
	list = append(list, on(checkJWT, "eyJ")...)
	// PuTTY's header, and what the body of an OpenSSH, PKCS #1 or PKCS #8 key starts with when its armour is gone.
	for _, mark := range words("PuTTY-User-Key-File- b3BlbnNzaC1rZXktdj IBAAKCA IBADANBgkqhkiG9w0BAQEFAAS") {
		list = append(list, trigger{mark, func(_, word, _ string) string { return when(word == mark, rulePrivateKey) }})
	}
	for _, s := range shapes {
		for _, prefix := range words(s.prefixes) {
			list = append(list, trigger{prefix, func(before, word, after string) string {
				return when(word == prefix && (!alnums[last(before)] || word[0] == '/') && s.isBody(head(after)), s.rule)
			}})
		}
	}
	return list
}

var slugBytes = lowers.with("0123456789_-")

func (s shape) isBody(text string) bool {
	body := s.body.leading(text)
	if len(body) < s.length || strings.Trim(body, "xX_-") == "" || hasPrefixFold(body, "your") {
		return false
	}
	return !slugBytes.all(body) || longestRun(body) >= 12 // sk-learn-baseline-run-2 is a name
}

func longestRun(text string) (longest int) {
	for text != "" {
		run, rest := alnums.cut(text)
		longest, text = max(longest, len(run)), rest[min(1, len(rest)):]
	}
	return longest
}

func checkArmour(before, word, after string) string {
	line := inLine.trailing(tail(before))
	isArmour := word == "PRIVATE KEY" && (strings.Contains(line, "BEGIN ") || strings.Contains(line, "END "))
	return when(isArmour || strings.HasPrefix(after, "---"), rulePrivateKey)
}

// A JSON Web Token is two base64 objects and a signature. The dot is enough to tell it from other base64.
func checkJWT(before, word, after string) string {
	if word != "eyJ" || nameBytes[last(before)] && last(before) != '_' && last(before) != '-' {
		return ""
	}
	header, rest := nameBytes.cut(after[:min(len(after), 4*reach)])
	return when(len(header) >= 10 && strings.HasPrefix(rest, ".ey"), ruleToken)
}
