package secret

import (
	"slices"
	"strings"
)

func urlTriggers() []trigger {
	return slices.Concat(
		on(checkUserinfo, "://"),
		on(checkAddress, "@"),
		on(checkLogin, superusers...),
		on(checkSignature, "signature=", "sig=", "auth_key="),
	)
}

var (
	urlBytes     = visible.without("\"`<>").with("\v") // folding takes the \n of DOMAIN\name for a break
	userBytes    = urlBytes.without("/?#:[(,")
	addressBytes = digits.with(".")
)

// checkUserinfo finds scheme://user:password@host and scheme://token@host.
func checkUserinfo(_, _, after string) string {
	url := urlBytes.leading(after[:min(len(after), 4*maxDistance)])
	user, rest := userBytes.cut(url)
	if first(rest) != ':' {
		token, _, found := strings.Cut(user, "@")
		return when(found && len(token) >= 20 && randomValue.isMetBy(token), ruleURL)
	}
	// A password that was not escaped may hold a slash or an @, so it is told from a port by its digits.
	port, afterPort := digits.cut(rest[1:])
	if port != "" && len(port) <= 5 && strings.IndexByte("/?,;)", first(afterPort)) >= 0 {
		return ""
	}
	password, host, found := strings.Cut(rest[1:], "@")
	if !found || strings.HasPrefix(host, "sha256:") || len(password) <= 2 && digits.all(password) {
		return "" // an image's digest, or a cache key's rank
	}
	return when(anyValue.isMetBy(password), ruleURL)
}

// checkAddress finds user:password@address without a scheme.
func checkAddress(before, _, after string) string {
	if strings.Count(addressBytes.leading(head(after)), ".") < 3 && !strings.HasPrefix(after, "tcp(") {
		return ""
	}
	word := valueBytes.trailing(tail(before))
	colon := strings.LastIndexByte(word, ':')
	if colon <= 0 {
		return ""
	}
	// The same form names a worker on a host, so the user or the password must be telling.
	user, password := word[:colon], word[colon+1:]
	isLogin := superusers.ends(user) || after[0] == 't' || strongValue.isMetBy(password)
	return when(isLogin && mixedValue.isMetBy(password), ruleURL)
}

var superusers = words("root admin administrator")

// checkLogin finds a password that follows its user: root/Admin@123, or connect(host, "root", "Admin@123").
func checkLogin(before, _, after string) string {
	if tokenBytes[last(before)] || alnums[first(after)] {
		return ""
	}
	value := firstValue(strings.TrimLeft(head(after), "/:,|\"' "))
	isShorthand := first(after) == '/' && !strings.ContainsAny(value, "/:.") && symbols.any(value) && strongValue.isMetBy(value)
	return when(isShorthand || meetsPasswordPolicy(value), rulePassword)
}

func checkSignature(before, _, after string) string {
	before = tail(before)
	opener := last(before[:len(before)-len(nameBytes.trailing(before))])
	value := tokenBytes.leading(head(after))
	return when((opener == '?' || opener == '&' || opener == ';') && len(value) >= 16 && !masks.within(value), ruleSignedURL)
}
