package secret

import "strings"

// deviceTriggers find the credentials in a switch's or a router's configuration.
func deviceTriggers() []trigger {
	list := on(checkCipher, "cipher ")
	list = append(list, on(checkCiphertext, "%^%#", "%@%@", "%$%$", "%#%#", "%+%#", "$1a$", "$1c$", "$c$3$")...)
	return append(list, on(checkSetting,
		"snmp-agent community ", "snmp-server community ", "password simple ", "key simple ", "md5 simple ",
		"password 0 ", "password 7 ", "enable secret ", "enable password ", "-server key ", "-server shared-key ")...)
}

var (
	fieldBytes   = inLine.without(" ")
	cipherOwners = words("irreversible- password key community read write md5 sha sha256 secret pass-phrase simple")
	algorithms   = words("aes des 3des chacha tls ssl ecdhe dhe rsa sm4 rc4 arcfour suite")
	settingWords = words("read write cipher 0 5 7 8 9")
)

func checkCipher(before, _, after string) string {
	value := firstField(after)
	if isPlaceholder(value) || algorithms.starts(value) {
		return ""
	}
	isSetting := cipherOwners.ends(strings.TrimRight(tail(before), " ")) && !proseWords.has(value) && !nonASCII[value[0]]
	return when(isSetting || isMixed(value), ruleDevice)
}

// Huawei's and H3C's ciphertexts start with a mark, and many can be decrypted.
func checkCiphertext(_, _, after string) string {
	body := visible.leading(head(after))
	return when(len(body) >= 16 && alnums.any(body), ruleDevice)
}

func checkSetting(_, _, after string) string {
	after = skipSpaces(head(after))
	for settingWords.has(firstField(after)) {
		after = skipSpaces(fieldBytes.skip(after))
	}
	value := firstField(after)
	return when(!nonASCII[first(value)] && !proseWords.has(value) && anyValue.isMetBy(value), ruleDevice)
}

// firstField returns text up to a space. A ciphertext may hold any punctuation.
func firstField(text string) string {
	return strings.Trim(fieldBytes.leading(skipSpaces(head(text))), "`\"'")
}
