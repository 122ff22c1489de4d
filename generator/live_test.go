package generator_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"mkcatalog/generator"
)

func TestLiveComparesTheServedVersionWithTheBuiltOne(t *testing.T) {
	l := newHostedLab(t)
	l.publish(plain, generator.Options{})
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	mux := http.NewServeMux()
	mux.Handle("/lab/", http.StripPrefix("/lab", http.FileServer(http.Dir(l.Path("www/current")))))
	mux.HandleFunc("/page/", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("<html>Sign in")) })
	mux.HandleFunc("/long/", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte(strings.Repeat(" ", 1<<20))) })
	mux.HandleFunc("/stuck/", func(_ http.ResponseWriter, r *http.Request) { cancel(); <-r.Context().Done() })
	server := httptest.NewServer(mux)
	defer server.Close()
	check := func(address string) error {
		status, err := generator.Live(ctx, l.Path(siteFolder), address)
		if status.Same != (err == nil) {
			t.Errorf("%s: same is %v, with the error %v", address, status.Same, err)
		}
		return err
	}
	for path, want := range map[string]string{
		"/lab": "", "/lab/": "", "/lab/index.en.html": "", "/lab/publish_ready.json": "", "/": "404", "/page": "not a marker", "/long": "larger than 64 KiB",
	} {
		l.want(want, check(server.URL+path))
	}
	l.want("whole address", check("catalog.example.org"))
	l.build("title: Later", generator.Options{})
	l.want("not this workspace's", check(server.URL+"/lab"))
	l.want("canceled", check(server.URL+"/stuck"))
}
