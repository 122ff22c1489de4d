package export

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"mkcatalog/generator/internal/durable"
)

// Save creates or replaces a file with what write gives it. After an error, the path is as it was.
func Save(fsys durable.FS, path string, write func(io.Writer) error) error {
	if info, err := os.Stat(filepath.Dir(path)); err != nil || !info.IsDir() {
		return fmt.Errorf("cannot write %s, because there is no folder %s", path, filepath.Dir(path))
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("%s is a folder or a device; name the file to write", path)
	}
	return durable.Replace(fsys, path, func(temp string) error {
		file, err := fsys.Create(temp)
		if err != nil {
			return fmt.Errorf("cannot write %s: %w", path, err)
		}
		out := bufio.NewWriter(file)
		if err := write(out); err != nil {
			return errors.Join(err, file.Close())
		}
		return errors.Join(out.Flush(), file.Close())
	})
}
