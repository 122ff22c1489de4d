package generator

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"path"
	"time"

	"mkcatalog/generator/internal/release/manifest"
)

// LiveStatus says whether a web server serves a built site.
type LiveStatus struct {
	// Same is true if both have one version, and so the same files.
	Same bool `json:"same"`
	// Built and Live are nil where the marker could not be read.
	Built *SiteVersion `json:"built"`
	Live  *SiteVersion `json:"live"`
}

// Live fetches publish_ready.json from the site at address, and compares it with that of the built site in dir.
// The error is nil only if they are the same. It gives up after ten seconds.
func Live(ctx context.Context, dir, address string) (LiveStatus, error) {
	built, problems := manifest.Read(dir)
	if len(problems) > 0 {
		return LiveStatus{}, fmt.Errorf("%s holds no whole site to compare with; run `mkcatalog build` first:\n%w", dir, problems)
	}
	status := LiveStatus{Built: new(siteVersion(built.Marker))}
	site, err := url.Parse(address)
	if err != nil || site.Host == "" || site.Scheme != "http" && site.Scheme != "https" {
		return status, errors.New("the URL must be the site's whole address, such as https://catalog.example.org/")
	}
	if ext := path.Ext(site.Path); ext == ".html" || ext == ".json" { // as copied from a browser
		site = site.JoinPath("..")
	}
	site = site.JoinPath(manifest.MarkerName)
	live, err := fetchMarker(ctx, site)
	if err != nil {
		return status, fmt.Errorf("cannot tell what %s serves: %w", site.Redacted(), err)
	}
	status.Live, status.Same = new(siteVersion(live)), live.Version == built.Marker.Version
	if !status.Same {
		return status, errors.New("the live site is not this workspace's. If the host has had time to fetch it, " +
			"`mkcatalog status --root DIR` there says why it did not go live")
	}
	return status, nil
}

func fetchMarker(ctx context.Context, address *url.URL) (manifest.Marker, error) {
	const timeout, limit = 10 * time.Second, 64 << 10
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address.String(), nil)
	if err != nil {
		return manifest.Marker{}, err
	}
	request.Header.Set("Cache-Control", "no-cache")
	response, err := (&http.Client{Timeout: timeout}).Do(request)
	if err != nil {
		return manifest.Marker{}, errors.Unwrap(err) // The caller names the address.
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return manifest.Marker{}, fmt.Errorf("the server answered %s", response.Status)
	}
	data, err := io.ReadAll(io.LimitReader(response.Body, limit+1))
	if err != nil {
		return manifest.Marker{}, err
	} else if len(data) > limit {
		return manifest.Marker{}, fmt.Errorf("the answer is larger than %d KiB, which no marker is", limit>>10)
	}
	return manifest.ParseMarker(data)
}
