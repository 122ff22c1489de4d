package allowlist

import (
	"encoding/base64"
	"strings"
	"testing"
)

// svg puts body on line 2 of a document.
func svg(body string) []byte {
	return joined(`<svg xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink">` + "\n" + body + "</svg>")
}

var svgBodies = map[string][]string{
	"": {
		`<use x:href="#a" href=" #b" fill="url( '#c' )" style="clip-path: url(#d)"/>`, `<style>@media print{*{fill:url("#a")}}</style>`,
		`<text>see url(http://h) &amp; onload=1 &lt;script&gt;</text>`, `<set attributeName="opacity" to="0"/>`,
		`<text>password: <tspan>***</tspan></text><text>密码：&lt;redacted&gt;</text><!-- password: &lt;redacted&gt; -->`,
		`<g xmlns:i="http://www.inkscape.org/namespaces/inkscape" i:only="1"><i:grid/></g>`, `<text>input_tokens:</text><text>16384</text>`,
	},
	RuleScript: {
		`<script>a()</script>`, `<s:script xmlns:s="http://www.w3.org/2000/svg"/>`, `<SCRIPT/>`, `<g onclick="a()"/>`, `<g ONLOAD="a()"/>`,
		`<a href="java&#10;script:a()"/>`, `<set attributeName="onclick" to="a()"/>`, `<handler/>`,
	},
	RuleForeignContent: {`<foreignObject/>`, `<img xmlns="http://www.w3.org/1999/xhtml"/>`, `<iframe/>`},
	RuleOutsideReference: {
		`<image href="http://h/a.png"/>`, `<use x:href="a.svg#a"/>`, `<a href="//h"/>`, `<image href="&#104;ttp://h"/>`, `<g xml:base="http://h"/>`,
		`<g fill="url(http://h#a)"/>`, `<g style="fill:URL( 'a' )"/>`, `<g style="fill:\75 r\l(a)"/>`, `<g style="fill:url(\22#a)"/>`, `<g fill="url(#a) url(b)"/>`,
		`<style>@import "a";</style>`, `<style>@\69mport "a";</style>`, `<style>*{fill:ur<!-- --><![CDATA[l(a)]]>}</style>`, `<style>/*url(#*/*{fill:url(a)}</style>`,
		`<style>*{cursor:image-set("a" 1x)}</style>`, `<set attributeName="x:href" to="http://h"/>`, `<animate attributeName="fill" values="red;url(a)"/>`,
		`<?xml-stylesheet href="a.css"?>`, `<a href="#a" ping="http://h"/>`, `<image href="da ta:image/png;base64,AAAA"/>`,
	},
	RuleEmbeddedData: {`<image href="data:image/svg+xml;base64,AAAA"/>`, `<a href="data:text/html,a"/>`, `<style>*{src:url(data:font/woff2;base64,AAAA)}</style>`},
	RuleInvalidImage: {
		`<g>`, `<text>&a;</text>`, `</svg><svg>`, `<style><g/></style>`, `<image href="data:image/png;base64,AAAA"/>`, strings.Repeat("<g>", 2000),
	},
	"password": {
		`<text>` + planted + `</text>`, `<text>&#112;ass¦word&#x3d;abc</text>`, `<!-- 密¦码：abc -->`, `<desc><![CDATA[` + planted + `]]></desc>`,
		"<text><tspan>pass</tspan>\n <tspan>word=</tspan><tspan>abc</tspan></text>", `<text><tspan>p</tspan><tspan>w¦d=abc</tspan></text>`,
		`<text><tspan>user</tspan><tspan>pw¦d=abc</tspan></text>`, `<text>密¦码：</text><text>hunter2</text>`, "<text>pass¦word:\nabc</text>",
		`<g id="` + planted + `"/>`, `<g data-pass¦word="abc"/>`, `<style>/* ` + planted + ` */</style>`, `<?xpacket ` + planted + `?>`,
	},
	"environment-dump": {"<!-- PATH=/bin -->\n<g/>\n<g/>\n<g/>\n<g/>\n<!-- HOME=/root --><!-- USER=root -->"},
}

func TestSVG(t *testing.T) {
	for rule, bodies := range svgBodies {
		var want Refusal
		if rule != "" {
			want = Refusal{rule, 2}
		}
		for _, body := range bodies {
			wantVerdict(t, "a.svg", svg(body), want)
		}
	}
}

func TestSVGProlog(t *testing.T) {
	for document, rule := range map[string]string{
		`<!DOCTYPE svg [<!ENTITY a "b">]><svg/>`:       RuleEntity,
		`<!DOCTYPE svg SYSTEM "http://h/a.dtd"><svg/>`: RuleOutsideReference,
		`<?xml version="1.0" encoding="utf-7"?><svg/>`: RuleInvalidImage,
		`<!DOCTYPE html><html/>`:                       RuleInvalidImage,
		`<html/>`:                                      RuleInvalidImage,
		`a<svg/>`:                                      RuleInvalidImage,
		``:                                             RuleInvalidImage,
	} {
		wantVerdict(t, "a.svg", []byte(document), Refusal{rule, 1})
	}
	wantVerdict(t, "a.svg", []byte("\ufeff"+`<?xml version="1.0" encoding="ISO-8859-1"?><svg/>`), Refusal{})
}

// The matplotlib files in testdata are a synthetic plot, as matplotlib 3.6.3 saved it.
func TestMatplotlibPasses(t *testing.T) {
	wantVerdict(t, "a.svg", readFile(t, "testdata/matplotlib.svg"), Refusal{})
}

func TestAnEmbeddedImageIsVetted(t *testing.T) {
	image := base64.StdEncoding.EncodeToString(loadImages(t).pngWith("tEXt", "Comment\x00"+planted))
	wantVerdict(t, "a.svg", svg(`<image href="data:image/png;base64,`+image+`"/>`), Refusal{"password", 2})
}

func FuzzSVG(f *testing.F) {
	for _, bodies := range svgBodies {
		for _, body := range bodies {
			f.Add(svg(body))
		}
	}
	fuzzVet(f, "a.svg")
}
