package finding

// Findings about what may leave.
var (
	FileWithheld = define("file_withheld", wording{
		en: "The file is withheld by the rule {rule}.",
		zh: "此文件因规则 {rule} 不予发布。",
		remedy: "Take the file or its column off the allowlist, or publish a clean text under notes/. " +
			"If you have read all of a Markdown or .txt file and it holds no secret, list its SHA256 under reviewed: " +
			"in allowlist.yaml (`mkcatalog defaults allowlist` prints one to edit)."})
	FieldWithheld = define("field_withheld", wording{
		en:     "{field} is withheld by the rule {rule}.",
		zh:     "{field} 因规则 {rule} 不予发布。",
		remedy: "Give a text without the secret in mkcatalog.yaml, and change the secret if it is real."})
	HistoryIncomplete = define("history_incomplete", wording{notice: true,
		en:     "An earlier revision of the case is missing from the index or was edited there, so the page cannot show it.",
		zh:     "索引中缺少本组的早期修订，或其已被改动，页面无法显示。",
		remedy: "Restore the case's revisions/ folder in the index, and build with --force."})
	ManifestChanged = define("manifest_changed", wording{
		en:     "Conditions that the case was published with have changed or vanished.",
		zh:     "本组发布时的实验条件已改变或消失。",
		remedy: "If this workspace is a copy, sync it again. Raw results must never change: state a new condition under runs: in mkcatalog.yaml."})
	SourceChanged = define("source_changed", wording{
		en:     "The file has changed or vanished since the case was published, although raw results must never change.",
		zh:     "本组发布后此文件已改变或消失，而原始结果不应改动。",
		remedy: "If this workspace is a copy, sync it again. To change a value, use correct: in mkcatalog.yaml."})
)

// Findings about runs and settings.
var (
	RunIDMismatch = define("run_id_mismatch", wording{
		en:     "The manifest names another run than its folder does. The folder's name is used.",
		zh:     "清单中的 run_id 与目录名不一致，以目录名为准。",
		remedy: "Check that the manifest was not copied from another run."})
	NamespaceReused = define("namespace_reused", wording{
		en:     "{case} has the same cache namespace as {other}, so one may have hit the other's keys.",
		zh:     "{case} 与 {other} 使用了相同的缓存 namespace，可能命中对方的键。",
		remedy: "Give every case a namespace of its own."})
	AttemptsTwice = define("attempts_twice", wording{
		en:     "{case} and {other} are attempts at one planned case, and only {other} counts.",
		zh:     "{case} 与 {other} 是同一计划组的两次尝试，只计入 {other}。",
		remedy: "To use both, give the later one repeat_of: under runs: in mkcatalog.yaml. To choose the other, withdraw the one that counts."})
	RepeatDangling = define("repeat_dangling", wording{
		en:     "{case} repeats {other}, which is not published.",
		zh:     "{case} 是 {other} 的重复实验，但后者未发布。",
		remedy: "Give the right repeat_of: for the case under runs: in mkcatalog.yaml."})
	SettingUnused = define("setting_unused", wording{
		en:     "{setting} names nothing under result/, so it has no effect.",
		zh:     "{setting} 在 result/ 下没有对应内容，未生效。",
		remedy: "Correct the id, or remove the entry."})
	SamplesUnusable = define("samples_unusable", wording{
		en:     "Not all of kv_path.samples could be used.",
		zh:     "kv_path.samples 中有样例无法使用。",
		remedy: "Name one published case for each of partial hit, 0% and full prefix."})
	SamplesLeftOut = define("samples_left_out", wording{notice: true,
		en:     "The KV path page leaves out the samples measured on {routes}, because its topology has other hosts.",
		zh:     "KV 路径页未显示在 {routes} 之间测得的样例，因为其拓扑画的是别的主机。",
		remedy: "To show them, name their hosts in a topology (`mkcatalog defaults topology` prints one), and set kv_path.topology."})
)
