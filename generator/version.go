package generator

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"sync"

	"mkcatalog/generator/internal/digest"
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
	stamp  durable.Stamp
	sha256 func() (string, error)
}

var findExecutable = sync.OnceValues(func() (executable, error) {
	path, err := os.Executable()
	var info os.FileInfo
	if err == nil {
		info, err = os.Stat(path)
	}
	if err != nil {
		return executable{}, fmt.Errorf("cannot find this program, whose hash each revision records: %w", err)
	}
	return executable{durable.StampOf(info), sync.OnceValues(func() (string, error) { return hashFile(path) })}, nil
})

func hashFile(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	h := digest.New()
	_, err = io.Copy(h, bufio.NewReaderSize(struct{ io.Reader }{file}, 1<<20)) // the wrapper hides a WriteTo that reads less at a time
	return h.Hex(), err
}
