package allowlist

import "mkcatalog/generator/internal/text/csvcell"

// AppendCell is [csvcell.Append].
func AppendCell(dst, cell []byte) []byte { return csvcell.Append(dst, cell) }
