package number

import (
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// nearlyNumerals returns up to 24 digits, a few of them replaced by a point or any byte. More lie behind its end.
func nearlyNumerals(random *rand.Rand) []byte {
	text := make([]byte, 40)
	for i := range text {
		text[i] = '0' + byte(random.IntN(10))
	}
	for range random.IntN(4) {
		text[random.IntN(1+random.IntN(24))] = []byte{'.', '.', ",-/:"[random.IntN(4)], byte(random.IntN(256))}[random.IntN(4)]
	}
	return text[:random.IntN(25)]
}

func TestTheFastFormsAgreeWithStrconv(t *testing.T) {
	decimal, whole := regexp.MustCompile(`^\d{1,7}\.\d{1,8}$`), regexp.MustCompile(`^\d{1,19}$`)
	random := rand.New(rand.NewPCG(7, 8))
	for range 200_000 {
		text := nearlyNumerals(random)
		wantFloat, _ := strconv.ParseFloat(string(text), 64)
		if got, ok := PlainDecimal(text); ok != decimal.Match(text) || ok && got != wantFloat {
			t.Fatalf("PlainDecimal(%q) = %v, %v", text, got, ok)
		}
		wantInt, err := strconv.ParseInt(string(text), 10, 64)
		if got, ok := Digits(text); ok != (whole.Match(text) && err == nil) || ok && got != wantInt {
			t.Fatalf("Digits(%q) = %v, %v", text, got, ok)
		}
		if got := OnlyNumerals(text); got != (strings.Trim(string(text), "0123456789.,/") == "") {
			t.Fatalf("OnlyNumerals(%q) = %v", text, got)
		}
	}
}
