package host

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"mkcatalog/generator/internal/durable"
	"mkcatalog/generator/internal/release/manifest"
)

// status is status.json.
type status struct {
	SchemaVersion int       `json:"schema_version"`
	Live          string    `json:"live,omitzero"`
	LiveSince     time.Time `json:"live_since,omitzero"`
	// LiveBuild counts only while its version is the live one.
	LiveBuild build `json:"live_build,omitzero"`
	// HeldSince is set from a rollback with a hold until a forced switch.
	HeldSince time.Time `json:"held_since,omitzero"`
	// Releases holds the versions that have been live and are still kept, the most recent first.
	Releases []string `json:"releases"`
	// Rejected holds the versions that were rolled back.
	Rejected  []string `json:"rejected"`
	LastError *Failure `json:"last_error"`
	// Clock is the mtime that the last copied files were given, in Unix seconds.
	Clock int64 `json:"clock,omitzero"`
	// Withheld is all that the deliveries have withheld.
	Withheld manifest.Withheld `json:"withheld,omitzero"`

	// neverLive are releases that never went live, because a switch stopped just short of that.
	neverLive []string
	// saved is the file as it is on the disk.
	saved []byte
}

// Failure is a switch or rollback that failed. The next one that succeeds clears it.
type Failure struct {
	At      time.Time `json:"at"`
	Command string    `json:"command"`
	Message string    `json:"message"`
}

// loadStatus reads status.json and corrects it by what is on the disk.
func loadStatus(root string) (status, error) {
	entries, err := os.ReadDir(filepath.Join(root, releasesName))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return status{}, err
	}
	var kept []string // the last to arrive first
	for _, entry := range entries {
		if entry.IsDir() && manifest.ValidHash(entry.Name()) {
			kept = append(kept, entry.Name())
		}
	}
	slices.SortStableFunc(kept, func(a, b string) int { return arrival(root, b).Compare(arrival(root, a)) })
	live, err := liveVersion(root)
	if err != nil {
		return status{}, err
	}
	var s status
	data, err := os.ReadFile(filepath.Join(root, statusName))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return status{}, err
	}
	if json.Unmarshal(data, &s) != nil || s.Releases == nil {
		s = status{Releases: slices.Clone(kept)} // It was lost, and their age is the best guess at their order.
	}
	s.SchemaVersion, s.saved = 1, data
	s.Releases = slices.DeleteFunc(s.Releases, func(v string) bool { return !slices.Contains(kept, v) })
	s.Rejected = slices.DeleteFunc(s.Rejected, func(v string) bool { return v == live })
	if live == "" {
		s.Live, s.LiveSince = "", time.Time{}
	} else if live != s.Live || !slices.Contains(s.Releases, live) {
		s.setLive(live, modTime(filepath.Join(root, currentName)).Truncate(time.Second))
	}
	s.neverLive = slices.DeleteFunc(kept, func(v string) bool { return slices.Contains(s.Releases, v) })
	return s, nil
}

// arrival returns the mtime that a switch gave to the files it copied into a release.
func arrival(root, version string) time.Time {
	return modTime(filepath.Join(releaseDir(root, version), manifest.MarkerName))
}

func modTime(path string) time.Time {
	if info, err := os.Lstat(path); err == nil {
		return info.ModTime()
	}
	return time.Time{}
}

func (s *status) setLive(version string, since time.Time) {
	s.Live, s.LiveSince = version, since
	s.Releases = append([]string{version}, without(s.Releases, version)...)
}

func without(versions []string, version string) []string {
	return slices.DeleteFunc(versions, func(v string) bool { return v == version })
}

// previous returns the version that a rollback would return to, or "".
func (s *status) previous() string {
	for _, version := range s.Releases {
		if version != s.Live && !slices.Contains(s.Rejected, version) {
			return version
		}
	}
	return ""
}

// save writes status.json if it has changed.
func (s *status) save(fsys durable.FS, root string) error {
	s.Releases, s.Rejected = append([]string{}, s.Releases...), append([]string{}, s.Rejected...) // [], never null
	data, err := json.MarshalIndent(s, "", " ")
	data = append(data, '\n')
	if err != nil || bytes.Equal(data, s.saved) {
		return err
	}
	s.saved = nil // A write that fails may still have replaced the file.
	err = durable.WriteFile(fsys, filepath.Join(root, statusName), data)
	if err == nil {
		s.saved = data
	}
	return err
}

// State is what a root serves and keeps. Package generator describes the fields.
type State struct {
	// Live is zero if nothing is live. If the live marker is damaged, it has only the version.
	Live                 manifest.Marker
	LiveSince, HeldSince time.Time
	Previous             string
	Releases, Rejected   []string
	LastError            *Failure
}

// Status returns the state of a root. It writes nothing and takes no lock.
func Status(root string) (State, error) {
	if _, err := os.Stat(root); err != nil {
		return State{}, err
	}
	s, err := loadStatus(root)
	if err != nil {
		return State{}, err
	}
	live, _ := readMarker(root, s.Live) // verify is the command that reports damage.
	return State{
		Live: live, LiveSince: s.LiveSince, HeldSince: s.HeldSince, Previous: s.previous(),
		Releases: s.Releases, Rejected: s.Rejected, LastError: s.LastError,
	}, nil
}

// readMarker returns the marker of a release. Even with an error, it has the version.
func readMarker(root, version string) (marker manifest.Marker, err error) {
	data, err := os.ReadFile(filepath.Join(releaseDir(root, version), manifest.MarkerName))
	if err == nil {
		marker, err = manifest.ParseMarker(data)
	}
	marker.Version = version
	return marker, err
}
