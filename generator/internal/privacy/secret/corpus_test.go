package secret

import "strings"

// Every credential here is synthetic. A ¦ splits each one in the source, so that other scanners pass this file.
func joined(text string) string { return strings.ReplaceAll(text, "¦", "") }

var secrets = map[string][]string{
	rulePrivateKey: {
		"-----BEGIN OPENSSH PRIV¦ATE KEY-----", "-----BEGIN PRIV¦ATE KEY-----", "-----BEGIN PGP PRIV¦ATE KEY BLOCK-----",
		"—–BEGIN RSA PRIV¦ATE KEY—–", "-----END EC PRIV¦ATE KEY-----", "PuTTY-User-¦Key-File-3: ssh-ed25519",
		"LS0tLS1C¦RUdJTiBQUklWQVRFIEtFWS0tLS0tCg==", "LS0tLS1C¦RUdJTiBSU0EgUFJJVkFURSBLRVktLS0tLQo=", "LS0tLS1C¦RUdJTiBPUEVOU1NIIFBSSVZBVEUgS0VZLS0tLS0K",
		"b3BlbnNzaC1¦rZXktdjEAAAAABG5vbmU", "MIIEowIBAA¦KCAQEAx7", "MIIEvQIBADANBgkqhki¦G9w0BAQEFAASCBKcw",
	},
	ruleCloudKey: {
		"AKI¦AQ7R2M4X9T1B6C3D8", "a%20AKI¦AQ7R2M4X9T1B6C3D8", `a\tAKI¦AQ7R2M4X9T1B6C3D8`,
		"id LTA¦I5tQ7r2M4x9T1b6C3d8Ef", "AKI¦DQ7r2M4x9T1b6C3d8EfQ7r2M4x9T1b6C3", "HPU¦AQ7R2M4X9T1B6C3D8",
		"aws_secret_acc¦ess_key = q7R2/M4x9T1b6+C3d8EfQ7r2M4x9T1b6C3d8EfAb", "AccessKeySec¦ret: q7R2M4x9T1b6C3d8Ef",
		"aws_secret_acc¦ess_key=/q7R2M4x9T1b6+C3d8EfQ7r2M4x9T1b6C3d8EfAb", "Access K¦ey Id: Q7R2M4X9T1B6C3D8EFGH",
		`"Secret¦Key": "q7R2M4x9T1b6C3d8Ef"`, "A¦K：Q7R2M4X9T1B6C3D8EFGH", "HUAWEICLOUD_SDK_S¦K=q7R2M4x9T1b6C3d8EfQ7r2M4x9T1b6",
		"AK/S¦K: Q7R2M4X9T1B6C3D8EFGH/q7R2M4x9T1b6C3d8Ef", "华为云S¦K是q7R2M4x9T1b6C3d8EfQ7r2", "A¦K Q7R2M4X9T1B6C3D8EFGH",
	},
	ruleToken: {
		"gh¦p_q7R2M4x9T1b6C3d8EfQ7r2M4x9T1b6C3d8Ef", "github_p¦at_11Q7R2M4X_q7R2M4x9T1b6C3d8Ef", "h¦f_qwRtMzxyTabcCdefEfQghMijxkTlbmCnd",
		"s¦k-proj-q7R2M4x9T1b6C3d8EfQ7r2", "s¦k-3f9c0a7be2d14c6f8a5b3f9c0a7be2d1", "xox¦b-1234567890-q7R2M4x9T1b6C3d8",
		"ey¦JhbGciOiJIUzI1NiJ9.ey¦JzdWIiOiIxIn0.c2ln", "Authoriz¦ation: Basic dXNlcjpwYXNz", `-H "Authoriz¦ation: Bearer abcdefgh"`,
		`{'Authoriz¦ation': 'token q7R2M4x9'}`, "Bea¦rer q7R2M4x9T1b6", "X-Auth-Tok¦en: MIIabcdefgh", "Coo¦kie: a=1; sid=q7R2M4x9T1b6",
		"WANDB_K¦EY=3f9c0a7be2d14c6f", "TOK¦EN=abcdef", "tok¦en: abcdefghijkl", `tok¦en: "s3cr3t"`,
		"tok¦en=3f9c0a7be2d14c6f", "http://h:8888/?tok¦en=3f9c0a7be2d14c6f&a=1", "HF_TOK¦EN=abcdefgh", "--api-k¦ey token-abc123",
		"apiK¦ey: 'abcdefgh'", "client_sec¦ret: abcdefgh", "密¦钥：q7R2M4x9", "令¦牌为 q7R2M4x9T1b6C3d8Ef", `"au¦th": "dXNlcjpwYXNzd29yZA=="`,
		"https://open.feishu.cn/open-apis/bot/v2/ho¦ok/3f9c0a7b-e2d1-4c6f-8a5b-3f9c0a7be2d1", "MY_SERVICE_TOK¦EN=q7R2M4x9",
	},
	rulePassword: {
		"pass¦word=hunter", "pass¦word: Admin@123", "Pass¦word = 'two words'", `{"pass¦word":"x1"}`, `{\"pass¦word\": \"x1\"}`,
		"PGPASS¦WORD=abc psql", "export DB_PA¦SS=hunter", "SSHPA¦SS=hunter", "pw¦d=123456", "Uid=sa;Pw¦d=abc;", "pass¦wd:123",
		"dbPass¦word := `abc`", "'pass¦word' => 'abc'", `os.environ["PASS¦WORD"] = "abc"`, `setenv("PASS¦WORD", "hunter2")`,
		"--pass¦word hunter", "--pass¦word=hunter", `["--pass¦word", "hunter"]`, "<pass¦word>hunter</password>",
		"- name: DB_PASS¦WORD\n  value: hunter", `name="pass¦word" value="hunter"`, "pass¦word: |\n  hunter2", "密¦码：\n\nAdmin@123",
		"密¦码：Admin@123", "密¦码:123456", "登录口¦令＝abc", "密¦码：芝麻开门", "密¦码是huawei", "密¦码 Admin@123", "密¦码Admin@123", "密¦码为“abc”",
		"root 密¦码已改为 Huawei12#$", "密¦码改成了123456", "密¦码（root）：abc", "密¦码：默认 Admin@123", "账号/密¦码：root/abc", "密¦码1：abc", "【密¦码】Admin@123",
		"## 密¦码\n\nAdmin@123", "密¦码同 Admin@123", "pass¦word - Admin@123", "用户名 root，密¦码 huawei", `connect(h, "root", "Admin¦@123")`, `au¦th=("me", "hunter")`,
		"mypw¦d=hunter", "pass¦word=P@ss...w0rd", "密¦码如下：Admin@123", "the pass¦word is hunter2.", `the pass¦word is "hunter"`, "pass¦word for root: hunter", "pass¦word: default Admin@123",
		"machine h login u pass¦word hunter2", "user: root pa¦ss: hunter2", "pa¦ss=Admin@123", "PASS¦WORD_NODE_A=hunter2", "requirepa¦ss Admin@123",
		"ｐａｓｓ¦ｗｏｒｄ＝ａｂｃ", "pass\u200b¦word\u00a0=\u2060abc", "密\u200d¦码\u3000：abc", "密 ¦码：abc", `{"\u5bc6¦\u7801": "abc"}`, "pass¦word%3Dabc",
		"\x1b[1mpass¦word\x1b[0m: abc", "pass¦word=$ecret1", "pass¦word=<Admin@123>", "${PASS¦WORD:-hunter2}", "pass¦word=changeme",
		"10.0.0.1 root/Admin¦@123", "root:$6¦$q7R2M4x9$T1b6C3d8EfQ7r2M4x9T1b6C3d8Ef:19000", "pass¦word:\tabc", "pass¦word=?x7Tq9", "pass¦word=/x7Tq#9",
		"pass¦word=Yourself#1", "pass¦word=,x7Tq9z", "pass¦word=a&b=1", "pass¦word=CANARY_PASSWORD_1", "pass¦word=Abc(x)def",
	},
	ruleCommand: {
		"ssh¦pass -p hunter ssh h", "ssh¦pass -p'a b' ssh h", "/usr/bin/ssh¦pass -v -p123456 scp a h:", "cu¦rl -s -u me:hunter https://h",
		"cu¦rl https://h \\\n  --user 'me:hunter'", "docker log¦in -u me -p hunter h", "mys¦ql -uroot -phunter", "redis-c¦li -h h -a hunter",
		"ipmi¦tool -H h -U a -P hunter", "echo hunter | su¦do -S ls", "echo 'root:hunter' | chpas¦swd", "obsu¦til config -i=a -k=hunter",
		"cu¦rl -sSLu me:hunter h", "skopeo copy --dest-cr¦eds me:hunter a b", "echo hunter | docker login --password-st¦din", `["ssh¦pass", "-p", "hunter", "ssh"]`,
	},
	ruleDevice: {
		"local-user a password irreversible-cip¦her $1c$q7R2$", "set authentication password cip¦her hunter", "cip¦her Huawei@123",
		"snmp-agent commu¦nity read cipher %^%#q", "snmp-agent commu¦nity write private", "snmp-server commu¦nity public RO",
		"ospf authentication-mode md5 1 cip¦her q7R2M4", `x %^¦%#q7R2"M4,x9T1b6C3d8Ef%^%#`, "password sim¦ple hunter",
		"radius-server shared-k¦ey hunter", "username a password ¦7 0822455D0A16",
	},
	ruleURL: {
		"https://me:hun¦ter@h/a", "redis://:hun¦ter@h:6379", "http://me:p%40¦ss@h", "http://me:a/b#¦c@h", "http://me:123¦456@h", "ftp://me@corp.cn:hun¦ter@h",
		"https://q7R2M4x9T1b6¦C3d8EfQ7r2@h/a.git", `https:\/\/me:hun¦ter@h`, "root:hunter¦2@10.0.0.1", "me:Hunter¦2@10.0.0.1", "me:hunter¦2@tcp(h:3306)/db", `http://corp\nina:hun¦ter@proxy:8080`,
	},
	ruleSignedURL: {
		"https://h/a?X-Amz-Signa¦ture=3f9c0a7be2d14c6f8a5b", "https://h/a?Expires=1&Signa¦ture=q7R2%2BM4x9T1b6C3d8%3D", "https://h/a?sv=1&amp;si¦g=q7R2M4x9T1b6C3d8Ef",
	},
	ruleEnvironment: {
		"PATH=/bin\nHOME=/root\nA_B=1", "HOME=/root USER=root SHELL=/bin/sh", "PATH=/bin\x00HOME=/root\x00LANG=C", `PATH=/bin\nHOME=/root\nLANG=C`,
		"declare -x HOME=\"/root\"\ndeclare -x LANG=\"C\"\ndeclare -x TERM=\"xterm\"", "{ \"PATH\": \"/bin\",\n \"HOME\": \"/root\",\n \"A_B\": \"1\"\n}",
		"environ({'PATH': '/bin', 'HOME': '/root', 'A_B': '1'})", "[('PATH', '/bin'), ('HOME', '/root'), ('LANG', 'C')]", `["PATH=/bin","HOME=/root","A_B=1"]`,
		"A_A=1;A_B=1;A_C=1;A_D=1;A_E=1", "PATH: /bin\nHOME: /root\nUSER: root",
	},
}

var harmless = []string{
	"", "3f9c0a7be2d14c6f8a5b3f9c0a7be2d13f9c0a7be2d14c6f8a5b3f9c0a7be2d1", "sha256: 3f9c0a7be2d14c6f8a5b3f9c0a7be2d1",
	"h.example/vllm:v0.9@sha256:3f9c0a7be2d14c6f", "docker://vllm:v0.9@sha256:3f9c0a7be2d14c6f", cacheKey, "key=" + cacheKey, "cache_key: " + cacheKey,
	"mooncake://" + cacheKey, "shared key: " + cacheKey, "key: 3f9c0a7be2d14c6f8a5b", "task-3f9c0a7be2d14c6f8a5b3f9c0a7b", "task: 3f9c0a7be2d14c6f8a5b", "mask=3f9c0a7be2d14c6f8a5b",
	"sk-learn-baseline-run-2026-10", "hf_overrides_for_the_model_config", "c01_16384_c128_f100_a001", "kv_20261019_101500_40_156",
	"input_tokens: 16384", "max_token=1", "max_token=1024000", "首 token：120ms", "首token：1234.56ms", "token: 16K/64K/256K", "per token: 0.35ms/token", "token=1,024,000",
	"first_token: 2026-10-19T10:00:00+08:00", "first_token_ns=1789955200624249377", "eos_token: <|endoftext|>", "tokenizer=Qwen2.5-7B-Instruct", "token_ids: [1, 2]",
	"TOKENIZERS_PARALLELISM=false", "首 token：P99=120ms", "首 token：c01_16384_c128_f100_a001 最慢", "首 token：Qwen2.5-7B 更快", "time to first token: 120ms(p99)", "每个 token 为 576KiB",
	"密码过期", "密码过期是因为 LDAP 策略", "SSH 密钥：ed25519", "${PASSWORD:?unset1}", "密码过期导致 c01_16384_c128 失败", "密码：见运维", "密码：无", "密码：已脱敏", "密码是否过期", "口令由管理员保管", "免密码 root@node1", "密码：＊＊＊", "密码：", "密码错误：请重试", "密码：（略）",
	"no password is needed", "the password is wrong", "password expired on node156", "Password: see the vault", "password: none", "password-less ssh to node156",
	"Permission denied (publickey,password).", "root@h's password: \nPermission denied", "PasswordAuthentication no", "NOPASSWD: ALL", "/etc/passwd: bad line",
	"password=***", "password: <redacted>", "password: &lt;redacted&gt;", "password=$VAR", `password="${DB_PASS}"`, "password=$(cat f)", "password: {{ vault }}", "password=%PW%",
	`password=""`, "password: [REDACTED]", "password=xxx", "password: <密码>", "password=YOUR_PASSWORD", "password=\nport=10080", "password= port=10080", "password=,port=10080",
	`password=os.environ["A"]`, "password=getpass()", "password_file=/run/a1", "password_min_length=100000", "the --password flag", "--password-stdin",
	"api_key=EMPTY", "api_key: sk-xxxxxxxxxxxxxxxxxxxxxxxx", "Authorization: Bearer $TOKEN", "Bearer <token>", "bearer authentication", "Authorization: required",
	"pass: 12", "PASS: c01_16384_c128", "second pass: 120ms", "bypass=Admin@123", "passed: 128000", "PWD=/data/run1", "pwd: ~/run1", "keep the private key safe",
	"sshpass -e ssh -p 2222 h", "sshpass -f f ssh -p 2222 h", `sshpass -p "$PW" ssh h`, "sshpass -p *** ssh h", "不要用 sshpass -p 传密码", "never use sshpass -p in a script",
	"curl -u $USER:$PASS h", "curl -u me h", "mysql -p db", "docker run -p 80:80 a", "login with ssh -p 2222 h", "docker login h && docker run -p 80:80 a", "echo $PW | sudo -S ls",
	"cipher suite TLS_AES_128_GCM_SHA256", "ssh server cipher aes256_ctr", "password cipher ******", "the cipher is slow", "snmp-agent community read cipher <name>",
	"http://10.0.0.1:8000/v1", "http://h:8000/a@b", "http://h:8000,me@h", "ssh://git@h:22/a.git", "https://me:***@h", "https://me:<password>@h", "http://[::1]:80/@a", "http://h:port/a",
	"login node: srun -p gpu", "rank:worker01@10.0.0.1", "token: 4096/block", "KV token：Qwen3-32B", "首令牌：P99=120ms", "密码：SSH 密钥登录",
	"CACHE_KEY=3f9c0a7be2d14c6f8a5b", "PREFIX_TOKEN_HASH=3f9c0a7be2d14c6f", "password: key-based login only",
	"ssh root@10.0.0.1", "host:root@10.0.0.1", "/root/model@v1", "root/run1", "function signature=3f9c0a7be2d14c6f8a5b",
	"export HCCL_BUFFSIZE=200\nexport VLLM_USE_V1=1", "PATH=/a:$PATH LD_LIBRARY_PATH=/b", "A_B=1 A_B=2 A_B=3 A_B=4 A_B=5", "TP=8 DP=2 PP=1 EP=4 BS=32",
	"GET: 1, PUT: 2, TTFT_P50=1 TTFT_P99=2 TPOT_P50=1 TPOT_P99=2 E2E_P99=3", "PATH=a\n\n\n\n\nHOME=b\n\n\n\n\nUSER=c",
}

const cacheKey = "demo-model@head_or_tp_rank:0@d05baf9df49954837454b0053b72ed9d474009ba7b741ec7484a07c34a551fcc"
