package site_test

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"mkcatalog/generator"
	"mkcatalog/generator/internal/demo"
	"mkcatalog/generator/internal/testkit/labtest"
)

// The tests of this package read sites that were really built, each once.
var (
	scratch     string
	demoSite    = builtFrom(func(dir string) error { return demo.Write(context.Background(), dir, demo.Options{}) })
	exampleSite = builtFrom(copyExample)
	hostileSite = builtFrom(writeHostile)
)

func TestMain(m *testing.M) {
	var err error
	scratch, err = os.MkdirTemp("", "mkcatalog-site-")
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer os.RemoveAll(scratch)
	m.Run()
}

// builtFrom returns a function that gives the folder of a workspace's site.
func builtFrom(write func(dir string) error) func(testing.TB) string {
	build := sync.OnceValues(func() (string, error) {
		dir, err := os.MkdirTemp(scratch, "")
		if err == nil {
			err = write(dir)
		}
		if err == nil {
			_, err = generator.Build(context.Background(), generator.Options{Workspace: dir})
		}
		return filepath.Join(dir, "experiments", "public"), err
	})
	return func(tb testing.TB) string {
		tb.Helper()
		dir, err := build()
		if err != nil {
			tb.Fatal(err)
		}
		return dir
	}
}

func copyExample(dir string) error { return os.CopyFS(dir, os.DirFS(labtest.ExampleDir)) }

const (
	markup      = "</script><img src=x onerror=alert(1)>"
	awkwardRun  = "轮次 #1 100% 'a' &amp; b?"
	awkwardCase = "javascript:<i>组 #2 %41"
)

// writeHostile copies the example with markup for a title, a host, a label and a model, and with ids that break URLs.
func writeHostile(dir string) error {
	hostile := strings.NewReplacer(
		"kv_20261020_093000_40_156", awkwardRun, "c01_16384_c1_f100_a001", awkwardCase,
		"合成数据 synthetic 10G", markup, "合成示例 synthetic example", "'"+markup+"'", "demo-model", markup,
		`"10G"`, `"`+markup+`"`, `"156"`, `"`+markup+`"`, ",156,", ","+markup+",", "\n156,", "\n"+markup+",",
	)
	note := "# " + markup + "\n\n![remote](https://example.org/a.png) ![local](a.png) [gone](gone.md) [x](javascript:alert(1))\n"
	files := map[string]string{"notes/笔记 #1 %.md": note, "result/" + awkwardRun + "/NOTES.md": note}
	err := fs.WalkDir(os.DirFS(labtest.ExampleDir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(filepath.Join(labtest.ExampleDir, name))
		files[hostile.Replace(name)] = hostile.Replace(string(data))
		return err
	})
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err == nil {
			err = os.MkdirAll(filepath.Dir(path), 0o755)
		}
		if err == nil {
			err = os.WriteFile(path, []byte(text), 0o644)
		}
	}
	return err
}
