package pipeline

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"sync"

	"mkcatalog/generator/internal/config"
	"mkcatalog/generator/internal/digest"
	"mkcatalog/generator/internal/durable"
	"mkcatalog/generator/internal/durable/cache"
)

// buildCache keeps what each piece of work made, under a hash of all that went into it.
type buildCache struct {
	entries *cache.Cache[cacheEntry]
	// settings covers what every piece of work depends on.
	settings cache.Key
	// inPlace reports whether the files of an entry are still there, unchanged.
	inPlace func(stagedFiles) bool
}

// cacheEntry is what one piece of work made.
type cacheEntry struct {
	Files stagedFiles
	// Case is set where the work was reading a case, and CodeSHA256 where it was hashing this program.
	Case       Summary
	CodeSHA256 string
}

func emptyCache() *buildCache {
	return &buildCache{entries: &cache.Cache[cacheEntry]{}, inPlace: func(stagedFiles) bool { return true }}
}

func loadCache(s *Settings, found *scanned) *buildCache {
	c := emptyCache()
	if !s.Force {
		c.entries = cache.Load[cacheEntry](s.cachePath())
	}
	general := *s.Config
	general.Runs, general.KVPath = nil, config.KVPath{} // those are in the keys of only the work that they concern
	c.settings = cache.KeyOf(keyData(s.program.stamp, general, found.siteOptions, s.allowlist.Fingerprint()))
	return c
}

func (s *Settings) cachePath() string { return filepath.Join(s.Layout.State, "cache") }

// get returns an entry only if the files that it lists are still in place.
func (c *buildCache) get(key cache.Key) (cacheEntry, bool) {
	return c.entries.Get(key, func(entry cacheEntry) bool { return c.inPlace(entry.Files) })
}

// getOrMake returns the entry of a piece of work. Its name and inputs, with the settings, must decide all that it makes.
func (c *buildCache) getOrMake(name string, inputs []byte, work func() (cacheEntry, error)) (cacheEntry, error) {
	key := cache.KeyOf(c.settings[:], []byte(name), inputs)
	if entry, ok := c.get(key); ok {
		return entry, nil
	}
	entry, err := work()
	if err == nil {
		c.entries.Put(key, entry)
	}
	return entry, err
}

// caseKey covers a case's files by their sizes, times and inodes, so that an unchanged case is not opened.
func (c *buildCache) caseKey(folder caseFolder) cache.Key {
	var stamps []byte
	for _, f := range folder.listing.Files {
		stamps = append(append(stamps, f.Name...), 0)
		for _, n := range []int64{int64(f.Mode), f.Stamp.Size, f.Stamp.ModNS, f.Stamp.ChangeNS, int64(f.Stamp.Inode)} {
			stamps = binary.BigEndian.AppendUint64(stamps, uint64(n))
		}
	}
	return cache.KeyOf(c.settings[:], folder.source.Inputs(), []byte(folder.run.Record.Title.V), stamps)
}

// keyData encodes plain data as part of a key.
func keyData(data ...any) []byte {
	encoded, err := json.Marshal(data)
	if err != nil {
		panic(err) // records hold only strings and finite numbers
	}
	return encoded
}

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
