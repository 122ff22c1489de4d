package survey

import "mkcatalog/generator/internal/durable"

// KnownHash says what a file held when it had a certain stamp.
type KnownHash struct {
	Path   string
	SHA256 string
	Stamp  durable.Stamp
}

// Recall takes the hashes of unchanged files from entries that were saved at savedNS.
// A file that last changed in that very clock tick may have changed again unseen, and is left to be read.
func (s *Survey) Recall(entries []KnownHash, savedNS int64) {
	for _, e := range entries {
		if f := s.Files[e.Path]; f != nil && f.Stamp == e.Stamp && e.Stamp.SettledBy(savedNS) {
			f.Recalled, f.sha256 = true, e.SHA256
		}
	}
}

// KnownHash returns what is known of a file. It has no hash unless that has been recalled or read.
func (s *Survey) KnownHash(path string) KnownHash {
	f := s.Files[path]
	f.mu.Lock()
	defer f.mu.Unlock()
	return KnownHash{Path: path, SHA256: f.sha256, Stamp: f.Stamp}
}

// Inherit takes the known hashes of files that have only gained or lost hard links since an earlier survey.
// That changes the ctime, which is therefore not compared: earlier must have been taken moments ago.
func (s *Survey) Inherit(earlier *Survey) {
	for path, f := range s.Files {
		if e := earlier.Files[path]; e != nil {
			stamp := e.Stamp
			stamp.ChangeNS = f.Stamp.ChangeNS
			if stamp == f.Stamp {
				f.sha256 = e.sha256
			}
		}
	}
}
