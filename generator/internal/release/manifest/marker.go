package manifest

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"
)

// SchemaVersion is the format version of publish_ready.json.
const SchemaVersion = 1

// GeneratedBy is the value of generated_by that tells our files from those of the lab's own publisher.
const GeneratedBy = "mkcatalog"

// Marker is publish_ready.json. It is written last, so a site that has one is whole.
type Marker struct {
	SchemaVersion int    `json:"schema_version"`
	GeneratedBy   string `json:"generated_by"`
	// Version is the SHA256 of the top SHA256SUMS.
	Version string `json:"version"`
	// GeneratedAt is RFC 3339, as [FormatTime] writes it.
	GeneratedAt string `json:"generated_at"`
	// Files and Bytes count what SHA256SUMS lists.
	Files     int       `json:"files"`
	Bytes     int64     `json:"bytes"`
	Runs      int       `json:"runs"`
	Cases     int       `json:"cases"`
	Generator Generator `json:"generator"`
}

// Generator identifies the program that built a site.
type Generator struct {
	Version    string `json:"version"`
	CodeSHA256 string `json:"code_sha256"`
}

// Encode returns the marker as it is published.
func (m Marker) Encode() []byte {
	data, _ := json.MarshalIndent(m, "", " ") // It holds only strings and integers.
	return append(data, '\n')
}

// FormatTime writes the time of a build. Its milliseconds tell the host which of two builds within a second is the later.
func FormatTime(t time.Time) string {
	if t.Nanosecond() == 0 {
		return t.Format(time.RFC3339)
	}
	return t.Format("2006-01-02T15:04:05.000Z07:00")
}

// Time returns GeneratedAt, or the zero time for the zero Marker.
func (m Marker) Time() time.Time {
	t, _ := time.Parse(time.RFC3339, m.GeneratedAt) // ParseMarker has checked it.
	return t
}

// ParseMarker reads publish_ready.json.
func ParseMarker(data []byte) (Marker, error) {
	var m Marker
	if err := json.Unmarshal(data, &m); err != nil {
		return Marker{}, fmt.Errorf("not a marker of mkcatalog: %w", err)
	}
	switch {
	case m.SchemaVersion > SchemaVersion:
		return Marker{}, fmt.Errorf("schema_version %d needs a newer mkcatalog", m.SchemaVersion)
	case m.SchemaVersion != SchemaVersion:
		return Marker{}, errors.New("not a marker of mkcatalog: schema_version is missing")
	case !ValidHash(m.Version):
		return Marker{}, errors.New("version is not a SHA256")
	case m.Time().IsZero():
		return Marker{}, errors.New("generated_at is not a time such as 2026-10-20T09:30:00+08:00")
	}
	return m, nil
}
