package chart

import (
	"slices"
	"strings"
	"testing"
)

func TestPortableFillsInOnlyOurOwnWordsAndColours(t *testing.T) {
	encoded, err := Set{"a": {
		"color": ColorGet, "formatter": "{value} s", "name": Join(Verbatim("{color.get} {{ declared"), "", Word("chart.payload")),
	}}.Encode()
	if err != nil {
		t.Fatal(err)
	}
	const want = `{"a":{"color":"#2563c9","formatter":"{value} s","name":"{color.get} {{ declared · KV payload"}}` + "\n"
	if got, err := Portable(encoded); err != nil || string(got) != want {
		t.Errorf("got %s, %v\nwant %s", got, err, want)
	}
	if _, err := Portable([]byte(Word("chart.absent"))); err == nil {
		t.Error("an unknown key gave no error")
	}
}

func TestEveryRoleIsInThePalette(t *testing.T) {
	for _, color := range slices.Concat(SeriesColors, ShareColors, []string{
		ColorGet, ColorPut, ColorLookup, ColorSend, ColorFail, ColorOther, ColorTx, ColorRx, ColorMuted, ColorInk,
	}) {
		if got, err := Portable([]byte(color)); err != nil || !strings.HasPrefix(string(got), "#") {
			t.Errorf("%s is %q: %v", color, got, err)
		}
	}
}
