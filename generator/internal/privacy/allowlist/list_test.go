package allowlist

import (
	"strings"
	"testing"

	"mkcatalog"
)

func defaultList(t *testing.T) *List {
	t.Helper()
	list, err := Default()
	if err != nil {
		t.Fatal(err)
	}
	return list
}

func parse(t *testing.T, text string) *List {
	t.Helper()
	list, err := Parse("a.yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return list
}

func wantFiles(t *testing.T, list *List, scope Scope, want Decision, names ...string) {
	t.Helper()
	for _, name := range names {
		if got := list.File(scope, name); got != want {
			t.Errorf("File(%d, %q) = %d, want %d", scope, name, got, want)
		}
	}
}

func TestDefaultFiles(t *testing.T) {
	list := defaultList(t)
	wantFiles(t, list, CaseFolder, Allowed, "kv_tasks.csv", "store_handlers.csv", "traffic_rates.csv",
		"charts/a.png", "charts/带宽 #1.svg", "charts/npu/0.JPG", "charts/a.jpeg", "charts/a.webp", "charts/keys.png")
	wantFiles(t, list, CaseFolder, Unlisted, "key_timestamps.csv", "summary.json", "charts/a.html", "a.png", "old/kv_tasks.csv")
	wantFiles(t, list, CaseFolder, Denied, "raw/a.png", "RAW/a.png", "charts/Raw/a.png", "charts/._a.png", "charts/.git/a.png",
		"run.LOG", "charts/id_rsa.png", "a.pem", "../kv_tasks.csv", "/kv_tasks.csv", "charts/../a.png", "")
	wantFiles(t, list, RunFolder, Allowed, "NOTES.md")
	wantFiles(t, list, RunFolder, Unlisted, "kv_tasks.csv", "notes/a.md")
	wantFiles(t, list, Workspace, Allowed, "notes/方法.md")
	wantFiles(t, list, Workspace, Unlisted, "notes/old/a.md", "NOTES.md")
	wantFiles(t, list, Workspace, Denied, "notes/.draft.md")
}

func TestKeyTimestampsAreOneLineAway(t *testing.T) {
	data, err := mkcatalog.Files.ReadFile(defaultName)
	if err != nil {
		t.Fatal(err)
	}
	list := parse(t, strings.Replace(string(data), "# - key_timestamps.csv", "- key_timestamps.csv", 1))
	wantFiles(t, list, CaseFolder, Allowed, "key_timestamps.csv")
}

func TestNoListPublishesJSONOrCopiesFromARun(t *testing.T) {
	list := parse(t, `files: {case: ["**"], run: ["**"], workspace: ["**"]}`)
	wantFiles(t, list, CaseFolder, Denied, "summary.json", "a/b.JSON", "raw/trace.jsonl")
	wantFiles(t, list, CaseFolder, Allowed, "a/b.csv", "a.html") // Vet refuses the second, so that it is reported
	for _, scope := range []Scope{RunFolder, Workspace} {
		wantFiles(t, list, scope, Unlisted, "a.csv", "a.txt", "a.txt")
		wantFiles(t, list, scope, Allowed, "a.md")
	}
}

func TestMayHold(t *testing.T) {
	list := parse(t, `{files: {case: ["{charts/**,a/*/b}/*.png", top.csv], workspace: [notes/*.md]}, deny: [raw, charts/old/**]}`)
	for dir, want := range map[string]bool{
		".": true, "": true, "charts": true, "charts/x/y": true, "a": true, "a/x": true, "a/x/b": true,
		"a/x/c": false, "a/x/b/c": false, "raw": false, "charts/RAW": false, "charts/old": false, "top.csv": false, "notes": false, "..": false,
	} {
		if got := list.MayHold(CaseFolder, dir); got != want {
			t.Errorf("MayHold(%q) = %v, want %v", dir, got, want)
		}
	}
	if list.MayHold(RunFolder, ".") || !list.MayHold(Workspace, "notes") || list.MayHold(Workspace, "result") {
		t.Error("a scope answered from another's patterns")
	}
}

func TestFingerprint(t *testing.T) {
	base := parse(t, "files: {case: [a.md, b.md]}").Fingerprint()
	if parse(t, "# why\nfiles:\n  case:\n    - b.md # too\n    - a.md\n").Fingerprint() != base {
		t.Error("comments, layout or order changed the fingerprint")
	}
	seen := map[string]bool{base: true}
	for _, text := range []string{
		"files: {case: [a.md]}", "files: {run: [a.md, b.md]}", "files: {workspace: [a.md, b.md]}",
		"{files: {case: [a.md, b.md]}, deny: [x]}", "{files: {case: [a.md, b.md]}, columns: [x]}",
	} {
		fingerprint := parse(t, text).Fingerprint()
		if seen[fingerprint] {
			t.Errorf("%s has the fingerprint of another list", text)
		}
		seen[fingerprint] = true
	}
}

func wantColumns(t *testing.T, list *List, want bool, names string) {
	t.Helper()
	for name := range strings.FieldsSeq(names) {
		if list.Column(name) != want {
			t.Errorf("Column(%q) = %v", name, !want)
		}
	}
}

func TestColumns(t *testing.T) {
	wantColumns(t, defaultList(t), true, `operation task_id request_id host hostname worker phase start_aligned_wall_ns
		end_aligned_wall_ns aligned_wall_ns start_wall_ns end_wall_ns wall_ns elapsed_ms status success bytes matched_tokens
		source_host key npu timestamp interval_s tx_gbps rx_gbps tx_pps rx_pps tx_bytes rx_bytes tx_packets rx_packets
		queue_ns first_token_ns Queue_NS`)
	wantColumns(t, defaultList(t), false, "note prompt password_ns env_ns api_token_ms *_ns_x")

	all := parse(t, `columns: ["*"]`)
	wantColumns(t, all, true, "input_tokens matched_tokens prompt_tokens prompt_len cache_key key bypass Gbit/s 带宽 event envelope")
	wantColumns(t, all, false, `password dbPassword PGPASSWORD pwd token hf_token token_ids api_key AccessKeyId sk env ENV_VARS prompt
		prompt_text cmd command_line generated_text cookie 密码 登录口令 提示词 环境变量 ｐａｓｓｗｏｒｄ`)
	if all.Column("") {
		t.Error("an unnamed column is allowed")
	}
	wantColumns(t, parse(t, "columns: [cmd]"), true, "cmd")
}
