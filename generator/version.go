package generator

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"os"
	"runtime/debug"

	"mkcatalog/generator/internal/durable"
)

// version is set by the linker for a release.
var version string

// Version returns the generator's version.
func Version() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "dev"
}

// executable is the running program, which stands for the code in revisions and in cache keys.
type executable struct {
	path  string
	stamp durable.Stamp
}

func findExecutable() (executable, error) {
	path, err := os.Executable()
	var info os.FileInfo
	if err == nil {
		info, err = os.Stat(path)
	}
	if err != nil {
		return executable{}, fmt.Errorf("cannot find this program, whose hash each revision records: %w", err)
	}
	return executable{path, durable.StampOf(info)}, nil
}

func hashFile(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close() //nolint:errcheck // only read
	h := sha256.New()
	_, err = io.Copy(h, file)
	return hex.EncodeToString(h.Sum(nil)), err
}
