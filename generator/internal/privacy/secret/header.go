package secret

import (
	"slices"
	"strings"
)

// headerTriggers find the credentials in HTTP headers, and in the files that clients keep them in.
func headerTriggers() []trigger {
	return slices.Concat(on(checkAuthorization, "authorization", `"auth"`, "_auth"), on(checkBearer, "bearer "), on(checkCookie, "cookie"),
		on(checkAuthPair, "auth=(", "BasicAuth("))
}

var schemes = words("basic bearer token digest negotiate apikey oss obs aws")

func checkAuthorization(_, _, after string) string {
	value, ok := headerValue(after)
	if !ok {
		return ""
	}
	if scheme, rest := letters.cut(value); schemes.has(scheme) && first(rest) == ' ' {
		value = firstValue(rest)
		return when(!proseWords.has(value) && notQuantity.isMetBy(value), ruleToken)
	}
	value = firstValue(value)
	isBase64 := len(value) >= 12 && base64Bytes.all(strings.TrimRight(value, "=")) && uppers.any(value[4:]) && lowers.any(value)
	return when(isBase64 && anyValue.isMetBy(value) || len(value) >= 16 && randomValue.isMetBy(value), ruleToken)
}

func checkBearer(_, _, after string) string {
	value := firstValue(head(after))
	return when(randomValue.isMetBy(value) && (len(value) >= 20 || !letters.all(value)), ruleToken)
}

func checkCookie(_, _, after string) string {
	cookies, ok := headerValue(after)
	if !ok {
		return ""
	}
	for cookie := range strings.SplitSeq(inLine.leading(cookies), ";") {
		if _, value, _ := strings.Cut(cookie, "="); randomValue.isMetBy(firstValue(value)) {
			return ruleToken
		}
	}
	return ""
}

// checkAuthPair finds the user and password that Python's HTTP clients take.
func checkAuthPair(_, _, after string) string {
	_, _, rest := readValue(head(after))
	password, quoted, _ := readValue(strings.TrimLeft(rest, ", "))
	return when(first(rest) == ',' && quoted && anyValue.isMetBy(password), rulePassword)
}

func headerValue(after string) (string, bool) {
	value, ok := cutOperator(closers.skip(head(after)))
	return strings.TrimLeft(value, "\"'` "), ok
}
