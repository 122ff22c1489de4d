package allowlist

import (
	"strings"
	"testing"
)

// In these notes, % stands for a synthetic generated secret and § for a synthetic password that a person chose.
var notesWithSecrets = map[string][]string{
	"on the next line or list item": {
		"args:\n  - --api-key\n  - %", "command:\n  - \"--password\"\n  - \"§\"", "- --token\n- '%'", "- --password\n- hunter",
		"mqtt_pub -u lab -P %", "mosquitto_pub -u lab -P hunter2", "ssh root@200.10.1.40 (Huawei@123)", "wandb login 3f9c0a7be23f9c0a7be23f9c0a7be23f9c0a7be2", //nolint:misspell // the program is spelled so
		"- redis-cli\n- -a\n- hunter", "- sshpass\n- \"-p\"\n- hunter", "api_key:\n  %", "token:\n  %", "secret: >-\n  abc123def",
		"API Key\n%", "Password\n========\n§", "密码：\n```text\n%\n```", "--api-key \\\n  %", "- 密码\n- §", "\"api_key\":\n  \"%\"",
		"<name>db.password</name>\n<value>hunter</value>", "expect \"password:\"\nsend \"hunter\\r\"",
		"child.expect('assword:')\nchild.sendline('hunter')", "expect \"*assword*\" { send -- \"hunter\\r\" }", "访问令牌：\n%",
	},
	"in an aligned column": {
		"HOST   USER   PASSWORD\n40     ops    §", "HOST   USER   PASSWORD\n----   ----   --------\n40     ops    ***\n156           hunter",
		"主机    用户    密码\n40      ops     hunter", "NAME   TOKEN           AGE\nci     %   3d", "HOST USER PASSWORD\n40 ops §",
		"api_key      %", "┌──┬──┐\n│ user │ password │\n├──┼──┤\n│ ops │ hunter │", "USER  API KEY\nops   abc123def",
	},
	"before the @ of a host": {
		"export https_proxy=account1:%@proxy.example.com:8080", "curl -x account1:hunter@proxy.example.com:8080 https://example.com",
		"ops:%@node156", "ops:§@10.0.0.1:22", "ops:hunter2@db.example.com/kv", "http_proxy=ops:hunter@10.0.0.1:3128", "DSN=ops:%@localhost:5432/kv",
	},
	"named inside a longer word, a query or a message": {
		"masterauth §", "masterauth hunter2", "requirepass %", "bindpw %", "keytool -storepass %", "dbpassword=hunter", "authtoken %", "tokenvalue=%",
		"AUTH %", "clientsecret: %", "https://example.com/v1?key=%", "https://example.com/?a=1&auth=hunter2", "https://example.com/?apikey=%&a=1",
		"https://example.com/?user=ops&pass=%", `{"error":"Incorrect API key provided: %"}`, "invalid token '%'", "token % has expired",
		"error: the access token given in the request (%) was revoked", "authentication failed with password \"%\"", "passKey=%",
	},
	"as a command's argument": {
		"login: ops / §", "账号：ops/§", "wandb login %", "hf auth login --token %", "htpasswd -b users ops %", "net user ops § /add",
		"ipmitool user set password 2 %", "openssl passwd -6 %", "chpasswd <<< 'ops:hunter'", "sudo -S ls <<< hunter", "unzip -P hunter a.zip",
		"printf '\x25s\\n' hunter | sudo -S ls", "echo -e \"hunter\\nhunter\" | passwd ops", "mc alias set s3 http://10.0.0.1:9000 ops %",
		"ldapsearch -D ops -w hunter", "lftp -u ops,hunter h", "ALTER USER ops IDENTIFIED BY 'hunter';", "argocd login h -p %", "7z a -phunter a.7z",
	},
	"with a name in colour": {
		"\x1b[1;32mpassword\x1b(B\x1b[m: hunter", `\033[1mpassword\033[0m: hunter`, `\e[36mapi_key\e[0m=%`, `"\u001b[3mtoken\u001b[0m\u001b[2m=\u001b[0m%"`,
		"^[[1mpassword^[[0m: hunter", "[36mpassword[0m=hunter", "\x1b[01;31m\x1b[Kpassword\x1b[m\x1b[K=hunter", `\x1b[38:5:1msecret\x1b[0m: %`,
	},
}

func TestSecretsInNotesAreFoundInEachForm(t *testing.T) {
	fill := strings.NewReplacer("%s", "%s", "%", "Zq7vK2"+"mXp9Lw", "§", "Kv@"+"Lab2026")
	for kind, notes := range notesWithSecrets {
		for _, note := range notes {
			for _, text := range []string{note, "# Note\n\n```\n" + note + "\n```\n"} {
				if refusal := Vet("note.md", []byte(fill.Replace(text))); refusal == nil {
					t.Errorf("a secret %s passed: %q", kind, text)
				}
			}
		}
	}
}

func TestNotesThatOnlyLookAlikePass(t *testing.T) {
	for _, note := range []string{
		"token: Qwen2Tokenizer", "token: LlamaTokenizerFast", "TOKEN=GPT2TokenizerFast", "token: Qwen2ForCausalLM", "| token |\n|---|\n| Qwen2Tokenizer |",
		"args:\n  - --api-key\n  - $API_KEY", "- --password\n- --verbose", "- --max-num-batched-tokens\n- \"131072\"", "- --tokenizer\n- Qwen2.5-7B-Instruct",
		"CASE   TOKENS   PASS\nc01    16384    yes", "HOST   USER   PASSWORD\n40     ops    ***\n156    ops    <redacted>", "NAME    TOKEN   TTFT\nQwen3   16384   1.2s",
		"password  none\nport      10080", "password  required\ntimeout   default", "user      = ops\npassword  = ***\nhost      = node156",
		"mailto:zhang3@example.com", "contact:li2026@example.com", "ssh ops@node156:22", "scp a ops@node156:/data/Run1", "jump:user01@10.0.0.1",
		"Qwen3-32B@pcp0@dcp0@head_or_tp_rank:0@pp_rank:0@d05baf9df49954837454b0053b72ed9d", "model:Qwen25Instruct@main", "git@example.com:lab/KvBench2.git",
		"https_proxy=$USER:$PASS@proxy.example.com:8080", "auth: none", "auth: OAuth2", "OAuth2 login at https://example.com/Zq7vK2mXp9Lw", "author: Zhang2026",
		"login node: Ascend910B3", "登录 node156 后运行 Qwen2.5-7B-Instruct", "docker login registry.example.com:5000", "the login failed at 2026-10-19T10:00:00Z",
		"Incorrect API key provided: sk-***", "the API key is read from the environment\ncommit 3f9c0a7be2d14c6f8a5b3f9c0a7be2d13f9c0a7b", "token 吞吐在 Atlas800TA2 上更高",
		"https://example.com/get?key=3f9c0a7be2d14c6f8a5b", "expect \"password:\"\nsend \"$PW\\r\"", "send \"hello\"", "lowpass=Order4Cheby", "echo a | grep root /etc/passwd -c",
		"\x1b[32mPASS\x1b[0m c01_16384_c128", "rate(tokens[5m])", "unzip -p a.zip b", "ssh-keygen -N '' -f id", "the password expired\nsee Qwen2.5-7B-Instruct",
	} {
		if refusal := Vet("note.md", []byte(note)); refusal != nil {
			t.Errorf("%q: %+v", note, refusal)
		}
	}
}
