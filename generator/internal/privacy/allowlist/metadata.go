package allowlist

import "bytes"

// Metadata returns all that a vetted PNG, JPEG or WebP image holds beside its pixels, in each way that it may be read.
func Metadata(name string, data []byte) (texts []string, isRaster bool) {
	read := map[kind]rasterReader{pngImage: readPNG, jpegImage: readJPEG, webpImage: readWebP}[kindOf(name)]
	if read == nil {
		return nil, false
	}
	metadata, trailer, _ := read(data) // Vet has refused an image that cannot be read
	return readings(bytes.Join(append(metadata, trailer), []byte("\n"))), true
}
