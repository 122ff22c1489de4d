package secret

import "strings"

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
