package site

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"mkcatalog/generator/internal/analysis"
	"mkcatalog/generator/internal/catalog"
	"mkcatalog/generator/internal/lang"
)

func resolveAlone(notes ...Note) *Notes {
	return ResolveNotes(NoteSources{
		Articles: notes, Intro: notes[0].Name, Conclusions: analysis.Conclude(&catalog.Catalog{}),
		Picture: func(string, string) ([]byte, string) { return nil, "there is none" },
	})
}

// noteHTML renders a note as Home would, with ⟨…⟩ for each gap.
func noteHTML(source string) string {
	var out string
	for _, p := range resolveAlone(Note{"notes/a.md", []byte(source)}).Intro[lang.English] {
		if out += string(p.HTML); p.Gap != "" {
			out += "⟨" + strings.TrimPrefix(p.Gap, "gap.note_") + "⟩"
		} else if p.Link != nil {
			out += "<a>"
		}
	}
	return strings.TrimSpace(out)
}

var markdownExamples = map[string]string{
	"**结论：**KV":                       "<p><strong>结论：</strong>KV</p>",
	"名义**80%**命中":                     "<p>名义<strong>80%</strong>命中</p>",
	"见**“热连接”**一节":                    "<p>见<strong>“热连接”</strong>一节</p>",
	"5~6ms，端口 0~7":                    "<p>5~6ms，端口 0~7</p>",
	"字段get_window_s和a * b":            "<p>字段get_window_s和a * b</p>",
	"如下。\nRTT 为":                      "<p>如下。RTT 为</p>",
	"第一行\n第二行":                        "<p>第一行第二行</p>",
	"was\n**not** so,\n`a` 40\n*156*": "<p>was\n<strong>not</strong> so,\n<code>a</code> 40\n<em>156</em></p>",
	"带宽\n**不**稳定，*见*\n附录\nA":          "<p>带宽<strong>不</strong>稳定，<em>见</em>附录\nA</p>",
	"\uFEFF# 结论\n# 结论\n[回到](#结论-1)":   "<h2 id=\"note-结论\">结论</h2>\n<h2 id=\"note-结论-1\">结论</h2>\n<p><a href=\"#note-%E7%BB%93%E8%AE%BA-1\">回到</a></p>",
	"[no](#absent)":                   "<p>no⟨link⟩</p>",

	"---\ntitle: '<b> & *c*'\ndate: 2026-1-2\n---\ntext": "<h2 id=\"note-b--c\">&lt;b&gt; &amp; *c*</h2>\n<p class=\"hint\"><time>2026-01-02</time></p><p>text</p>",
	"---\r\ntitle: A\r\n---\r\n# A":                      `<h2 id="note-a">A</h2>`,
	"---\nplain\n\n---":                                  "<hr>\n<p>plain</p>\n<hr>",

	"见https://example.org/a_b。or www.example.org.": `<p>见<a href="https://example.org/a_b">https://example.org/a_b</a>。or <a href="http://www.example.org">www.example.org</a>.</p>`,
	"`{{a/b c}}` \\{{a/b c}} {{a/b\nc}} {{x}}":     "<p><code>{{a/b c}}</code> {{a/b c}} ⟨number⟩ {{x}}⟨syntax⟩</p>",
	"{{a/b\u3000c}} {{a/b c} and {{a/b c":          "<p>⟨number⟩ {{a/b c}⟨syntax⟩ and {{a/b c⟨syntax⟩</p>",
	"a[^1] ![b](my rack.png) <img src=c.png>":      "<p>a[^1]⟨syntax⟩ ![b](my rack.png)⟨syntax⟩ &lt;img src=c.png&gt;⟨syntax⟩</p>",
	"a\n\n[^1]: unused":                            "<p>a</p>\n<p>[^1]:⟨syntax⟩</p>",
	"a\x000\x00&#0;":                               "<p>a\uFFFD0\uFFFD\uFFFD</p>",

	"result/<run_id>/ and <b onclick=x>": "<p>result/&lt;run_id&gt;/ and &lt;b onclick=x&gt;</p>",
	"<script>alert(1)</script>":          "<p>&lt;script&gt;alert(1)&lt;/script&gt;</p>",
	"a<!-- aside -->b<br>c":              "<p>ab<br>c</p>",

	"[x](javascript:alert(1)) [y](JaVa&#115;cript:1) <javascript:1>": "<p>x⟨link⟩ y⟨link⟩ javascript:1</p>",
	"[*log*](raw/run.log) [z](//example.org) [f](file:///etc)":       "<p><em>log</em>⟨link⟩ z⟨link⟩ f⟨link⟩</p>",
	"[doc](https://example.org/a?b=1&c=2)":                           `<p><a href="https://example.org/a?b=1&amp;c=2">doc</a></p>`,
	"![plot](https://example.org/p.png)":                             "<p>plot⟨picture⟩</p>",
	"![](charts/p.png)":                                              "<p>⟨picture⟩</p>",
}

func TestMarkdown(t *testing.T) {
	for source, want := range markdownExamples {
		if got := noteHTML(source); got != want {
			t.Errorf("%q\n got %s\nwant %s", source, got, want)
		}
	}
}

func TestNotesLinkToEachOtherAndNeverCollide(t *testing.T) {
	notes := resolveAlone(
		Note{"notes/a.md", []byte("# First\n[next](sub/%E7%AC%94%E8%AE%B0%20%231.md#part)")},
		Note{"notes/A.md", nil},
		Note{"notes/sub/笔记 #1.md", []byte("## Part\n[back](../a.md)")},
	)
	files := byPath(t)(newSite(t).NotePages(notes.Articles))
	if len(files) != 2*(3+1) {
		t.Errorf("got %d pages, want 3 notes and their list in two languages", len(files))
	}
	wantText(t, files["notes/a-1/index.zh.html"], `href="../../notes/sub-%E7%AC%94%E8%AE%B0%20%231/index.zh.html#part"`)
	wantText(t, files["notes/sub-笔记 #1/index.html"], `href="../../notes/a-1/index.html"`, ">sub/笔记 #1</h1>")
}

func TestEachFaultOfANoteHasItsLine(t *testing.T) {
	source := `---
title: T {{r/c ttft_mean_s}}
date: soon
---
fine [a](gone.md)
and ![b](gone.png)

| x |
|---|
| {{r/c ttft_mean_s}} |
| 1 | 2 |

> - [^none]

[^unused]: text`
	var got []string
	for _, f := range resolveAlone(Note{"notes/a.md", []byte(source)}).Findings[""] {
		got = append(got, f.Place()[len("notes/a.md:"):]+" "+string(f.Code))
	}
	want := []string{"1 note_syntax", "1 note_syntax", "5 note_link", "6 note_picture", "10 note_number", "11 note_syntax", "13 note_syntax", "15 note_syntax"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func FuzzMarkdown(f *testing.F) {
	for source := range markdownExamples {
		f.Add(source)
	}
	f.Add("| a | b |\n|--:|---|\n| `x` | [![i](http://a/b)](http://c) |\n\n```go\nx\n```\n> 1. q[^1]\n\n[^1]: note")
	harmless := strings.Fields("p h1 h2 h3 h4 h5 h6 a em strong code pre ul ol li blockquote hr br div table thead tbody tr th td sup time")
	f.Fuzz(func(t *testing.T, source string) {
		tokens := html.NewTokenizer(strings.NewReader(noteHTML(source)))
		for tokens.Next() != html.ErrorToken {
			token := tokens.Token()
			if token.Type != html.TextToken && !slices.Contains(harmless, token.Data) {
				t.Fatalf("%q gives %s", source, token)
			}
			for _, a := range token.Attr {
				scheme, _, _ := strings.Cut(a.Val, ":")
				leaves := a.Key == "href" && !strings.HasPrefix(a.Val, "#")
				if strings.HasPrefix(a.Key, "on") || leaves && !slices.Contains([]string{"http", "https", "mailto"}, strings.ToLower(scheme)) {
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
	if got := noteHTML(table(2)); !strings.Contains(got, "<table") {
		t.Errorf("a small table starts %.40q", got)
	}
	if got := noteHTML(table(600)); !strings.HasPrefix(got, "<pre><code>|&lt;b&gt;") || strings.Count(got, "x\n") != 600 {
		t.Errorf("a huge table starts %.40q", got)
	}
}

func TestEachReaderGetsTheNearestLanguage(t *testing.T) {
	var files []Note
	for _, name := range strings.Fields("a.md a.en.md b.zh.md c.md c.zh.md c.en.md") {
		files = append(files, Note{"notes/" + name, []byte("# " + name)})
	}
	notes := resolveAlone(files...)
	got := mapped(notes.Articles, func(a Article) string { return a.Folder + " " + a.Titles[lang.Chinese] + " " + a.Titles[lang.English] })
	if want := []string{"notes/a/ a.md a.en.md", "notes/b/ b.zh.md b.zh.md", "notes/c/ c.zh.md c.en.md"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if found := notes.Findings[""]; len(found) != 1 || found[0].Place() != "notes/c.md:1" {
		t.Errorf("of the file that nobody gets, the findings are %v", found)
	}
}
