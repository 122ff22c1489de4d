package kvpath

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
)

func TestParseErrorsGiveLineCauseAndRemedy(t *testing.T) {
	small := readFile(t, smallTopology)
	const addDevice, addLink, addAtEnd = "links:\n", "flows:\n", "deleted.}}\n"
	for name, c := range map[string]struct {
		old, new string
		line     int
		want     string
	}{
		"link to unknown device": {"to: leaf,", "to: spine,", 22, `unknown device "spine"; add it under devices, or use one of: npu-a, npu-b, leaf`},
		"unknown device in path": {"[npu-a, leaf,", "[npu-a, spine,", 9, `unknown device "spine"`},
		"unknown flow":           {"[request]", "[reply]", 28, `unknown flow "reply"`},
		"unknown busy device":    {"busy: [npu-b]", "busy: [b]", 30, `unknown device "b"`},
		"unknown key":            {"    name: Leaf 1", "    name: Leaf 1\n    colour: red", 16, `unknown key "colour" in an item of devices; use one of id, kind`},
		"unknown language":       {"en: gateway", "en: gateway, fr: x", 16, `unknown key "fr" in note; use one of zh, en`},
		"one language only":      {"zh: 网关, ", "", 16, "note has no zh; add it"},
		"missing key":            {"    basis: LLDP\n", "", 13, "has no basis; add it"},
		"missing stage":          {"  cleanup:", "  #", 27, "stages has no cleanup"},
		"unknown grade":          {"evidence: reconstructed", "evidence: sure", 17, `evidence is "sure"; use one of observed, reconstructed, inferred, unread`},
		"not a list":             {"[npu-a, leaf, npu-b]", "npu-a", 9, "path must be a list"},
		"not a mapping":          {"{name: RoCE}", "RoCE", 8, "data must hold `key: value` entries"},
		"blank item":             {"[192.0.2.10,", "[~,", 4, "an item of npus is empty"},
		"not a boolean":          {"to_port: G1/0/1", "spare: 7", 22, "spare must be true or false"},
		"comma in braces":        {"en: gateway", "en: gateway, left", 16, `"left" reads as a key without a value; within braces, put quotes`},
		"long list":              {"[request]", "[" + strings.Repeat("request,", 65) + "]", 28, "flows has 65 items; keep at most 64"},
		"bad date":               {"2026-11-02", "today", 1, "YYYY-MM-DD"},
		"repeated id":            {"id: load", "id: leaf", 19, `id "leaf" is used twice`},
		"unsafe id":              {"id: load", "id: a&b", 19, "letters, digits"},
		"same hosts":             {"name: b,", "name: a,", 5, `both hosts are named "a"`},
		"unknown host":           {"host: b, name: vLLM", "host: z, name: vLLM", 20, `unknown host "z"`},
		"no path":                {"[npu-a, leaf, npu-b]", "[]", 9, "path is too short"},
		"gap in the path":        {"{from: leaf, from_port: G1/0/2, to: npu-b", "{from: npu-b, to: leaf", 9, `no link leads from "leaf" to "npu-b"`},
		"device without a place": {addDevice, "  - {id: r, kind: router, name: R, evidence: unread, basis: x}\n" + addDevice, 21, `"r" is not on the path`},
		"no NPUs":                {"[192.0.2.10, 192.0.2.11]", "[]", 4, "npus is empty"},
		"not an address":         {"192.0.2.11]", "192.0.2.11/26]", 4, "is not an IP address"},
		"host's address":         {"name: b,", "name: b, address: 200.10.1.1566,", 5, `"200.10.1.1566" is not an IP address`},
		"comma in an address":    {"name: b,", `name: b, address: "200.10.1,156",`, 5, `"200.10.1,156" is not an IP address`},
		"letter in an address":   {"name: b,", "name: b, address: 200.10.1.15b,", 5, `"200.10.1.15b" is not an IP address`},
		"comma in a flow's":      {"c → b:8000", "c → 200.10.1,156:8000", 25, `"200.10.1,156" is not an IP address`},
		"one address for two":    {"11]}\n  target: {", "11], address: 192.0.2.9}\n  target: {address: 192.0.2.9/24, ", 5, "both hosts have the address"},
		"misspelt placeholder":   {"en: b answers.", `en: "{taget} answers."`, 30, `"{taget}" stands for nothing`},
		"unclosed placeholder":   {"basis: LLDP\n", "basis: LLDP on {target and more\n", 18, `"{target" stands for nothing`},
		"device's address":       {"192.0.2.1/24", "192.0.2.256/24", 16, `"192.0.2.256" is not an IP address`},
		"flow's address":         {"c → b:8000", "c → 192.0.2.2.2:8000", 25, `"192.0.2.2.2" is not an IP address`},
		"no space after a colon": {"en: gateway", "en:gateway", 16, "the colon after en has no space"},
		"missing anchor":         {"basis: LLDP\n", "basis: *lldp\n", 18, "the anchor &lldp"},
		"outside the subnet":     {"name: a,", "name: a, npu_subnet: 192.0.2.8/31,", 4, "outside npu_subnet"},
		"flow within a host":     {"from: load", "from: engine", 25, "neither enters nor leaves a host"},
		"unknown metric":         {addAtEnd, addAtEnd + "documented: [{run: r, metrics: {get_count: 0, speed: 1}}]", 32, `unknown metric "speed"`},
		"metric not finite":      {addAtEnd, addAtEnd + "documented: [{run: r, metrics: {get_count: 0, ttft_mean_s: .nan}}]", 32, "finite"},
		"sample of no kind":      {addAtEnd, addAtEnd + "documented: [{run: r, metrics: {nominal_hit_pct: 80}}]", 32, "what kind of sample"},

		// The rules of evidence.
		"KV runs backwards":         {"[npu-a, leaf, npu-b]", "[npu-b, leaf, npu-a]", 9, `KV cannot start or end at "npu-b"`},
		"KV starts at a gateway":    {"[npu-a, leaf, npu-b]", "[leaf, npu-b]", 9, `KV cannot start or end at "leaf"`},
		"KV through the client":     {"[npu-a, leaf, npu-b]", "[npu-a, load, npu-b]", 9, `"load" cannot forward KV`},
		"KV through the Master":     {"kind: switch", "kind: master", 9, `"leaf" cannot forward KV`},
		"a flow of KV":              {"kind: api, name: HTTP", "kind: kv, name: HTTP", 25, "use one of api, metadata"},
		"a flow between NPUs":       {"from: load, to: engine", "from: npu-b, to: npu-a", 25, "leaves the service plane"},
		"gateway as an NPU":         {"192.0.2.11]", "192.0.2.1]", 4, `also an address of "leaf"`},
		"two links for one hop":     {addLink, "  - {from: npu-a, to: leaf, evidence: observed, basis: x}\n" + addLink, 24, "mark it spare: true"},
		"sides on inferred ports":   {"evidence: reconstructed", "evidence: inferred", 22, "its ports have no sides"},
		"sure link to unsure place": {"evidence: reconstructed", "evidence: inferred", 23, "cannot be observed"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := ParseTopology("t.yaml", []byte(strings.Replace(small, c.old, c.new, 1)))
			pattern := fmt.Sprintf(`(?m)^t\.yaml:%d: .*%s`, c.line, regexp.QuoteMeta(c.want))
			if err == nil || !regexp.MustCompile(pattern).MatchString(err.Error()) {
				t.Errorf("got %v\nwant line %d and %q", err, c.line, c.want)
			}
		})
	}
}

func TestParseAcceptsWhatOnlyLooksMistaken(t *testing.T) {
	source := strings.NewReplacer("name: a,", `name: a, address: "2001:db8::1",`, "name: b,", "name: b, address: 156.rack.example,",
		"c → b:8000", "192.0.2.7,192.0.2.8 → {target_address}:8000/v1/{{id}} {1,2}").Replace(readFile(t, smallTopology))
	if got, want := parse(t, source).Flows[0].Address, "192.0.2.7,192.0.2.8 → 156.rack.example:8000/v1/{id} {1,2}"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestParseRefusesAnEmptyFile(t *testing.T) {
	if _, err := ParseTopology("t.yaml", []byte("# nothing\n")); err == nil || !strings.HasPrefix(err.Error(), "t.yaml:1: the file is empty") {
		t.Errorf("got %v", err)
	}
}

// Whatever passes must render, and whatever fails must say where.
func FuzzParseTopology(f *testing.F) {
	f.Add(readFile(f, smallTopology))
	f.Add(readFile(f, "testdata/crowded.yaml"))
	f.Add("&a [*a]")
	located := regexp.MustCompile(`^t\.yaml:[1-9]\d*: .*; `)
	f.Fuzz(func(t *testing.T, source string) {
		topology, err := ParseTopology("t.yaml", []byte(source))
		if err == nil {
			render(t, Options{Topology: topology, Documented: true})
		} else if !located.MatchString(err.Error()) {
			t.Errorf("no line or no remedy: %v", err)
		}
	})
}
