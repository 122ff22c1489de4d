package host

import (
	"fmt"
	"path/filepath"
	"time"

	"mkcatalog/generator/internal/release/manifest"
)

// build places one build of a site in time. Several builds may give the same version.
type build struct {
	Version     string    `json:"version"`
	GeneratedAt time.Time `json:"generated_at"`
	// MarkerTime is the mtime of the delivered marker, or zero. It orders builds whose generated_at is the same,
	// as it is under SOURCE_DATE_EPOCH.
	MarkerTime time.Time `json:"marker_mtime,omitzero"`
}

func deliveredBuild(dir string, marker manifest.Marker) build {
	return build{marker.Version, marker.Time(), modTime(filepath.Join(dir, manifest.MarkerName))}
}

func (b build) isBefore(other build) bool {
	if b.GeneratedAt.Equal(other.GeneratedAt) {
		return b.MarkerTime.Before(other.MarkerTime)
	}
	return b.GeneratedAt.Before(other.GeneratedAt)
}

// liveBuild returns the latest build that is known to have given the live version.
func (h *host) liveBuild() (build, error) {
	if h.status.LiveBuild.Version == h.status.Live {
		return h.status.LiveBuild, nil
	}
	marker, err := readMarker(h.root, h.status.Live)
	return build{Version: marker.Version, GeneratedAt: marker.Time()}, err
}

// noteLiveBuild remembers a delivery of the live version, if it is a later build. After A, B and A again, B is then the older.
func (h *host) noteLiveBuild(delivered build) {
	if known, _ := h.liveBuild(); !delivered.isBefore(known) { // With a damaged marker, any build is later.
		h.status.LiveBuild = delivered
	}
}

func (h *host) refuseOlder(delivered build) error {
	live, err := h.liveBuild()
	if err != nil {
		h.warn(fmt.Errorf("the live marker is damaged, so its age was not compared: %w", err))
	} else if delivered.isBefore(live) {
		return fmt.Errorf("version %s was generated at %s, earlier than the live one (%s); pass --allow-older if that is intended",
			short(delivered.Version), manifest.FormatTime(delivered.GeneratedAt), manifest.FormatTime(live.GeneratedAt))
	}
	return nil
}
