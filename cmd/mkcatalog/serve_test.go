package main

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestServe(t *testing.T) {
	site := t.TempDir()
	args := []string{"serve", "--out", site, "--port", "0"}
	var stderr strings.Builder
	if status := run(t.Context(), args, io.Discard, &stderr); status != exitFailed || !strings.Contains(stderr.String(), "mkcatalog build") {
		t.Errorf("without a site: status %d, %s", status, &stderr)
	}
	if err := os.WriteFile(filepath.Join(site, "index.html"), []byte("home"), 0o644); err != nil {
		t.Fatal(err)
	}

	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	printed, stdout := io.Pipe()
	status := make(chan int, 1)
	go func() {
		status <- run(ctx, args, stdout, io.Discard)
		_ = stdout.Close()
	}()
	var address string
	for lines := bufio.NewScanner(printed); address == "" && lines.Scan(); {
		address = regexp.MustCompile(`http://127\.0\.0\.1:\d+/`).FindString(lines.Text())
	}
	for host, want := range map[string]int{"": http.StatusOK, "localhost:1": http.StatusOK, "rebound.example": http.StatusMisdirectedRequest} {
		request, _ := http.NewRequestWithContext(ctx, http.MethodGet, address, http.NoBody)
		request.Host = host
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		body, _ := io.ReadAll(response.Body)
		_ = response.Body.Close()
		if response.StatusCode != want || (string(body) == "home") != (want == http.StatusOK) {
			t.Errorf("as %q: %s, %q", host, response.Status, body)
		}
	}
	if interrupt(); <-status != exitDone {
		t.Error("Ctrl-C must end the preview cleanly")
	}
}
