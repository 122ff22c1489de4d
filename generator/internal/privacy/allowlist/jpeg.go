package allowlist

import (
	"bytes"
	"encoding/binary"
)

const (
	jpegFirstFrame, jpegLastFrame     = 0xc0, 0xcf
	jpegHuffmanTable                  = 0xc4
	jpegFirstRestart, jpegLastRestart = 0xd0, 0xd7
	jpegEnd                           = 0xd9
	jpegScan                          = 0xda
)

func readJPEG(data []byte) (metadata [][]byte, trailer []byte, err error) {
	data, ok := bytes.CutPrefix(data, []byte{0xff, 0xd8})
	hasFrame, hasScan := false, false
	for ok && len(data) >= 2 && data[0] == 0xff {
		marker := data[1]
		switch {
		case marker == 0xff: // padding
			data = data[1:]
			continue
		case marker == jpegEnd && hasFrame && hasScan:
			return metadata, data[2:], nil
		case marker == jpegEnd || len(data) < 4:
			return nil, nil, errInvalidImage
		}
		var segment []byte
		segment, data, ok = cutSized(data[4:], uint64(binary.BigEndian.Uint16(data[2:]))-2)
		metadata = append(metadata, segment)
		if marker == jpegScan {
			hasScan, data = true, skipJPEGPixels(data)
		}
		hasFrame = hasFrame || jpegFirstFrame <= marker && marker <= jpegLastFrame && marker != jpegHuffmanTable
	}
	return nil, nil, errInvalidImage
}

// skipJPEGPixels returns data from its next marker on.
func skipJPEGPixels(data []byte) []byte {
	for {
		i := bytes.IndexByte(data, 0xff)
		if i < 0 || i+1 == len(data) {
			return nil
		}
		if next := data[i+1]; next != 0 && (next < jpegFirstRestart || next > jpegLastRestart) {
			return data[i:]
		}
		data = data[i+2:]
	}
}
