package pipeline

import (
	"fmt"
	"os"
	"sync"

	"mkcatalog/generator/internal/digest"
	"mkcatalog/generator/internal/durable"
)

// program is the running executable, which stands for the code in revisions and in cache keys.
type program struct {
	stamp  durable.Stamp
	sha256 func() (string, error)
}

var findProgram = sync.OnceValues(func() (program, error) {
	path, err := os.Executable()
	var info os.FileInfo
	if err == nil {
		info, err = os.Stat(path)
	}
	if err != nil {
		return program{}, fmt.Errorf("cannot find this program, whose hash each revision records: %w", err)
	}
	return program{durable.StampOf(info), sync.OnceValues(func() (string, error) { return hashFile(path) })}, nil
})

func hashFile(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	return digest.OfFile(file)
}
