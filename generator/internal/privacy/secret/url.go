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
	urlBytes  = visible.without("\"`<>").with("\v") // folding takes the \n of DOMAIN\name for a break
	userBytes = urlBytes.without("/?#:[(,")
	hostBytes = nameBytes.with(".:")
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

// checkAddress finds user:password@host without a scheme. The same form is also a labelled e-mail address,
// a worker on a host and part of a cache key, so the less the rest looks like a login, the more the password must.
func checkAddress(before, _, after string) string {
	word, host := valueBytes.trailing(tail(before)), hostBytes.leading(head(after))
	colon := strings.LastIndexByte(word, ':')
	if colon <= 0 || host == "" || strings.HasPrefix(host, "sha256:") {
		return ""
	}
	user, password := nameBytes.trailing(word[:colon]), word[colon+1:]
	if user == "" || notUsers.ends(user) && !isGenerated(password) || superusers.has(password) || strings.HasPrefix(password, "//") {
		return ""
	}
	name, port, _ := strings.Cut(strings.TrimRight(host, ".:"), ":")
	isDomain := strings.Contains(name, ".") && letters[last(name)]
	needed := strongValue
	switch {
	case isDomain && port != "", proxyWords.within(inLine.trailing(tail(before))):
		needed = anyValue
	case isDomain, superusers.ends(user), strings.HasPrefix(after, "tcp("):
		needed = mixedValue
	}
	return when(needed.isMetBy(password), ruleURL)
}

var (
	notUsers   = words("mailto mail contact owner author from to cc model image rank worker host")
	proxyWords = vocabulary{"_proxy=", "--proxy ", " -x "}
)

var superusers = words("root admin administrator")

// checkLogin finds a password that follows its user: root/Admin@123, root@host Admin@123, or connect(host, "root", "Admin@123").
func checkLogin(before, _, after string) string {
	if tokenBytes[last(before)] || alnums[first(after)] {
		return ""
	}
	rest := head(after)
	if first(rest) == '@' {
		rest = hostBytes.skip(rest[1:])
	}
	value := firstValue(strings.TrimLeft(rest, "/:,|\"' ("))
	isShorthand := first(after) == '/' && !strings.ContainsAny(value, "/:.") && symbols.any(value) && strongValue.isMetBy(value)
	return when(isShorthand || meetsPasswordPolicy(value), rulePassword)
}

func checkSignature(before, _, after string) string {
	before = tail(before)
	opener := last(before[:len(before)-len(nameBytes.trailing(before))])
	value := tokenBytes.leading(head(after))
	return when((opener == '?' || opener == '&' || opener == ';') && len(value) >= 16 && !masks.within(value), ruleSignedURL)
}
