package digest

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
)

func TestSumsMatchTheStandardsExample(t *testing.T) {
	const abc = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"
	ofFile, err := OfFile(iotest.OneByteReader(strings.NewReader("abc")))
	if got := Of([]byte("abc")); got != abc || ofFile != abc || err != nil {
		t.Errorf("Of = %s, OfFile = %s, %v", got, ofFile, err)
	}
	if sum, err := OfFile(iotest.ErrReader(io.ErrUnexpectedEOF)); sum != "" || !errors.Is(err, io.ErrUnexpectedEOF) {
		t.Errorf("a file that cannot be read gave %q, %v", sum, err)
	}
}
