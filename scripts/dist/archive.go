package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"path"
	"slices"
	"strings"
	"time"
)

// member is a file in an archive.
type member struct {
	name string
	mode int64
	data []byte
}

// archive returns a .tar.gz that unpacks into one folder and says nothing of who made it, or where.
func archive(folder string, members []member, mtime time.Time) ([]byte, error) {
	var out bytes.Buffer
	zipped := gzip.NewWriter(&out)
	packed := tar.NewWriter(zipped)
	byName := func(a, b member) int { return strings.Compare(a.name, b.name) }
	for _, m := range slices.SortedFunc(slices.Values(members), byName) {
		header := &tar.Header{Name: path.Join(folder, m.name), Mode: m.mode, Size: int64(len(m.data)), ModTime: mtime}
		if err := packed.WriteHeader(header); err != nil {
			return nil, err
		}
		if _, err := packed.Write(m.data); err != nil {
			return nil, err
		}
	}
	err := errors.Join(packed.Close(), zipped.Close())
	return out.Bytes(), err
}
