package host_test

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"time"

	"mkcatalog/generator/internal/testkit/labtest"
	rt "mkcatalog/generator/internal/testkit/releasetest"
)

// program returns the path of an installed program. Outside CI, the test is skipped without it.
func program(t *testing.T, name string) string {
	t.Helper()
	for _, place := range []string{name, "/usr/sbin/" + name} {
		if path, err := exec.LookPath(place); err == nil {
			return path
		}
	}
	labtest.Lacks(t, name+" is not installed")
	return ""
}

// fromDocs returns what the pattern's group matches on a page of the manual, with each of the given texts replaced.
func fromDocs(t *testing.T, page, pattern string, replacements ...string) string {
	t.Helper()
	match := regexp.MustCompile(pattern).FindStringSubmatch(labtest.Source(t, "docs/"+page))
	if match == nil {
		t.Fatalf("%s has no %s", page, pattern)
	}
	for i := 0; i < len(replacements); i += 2 {
		if !strings.Contains(match[1], replacements[i]) {
			t.Fatalf("%s no longer has %q in:\n%s", page, replacements[i], match[1])
		}
	}
	return strings.NewReplacer(replacements...).Replace(match[1])
}

// rsync runs the manual's rsync line, from a local folder to the server's delivery.
func (s *server) rsync(from string, more ...string) {
	s.t.Helper()
	args := strings.Fields(fromDocs(s.t, "deployment.md", `(?m)^rsync (.*)$`,
		"lab:/data/workspace/experiments/public", from, "/srv/mkcatalog/incoming", s.From))
	if out, err := exec.CommandContext(s.t.Context(), program(s.t, "rsync"), append(args, more...)...).CombinedOutput(); err != nil {
		s.t.Fatalf("rsync: %v: %s", err, out)
	}
}

// web is nginx on loopback, with the manual's server block.
type web struct {
	url    string
	client *http.Client
}

func (s *server) startNginx() web {
	t, dir := s.t, s.t.TempDir()
	nginx := program(t, "nginx")
	free, err := net.Listen("tcp", "127.0.0.1:0")
	rt.Must(t, err)
	address := free.Addr().String()
	rt.Must(t, free.Close())

	// One process, which keeps the test's user, and writes nowhere but in dir.
	conf := "daemon off; master_process off; pid pid; events {} http { access_log off;\n"
	for _, kind := range []string{"client_body", "proxy", "fastcgi", "uwsgi", "scgi"} {
		conf += kind + "_temp_path temp;\n"
	}
	conf += fromDocs(t, "deployment.md", "(?s)```nginx\n(.*?)```", "listen 80", "listen "+address, "/srv/mkcatalog/www", s.Root)
	rt.Write(t, dir, rt.Files{"nginx.conf": conf + "}"})
	cmd := exec.CommandContext(t.Context(), nginx, "-p", dir, "-c", "nginx.conf", "-e", "stderr")
	cmd.Stderr = t.Output()
	rt.Must(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() }) // The end of the test's context has killed it.

	// nginx writes its pid once it is listening.
	for start := time.Now(); rt.Read(t, dir)["pid"] == ""; time.Sleep(5 * time.Millisecond) {
		if time.Since(start) > 20*time.Second {
			t.Fatal("nginx did not start")
		}
	}
	return web{"http://" + address, &http.Client{Transport: &http.Transport{}}}
}

type response struct {
	status  int
	header  http.Header
	body    string
	gzipped bool
}

// get requests a path, and if etag is not empty, only if it has changed.
func (w web) get(path, etag string) (response, error) {
	request, err := http.NewRequest(http.MethodGet, w.url+path, nil)
	if err != nil {
		return response{}, err
	}
	if etag != "" {
		request.Header.Set("If-None-Match", etag)
	}
	r, err := w.client.Do(request)
	if err != nil {
		return response{}, err
	}
	defer r.Body.Close()
	body, err := io.ReadAll(r.Body)
	if err == nil && r.StatusCode >= http.StatusBadRequest {
		err = fmt.Errorf("%s: %s", path, r.Status)
	}
	return response{r.StatusCode, r.Header, string(body), r.Uncompressed}, err
}
