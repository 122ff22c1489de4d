package generator

import (
	"context"
	"fmt"
	"time"

	"mkcatalog/generator/internal/release/manifest"
)

// SiteVersion is what a site's publish_ready.json says of it.
type SiteVersion struct {
	// Version is the SHA256 of the top SHA256SUMS.
	Version     string    `json:"version"`
	GeneratedAt time.Time `json:"generated_at,omitzero"`
	Files       int       `json:"files"`
	Bytes       int64     `json:"bytes"`
	Runs        int       `json:"runs"`
	Cases       int       `json:"cases"`
}

func siteVersion(m manifest.Marker) SiteVersion {
	return SiteVersion{Version: m.Version, GeneratedAt: m.Time(), Files: m.Files, Bytes: m.Bytes, Runs: m.Runs, Cases: m.Cases}
}

// Verification is the result of [Verify].
type Verification struct {
	// Site is nil without a readable marker.
	Site *SiteVersion `json:"site"`
	// Mismatches are sorted by path. The site is whole if there is none.
	Mismatches []Mismatch `json:"mismatches"`
}

// Mismatch is one way in which a site differs from its manifests.
type Mismatch struct {
	Path string `json:"path"`
	// Kind is one of changed, missing, extra, linked, special, escapes, miscounted, malformed and unreadable.
	Kind   string `json:"kind"`
	Detail string `json:"detail"`
}

// Verify reads every file of the site in dir, and compares it with the marker and SHA256SUMS.
// The error is nil only for a site that is whole.
func Verify(ctx context.Context, dir string) (Verification, error) {
	marker, problems, err := manifest.Verify(ctx, dir)
	if err != nil {
		return Verification{}, err
	}
	v := Verification{Mismatches: []Mismatch{}}
	if marker.Version != "" {
		v.Site = new(siteVersion(marker))
	}
	for _, p := range problems {
		v.Mismatches = append(v.Mismatches, Mismatch{Path: p.Path, Kind: string(p.Kind), Detail: p.Detail})
	}
	if len(problems) > 0 {
		return v, fmt.Errorf("%s does not verify (problems: %d, starting with %q); build it or transfer it again", dir, len(problems), problems[0].Path)
	}
	return v, nil
}
