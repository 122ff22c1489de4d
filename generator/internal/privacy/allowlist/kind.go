package allowlist

import (
	"path"
	"strings"
)

// kind is what a file's extension says it is.
type kind int

const (
	unknown kind = iota
	sourceJSON
	table
	markdown
	plainText
	pngImage // The pictures come last.
	jpegImage
	webpImage
	svgImage
)

var kinds = map[string]kind{
	".json": sourceJSON, ".jsonl": sourceJSON, ".ndjson": sourceJSON,
	".csv": table,
	".md":  markdown, ".markdown": markdown, ".txt": plainText,
	".png": pngImage, ".jpg": jpegImage, ".jpeg": jpegImage, ".webp": webpImage, ".svg": svgImage,
}

func extension(name string) string { return strings.ToLower(path.Ext(name)) }
func kindOf(name string) kind      { return kinds[extension(name)] }

func (k kind) inNotes() bool { return k == markdown || k >= pngImage }

// IsMarkdown reports whether a file could be a note.
func IsMarkdown(name string) bool { return kindOf(name) == markdown }

// IsPicture reports whether a file is of a type that a note may show.
func IsPicture(name string) bool { return kindOf(name) >= pngImage }

// IsTable reports whether a file is a CSV, which is published column by column and never through [Vet].
func IsTable(name string) bool { return kindOf(name) == table }

// IsText reports whether a file is Markdown or plain text, which must be decoded to UTF-8 before [Vet].
func IsText(name string) bool { return kindOf(name) == markdown || kindOf(name) == plainText }
