package finding

// No remedy asks for an edit under result/, since the lab's rules forbid one.
const (
	doWithout    = "To do without the file, list it under ignore: in mkcatalog.yaml, and state its values under correct:."
	syncOrIgnore = "If this workspace is a copy, sync it again. " + doWithout
)

// Findings about whole files.
var (
	FileAbsent = define("file_absent", wording{notice: true,
		en: "The case has no such file, so what it would show is missing.",
		zh: "本组没有此文件，相应内容缺失。"})
	SummaryAbsent = define("summary_absent", wording{
		en:     "The case has no summary, and cannot be published without one.",
		zh:     "本组缺少汇总文件，无法发布。",
		remedy: syncOrIgnore})
	FileNotRegular = define("file_not_regular", wording{
		en:     "This is a link or a special file, and was not read.",
		zh:     "这是链接或特殊文件，未读取。",
		remedy: "Sync the workspace with links resolved (rsync -L), and have the runner write regular files."})
	FileChanging = define("file_changing", wording{
		en:     "The file changed while it was read, so nothing was taken from it.",
		zh:     "文件在读取期间发生变化，其内容未被采用。",
		remedy: "Stop whatever is writing to it, and build again."})
	FileUnreadable = define("file_unreadable", wording{
		en:     "The file is damaged or not in the expected format, so nothing was taken from it.",
		zh:     "文件已损坏或格式不符，其内容未被采用。",
		remedy: syncOrIgnore})
	ResultsAppended = define("results_appended", wording{
		en:     "The file holds several results, one after another, as `vllm bench serve --append-result` writes them. None is known to be this case's.",
		zh:     "文件中依次写有多份结果（如 `vllm bench serve --append-result` 的输出），无法确定哪一份属于本组。",
		remedy: "Give the case ignore: [{file}] in mkcatalog.yaml, and the right result's figures under correct:."})
	RowsDamaged = define("rows_damaged", wording{
		en:     "Rows that do not fit the header: {count}. The file is not published, and no total is derived from it.",
		zh:     "有 {count} 行与表头不符。此文件不发布，也不据此推算总量。",
		remedy: "Have the runner quote cells that hold the separator or a line break. " + doWithout})
)

// Findings about names, values and words.
var (
	FieldMissing = define("field_missing", wording{
		en:     "No name in the file was recognised as {field}, so what needs it is left empty.",
		zh:     "文件中没有可识别为 {field} 的名称，依赖它的内容留空。",
		remedy: "Map your name for it under names: in mkcatalog.yaml."})
	FieldSuggested = define("field_suggested", wording{notice: true,
		en:     "The file has no {field}, but a name that was not understood may be it.",
		zh:     "文件中没有 {field}，但某个未识别的名称可能就是它。",
		remedy: "If so, map it under names: in mkcatalog.yaml."})
	CandidatesDisagree = define("candidates_disagree", wording{notice: true,
		en:     "Several names may mean {field}, and their values differ, so none of them is used.",
		zh:     "有多个名称可能表示 {field}，而它们的值不一致，因此均未采用。",
		remedy: "Map the right one under names: in mkcatalog.yaml."})
	BytesUnit = define("bytes_unit", wording{
		en:     "A name that resembles {field} says gigabytes, not gigabits, a second. It was not understood, and is never converted.",
		zh:     "一个形似 {field} 的名称以 GB/s 而非 Gbit/s 为单位，未予识别，也不作换算。",
		remedy: "Have the runner record Gbit/s, or state the value under correct: in mkcatalog.yaml."})
	ValueUnreadable = define("value_unreadable", wording{
		en:     "Values of {field} that could not be read: {count}. They count as missing.",
		zh:     "{field} 有 {count} 个值无法读取，按缺失处理。",
		remedy: "If the name means something else in your files, map the right one under names: in mkcatalog.yaml."})
	ValueRounded = define("value_rounded", wording{
		en:     "A spreadsheet has rounded {field} to a few digits, so it cannot be used.",
		zh:     "{field} 已被电子表格舍入到几位有效数字，无法使用。",
		remedy: "Build from the files as the runner wrote them, not from ones that a spreadsheet saved."})
	ValueApproximate = define("value_approximate", wording{
		en:     "{field} was written as a floating-point number, so its last digits are lost.",
		zh:     "{field} 以浮点数写出，末几位已丢失。",
		remedy: "Have the runner write nanoseconds as integers or decimal strings."})
	WordUnknown = define("word_unknown", wording{
		en:     "Values of {field} that were not understood: {count}. The checks and derived metrics that need it are left empty.",
		zh:     "{field} 有 {count} 个取值无法识别，依赖它的验收项和推算指标留空。",
		remedy: "Say what each word means under values: in mkcatalog.yaml."})
	AcceptanceUnclear = define("acceptance_unclear", wording{
		en:     "A record may say that its case failed, in words that were not understood. Being listed, the case counts as accepted.",
		zh:     "有记录可能表示该组失败，但其写法无法识别。因已列入结果，该组按已验收处理。",
		remedy: "Map the name or the word in mkcatalog.yaml, or withdraw the case."})
	RoleUnknown = define("role_unknown", wording{
		en:     "The role is neither main nor control. It counts as a control, and so is kept out of the main matrix.",
		zh:     "role 既不是 main 也不是 control，按对照组处理，不计入主矩阵。",
		remedy: "Give role: for the run or the case under runs: in mkcatalog.yaml."})
	ManifestIncomplete = define("manifest_incomplete", wording{
		en:     "The manifest states a schema_version, but lacks what the lab's data rules require: {fields}.",
		zh:     "manifest 声明了 schema_version，但缺少数据规范要求记录的内容：{fields}。",
		remedy: "Plan the next run with `mkcatalog init`. For this one, map your names under names:, or give what you know under runs: in mkcatalog.yaml."})
	ModelDiffers = define("model_differs", wording{
		en:     "The file names another model than the manifest, whose name is published.",
		zh:     "此文件记录的模型与 manifest 不一致，发布的是 manifest 中的名称。",
		remedy: "State the model that ran under runs: <run>: model: in mkcatalog.yaml."})
	InputLengthDiffers = define("input_length_differs", wording{
		en:     "The plan has {planned} input tokens, but the file's totals give {mean} for each request.",
		zh:     "计划的输入为 {planned} tokens，而文件中的总量折合每个请求 {mean} tokens。",
		remedy: "If the prompts were shorter or longer than planned, state input_tokens under correct: in mkcatalog.yaml."})
	PortsUnnamed = define("ports_unnamed", wording{notice: true,
		en:     "The file names no port, so its rows are read as totals for each host.",
		zh:     "文件未标明端口，各行按主机合计值读取。",
		remedy: "If a column does name the port, map it to npu under names: in mkcatalog.yaml."})
	NoNPUPort = define("no_npu_port", wording{
		en:     "None of the file's ports was taken for an NPU's, so no traffic is drawn.",
		zh:     "文件中没有被认作 NPU 端口的端口，因此不绘制流量。",
		remedy: "List the NPU ports under ports: in mkcatalog.yaml."})
)

// Findings about clocks.
var (
	OffsetUnknown = define("offset_unknown", wording{
		en:     "The clock offset of a host is unknown, so its times are shown uncorrected and are not compared with other hosts'.",
		zh:     "有主机的时钟偏移未知，其时间未经校正，也不与其它主机比较。",
		remedy: "Give it under runs: <run>: clock_offsets: in mkcatalog.yaml, or map the host's name under values:."})
	ClockMonotonic = define("clock_monotonic", wording{notice: true,
		en: "The times are from a monotonic clock, which is good only for spans on one host. They are not drawn beside other clocks.",
		zh: "时间来自单调时钟，只能用于同一主机内的时长，不与其它时钟同图显示。"})
	TimesRelative = define("times_relative", wording{
		en:     "The file has only relative times, which cannot be placed on a clock, so what needs its times is left empty.",
		zh:     "文件中只有相对时间，无法对应到时钟，依赖其时间的内容留空。",
		remedy: "Have the runner write the wall-clock time too. To do without the file, list it under ignore: in mkcatalog.yaml."})
	TimesStray = define("times_stray", wording{
		en:     "Times that are no plausible wall-clock time, unlike the file's others: {count}. Their rows are not drawn.",
		zh:     "有 {count} 个时间不是合理的墙钟时间，与文件中其它时间不符，相应行不予绘制。",
		remedy: "Have the runner leave a time that it does not know empty."})
	TimesUnusable = define("times_unusable", wording{
		en:     "The GETs' times do not make one window, so the window and the bandwidths are not derived from them.",
		zh:     "各 GET 的时间无法构成同一窗口，不据此推算窗口和带宽。",
		remedy: "Record aligned wall-clock times, or give every host's clock offset."})
)

// Findings about metrics and checks.
var (
	MetricMismatch = define("metric_mismatch", wording{
		en:     "{subject} is recorded as {recorded}, but works out to {derived}. The recorded value is published, and marked as doubted.",
		zh:     "{subject} 的记录值为 {recorded}，推算值为 {derived}。发布的是记录值，并标为存疑。",
		remedy: correctTheValue})
	RecordsDisagree = define("records_disagree", wording{
		en:     "{subject} is recorded twice: as {used} in {used_in}, which is published, and here as {other}.",
		zh:     "{subject} 有两处记录：{used_in} 中为 {used}（已发布），此处为 {other}。",
		remedy: "State the right value under correct: in mkcatalog.yaml."})
	ExpectedMatchDiffers = define("expected_match_differs", wording{
		en:     "After the correction, the nominal prefix gives {nominal} matched tokens, but the plan expects {planned}. The plan's figure is used.",
		zh:     "更正后，名义前缀对应匹配 {nominal} tokens，而计划预期为 {planned}。此处采用计划的数值。",
		remedy: "Add expected_matched_tokens to the same correct: entry in mkcatalog.yaml: {nominal}, or {planned} if the plan is right."})
	CheckFailed = define("check_failed", wording{
		en:     "The {subject} check failed.",
		zh:     "{subject} 验收项未通过。",
		remedy: "If the case is sound all the same, say why under waive: in mkcatalog.yaml."})
)
