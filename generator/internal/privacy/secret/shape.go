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

var keyMarks = []string{
	"PuTTY-User-Key-File-",
	// How the body of an OpenSSH, a PKCS #1 and a PKCS #8 key starts, for when the PEM header is gone.
	"b3BlbnNzaC1rZXktdj", "IBAAKCA", "IBADANBgkqhkiG9w0BAQEFAAS",
	// The PEM header in base64, as a kubeconfig holds it, at each of the three offsets.
	"VkFURSBLRVktLS0t", "SVZBVEUgS0VZLS0t", "UklWQVRFIEtFWS0t",
}

func shapeTriggers() []trigger {
	list := on(checkPEMHeader, "private key")
	list = append(list, on(checkJWT, "eyJ")...)
	for _, mark := range keyMarks {
		list = append(list, trigger{mark, func(_, word, _ string) string { return when(word == mark, rulePrivateKey) }})
	}
	for _, s := range shapes {
		for _, prefix := range words(s.prefixes) {
			list = append(list, trigger{prefix, func(before, word, after string) string {
				return when(word == prefix && (startsToken(before) || word[0] == '/') && s.isBody(head(after)), s.rule)
			}})
		}
	}
	return list
}

// startsToken reports whether a word can start here: after punctuation, or after a URL's escape for it.
func startsToken(before string) bool {
	return !alnums[last(before)] || len(before) >= 3 && before[len(before)-3] == '%'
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

func checkPEMHeader(before, word, after string) string {
	line := inLine.trailing(tail(before))
	isPEMHeader := word == "PRIVATE KEY" && (strings.Contains(line, "BEGIN ") || strings.Contains(line, "END "))
	return when(isPEMHeader || strings.HasPrefix(after, "---"), rulePrivateKey)
}

// A JSON Web Token is two base64 objects and a signature. The dot is enough to tell it from other base64.
func checkJWT(before, word, after string) string {
	if word != "eyJ" || !startsToken(before) {
		return ""
	}
	header, rest := nameBytes.cut(after[:min(len(after), 4*maxDistance)])
	return when(len(header) >= 10 && strings.HasPrefix(rest, ".ey"), ruleToken)
}
