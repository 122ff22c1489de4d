package site

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"
)

func noteHTML(tb testing.TB, source string) string {
	tb.Helper()
	out, err := parseMarkdown([]byte(source), nil).html(0, func(string, string) string { return "" })
	if err != nil {
		tb.Fatal(err)
	}
	return strings.TrimSpace(string(out))
}

var markdownExamples = map[string]string{
	"**结论：**KV":                         "<p><strong>结论：</strong>KV</p>",
	"名义**80%**命中":                       "<p>名义<strong>80%</strong>命中</p>",
	"见**“热连接”**一节":                      "<p>见<strong>“热连接”</strong>一节</p>",
	"5~6ms，端口 0~7":                      "<p>5~6ms，端口 0~7</p>",
	"字段get_window_s和a * b":              "<p>字段get_window_s和a * b</p>",
	"第一行\n第二行":                          "<p>第一行第二行</p>",
	"was\n**not** so,\n`a` 40\n*156*":   "<p>was\n<strong>not</strong> so,\n<code>a</code> 40\n<em>156</em></p>",
	"带宽\n**不**稳定，*见*\n附录\nA":            "<p>带宽<strong>不</strong>稳定，<em>见</em>附录\nA</p>",
	"\uFEFF# 结论\n# 结论\n[回到](#结论-1)":     "<h1 id=\"结论\">结论</h1>\n<h1 id=\"结论-1\">结论</h1>\n<p><a href=\"#%E7%BB%93%E8%AE%BA-1\">回到</a></p>",
	"# Main\n[up](#main) [no](#absent)": "<h1 id=\"main-1\">Main</h1>\n<p><a href=\"#main-1\">up</a> no</p>",

	"result/<run_id>/ and <b onclick=x>": "<p>result/&lt;run_id&gt;/ and &lt;b onclick=x&gt;</p>",
	"<script>alert(1)</script>":          "<p>&lt;script&gt;alert(1)&lt;/script&gt;</p>",
	"a<!-- aside -->b<br>c":              "<p>ab<br>c</p>",

	"[x](javascript:alert(1)) [y](JaVa&#115;cript:1) <javascript:1>": "<p>x y javascript:1</p>",
	"[*log*](raw/run.log) [z](//example.org) [f](file:///etc)":       "<p><em>log</em> z f</p>",
	"[doc](https://example.org/a?b=1&c=2)":                           `<p><a href="https://example.org/a?b=1&amp;c=2">doc</a></p>`,
	"![plot](https://example.org/p.png)":                             `<p><a href="https://example.org/p.png">[plot]</a></p>`,
	"![](charts/p.png)":                                              "<p>[p.png]</p>",
}

func TestMarkdown(t *testing.T) {
	for source, want := range markdownExamples {
		if got := noteHTML(t, source); got != want {
			t.Errorf("%q\n got %s\nwant %s", source, got, want)
		}
	}
}

func TestNotesLinkToEachOtherAndNeverCollide(t *testing.T) {
	files := byPath(t)(newSite(t).Articles([]Note{
		{"a.md", []byte("# First\n[next](sub/%E7%AC%94%E8%AE%B0%20%231.md#part)")},
		{"A.md", nil},
		{"a.zh.md", nil},
		{"sub/笔记 #1.md", []byte("## Part\n[back](../a.md)")},
	}))
	if len(files) != 2*(4+2) {
		t.Errorf("got %d pages, want 4 notes, their list and the method in two languages", len(files))
	}
	wantText(t, files["notes/a-1/index.zh.html"], `href="../../notes/sub-%E7%AC%94%E8%AE%B0%20%231/index.zh.html#part"`)
	wantText(t, files["notes/sub-笔记 #1/index.html"], `href="../../notes/a-1/index.html"`, "<h1>sub/笔记 #1</h1>")
}

func FuzzMarkdown(f *testing.F) {
	for source := range markdownExamples {
		f.Add(source)
	}
	f.Add("| a | b |\n|--:|---|\n| `x` | [![i](http://a/b)](http://c) |\n\n```go\nx\n```\n> 1. q")
	harmless := strings.Fields("p h1 h2 h3 h4 h5 h6 a em strong code pre ul ol li blockquote hr br div table thead tbody tr th td")
	f.Fuzz(func(t *testing.T, source string) {
		tokens := html.NewTokenizer(strings.NewReader(noteHTML(t, source)))
		for tokens.Next() != html.ErrorToken {
			token := tokens.Token()
			if token.Type != html.TextToken && !slices.Contains(harmless, token.Data) {
				t.Fatalf("%q gives %s", source, token)
			}
			for _, a := range token.Attr {
				scheme, _, _ := strings.Cut(a.Val, ":")
				leaves := a.Key == "href" && !strings.HasPrefix(a.Val, "#")
				if strings.HasPrefix(a.Key, "on") || leaves && !slices.Contains([]string{"http", "https", "mailto"}, scheme) {
					t.Fatalf("%q gives %s", source, token)
				}
			}
		}
	})
}

func TestAHugeTableIsShownAsPlainText(t *testing.T) {
	table := func(rows int) string {
		return strings.Repeat("|<b>", 1000) + "\n" + strings.Repeat("|-", 1000) + "\n" + strings.Repeat("x\n", rows)
	}
	if got := noteHTML(t, table(2)); !strings.Contains(got, "<table") {
		t.Errorf("a small table starts %.40q", got)
	}
	if got := noteHTML(t, table(600)); !strings.HasPrefix(got, "<pre><code>|&lt;b&gt;") || strings.Count(got, "x\n") != 600 {
		t.Errorf("a huge table starts %.40q", got)
	}
}
