package site_test

import (
	"bytes"
	"io/fs"
	"net/url"
	"os"
	"path"
	"strings"
	"testing"

	"golang.org/x/net/html"
)

// crawler follows every link and every resource of a site, as if it were served under a prefix.
type crawler struct {
	t    *testing.T
	site fs.FS
	// ids holds each visited page's ids.
	ids map[string]map[string]bool
}

const prefix = "/some/prefix/"

func TestEveryLinkLeadsSomewhere(t *testing.T) {
	for name, built := range map[string]func(testing.TB) string{"demo": demoSite, "example": exampleSite, "hostile": hostileSite} {
		t.Run(name, func(t *testing.T) {
			c := crawler{t, os.DirFS(built(t)), map[string]map[string]bool{}}
			c.visit("index.html")
			err := fs.WalkDir(c.site, ".", func(name string, _ fs.DirEntry, err error) error {
				if path.Ext(name) == ".html" && name != "kv-path.html" && c.ids[name] == nil {
					t.Errorf("no link leads to %s", name)
				}
				return err
			})
			if err != nil {
				t.Fatal(err)
			}
		})
	}
}

func (c *crawler) visit(page string) map[string]bool {
	if ids, visited := c.ids[page]; visited {
		return ids
	}
	data, err := fs.ReadFile(c.site, page)
	if err != nil {
		c.t.Fatal(err)
	}
	root, err := html.Parse(bytes.NewReader(data))
	if err != nil {
		c.t.Fatal(err)
	}
	ids := map[string]bool{}
	c.ids[page] = ids
	for n := range root.Descendants() {
		if n.Data == "script" && n.FirstChild != nil {
			c.t.Errorf("%s has an inline script", page)
		}
		for _, a := range n.Attr {
			if strings.HasPrefix(a.Key, "on") || a.Key == "id" && ids[a.Val] {
				c.t.Errorf("%s has a handler or a repeated id: %s=%q", page, a.Key, a.Val)
			}
			if a.Key == "id" {
				ids[a.Val] = true
			}
		}
	}
	for n := range root.Descendants() {
		for _, a := range n.Attr {
			if a.Key == "href" || a.Key == "src" {
				c.follow(page, n.Data, a.Val)
			}
		}
	}
	return ids
}

func (c *crawler) follow(page, tag, link string) {
	target, err := (&url.URL{Path: prefix + page}).Parse(link)
	if err == nil && tag == "a" && (target.Scheme == "https" || target.Scheme == "http") {
		return
	}
	if err != nil || target.Scheme != "" || target.Host != "" || !strings.HasPrefix(target.Path, prefix) {
		c.t.Errorf("%s: %s leaves the site", page, link)
		return
	}
	name := strings.TrimPrefix(target.Path, prefix)
	if info, err := fs.Stat(c.site, name); err != nil || info.IsDir() {
		c.t.Errorf("%s: %s is no file", page, link)
		return
	}
	if path.Ext(name) == ".html" && name != "kv-path.html" {
		if ids := c.visit(name); target.Fragment != "" && !ids[target.Fragment] {
			c.t.Errorf("%s: %s is no place on that page", page, link)
		}
	}
}
