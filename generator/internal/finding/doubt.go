package finding

const (
	correctTheValue = "If the value is right, or you know the right one, state it with a reason under correct: in mkcatalog.yaml."
	correctOrRepeat = "Run the case again, or state the values that you know, with a reason, under correct: in mkcatalog.yaml."
)

// Findings of the cross-checks, which compare one part of a case's evidence with another.
var (
	RowsRepeated = define("rows_repeated", wording{
		en:     "Rows that repeat an earlier row whole, task id included: {count}. Each task counts once, though the downloadable file keeps every row.",
		zh:     "有 {count} 行与先前的行完全相同（含任务 id）。每个任务只计一次，供下载的文件仍保留所有行。",
		remedy: "The export probably ran twice in append mode. Have the runner write a new file each time."})
	ClockStep = define("clock_step", wording{
		en: "Tasks whose start and end disagree with their elapsed time: {count}. The wall clock was probably set while they ran, " +
			"so no window, union or bandwidth is derived across them.",
		zh:     "有 {count} 个任务的起止时间与其耗时不符，墙钟可能在此期间被调整，因此不推算跨越这些任务的窗口、并集和带宽。",
		remedy: "Have the time service slew the clock during runs, and not step it. " + correctOrRepeat})
	TraceCut = define("trace_cut", wording{
		en:     "The file ends in the middle of its last cell, so it was cut short. It is not published, and no total is derived from it.",
		zh:     "文件在最后一个单元格中途结束，已被截断。此文件不发布，也不据此推算总量。",
		remedy: "Build again when the writing or the copying of the file has finished. " + doWithout})
	NULBytes = define("nul_bytes", wording{
		en: "The file holds NUL bytes in place of rows, as is usual when several processes append to one file on NFS. " +
			"It is not published, and no total is derived from it.",
		zh:     "文件中部分行被 NUL 字节取代，这通常是多个进程在 NFS 上同时追加同一文件所致。此文件不发布，也不据此推算总量。",
		remedy: "Have each process write a file of its own, and join them when the case ends. " + doWithout})
	TraceShort = define("trace_short", wording{
		en:     "The trace holds {traced} GETs, but {recorded} are recorded. It seems to be cut short, so no total is derived from it.",
		zh:     "追踪中有 {traced} 个 GET，而记录为 {recorded} 个。追踪似乎不完整，因此不据此推算总量。",
		remedy: "If the trace is whole, state its get_count under correct: in mkcatalog.yaml. Otherwise state there the values that you know."})
	TTFTZero = define("ttft_zero", wording{
		en:     "A TTFT is recorded as 0. Clients write that when they saw no first token, so it counts as missing.",
		zh:     "TTFT 被记录为 0。客户端未收到首 token 时会写 0，因此按缺失处理。",
		remedy: "Have the client ask for at least one token of text. " + correctOrRepeat})
	TTFTUnit = define("ttft_unit", wording{
		en:     "{subject} is {value} s, but the port counters of the whole case span only {span} s. It is probably in the wrong unit.",
		zh:     "{subject} 为 {value} 秒，而本组端口计数总共只覆盖 {span} 秒，单位可能有误。",
		remedy: "If the runner writes milliseconds, map its name to ttft_mean_ms or the like under names: in mkcatalog.yaml. " + correctTheValue})
	TTFTBelowTransfer = define("ttft_below_transfer", wording{
		en:     "The mean TTFT is {ttft} s, but the same requests spent {transfer} s on average in their GETs, which come before the first token.",
		zh:     "平均 TTFT 为 {ttft} 秒，而同一批请求的 GET 平均耗时 {transfer} 秒；GET 应在首个 token 之前完成。",
		remedy: "Check the TTFT's unit, and that the summary and the trace come from the same attempt. " + correctTheValue,
	})
	OutOfOrder = define("out_of_order", wording{
		en:     "{subject} is {value}, which cannot be when {against} is {limit}.",
		zh:     "{against} 为 {limit} 时，{subject} 不可能是 {value}。",
		remedy: "Check the units of both, and that they come from the same attempt. " + correctTheValue})
	TTFTIsE2E = define("ttft_is_e2e", wording{
		en:     "The mean TTFT of {value} s is also the end-to-end time, though each answer has {tokens} tokens. The answers were probably not streamed.",
		zh:     "平均 TTFT 为 {value} 秒，与端到端时延相同，而每个回答有 {tokens} 个 token。回答可能不是流式返回的。",
		remedy: "Have the client stream its answers, with no proxy that buffers them. " + correctOrRepeat})
	BaselineHit = define("baseline_hit", wording{
		en:     "This 0% case should recompute every token, but its match or its engine's counters show cache hits. It serves as no baseline.",
		zh:     "本组前缀比例为 0%，本应全部重算，但其匹配量或引擎计数显示命中了缓存，因此不用作基线。",
		remedy: "Give each request a prompt of its own, and clear the engine's prefix cache before the case. " + correctOrRepeat})
	LabelAsMeasured = define("label_as_measured", wording{
		en:     "{subject} is exactly the link's declared {link} Gbit/s, and no payload and time bear it out.",
		zh:     "{subject} 恰好等于链路声明的 {link} Gbit/s，且没有相应的载荷和耗时可以佐证。",
		remedy: "Have the runner record the payload and the GETs' times, and never a port's nominal rate. " + correctTheValue})
	AboveLink = define("above_link", wording{
		en:     "{subject} is {value} Gbit/s, well above the {link} Gbit/s that the link is declared to have.",
		zh:     "{subject} 为 {value} Gbit/s，明显高于链路声明的 {link} Gbit/s。",
		remedy: "If the label is wrong, give the run's network under runs: in mkcatalog.yaml. " + correctTheValue})
	NotOverLink = define("not_over_link", wording{
		en: "The payload is {payload} bytes, but the receiver's ports took in only {received}. " +
			"The GETs may have been served on that host, without crossing the link.",
		zh:     "有效载荷为 {payload} 字节，而接收端端口只收到 {received} 字节。GET 可能在本机命中，未经过链路。",
		remedy: "Check that the KV was on the other host, and that every port was sampled. If all is well, confirm payload_bytes with a reason under correct: in mkcatalog.yaml."})
	TraceStale = define("trace_stale", wording{
		en:     "Days between the end of this trace and the creation of its run: {days}. It may be left over from an earlier run.",
		zh:     "此追踪的结束时间比本轮的创建时间早 {days} 天，可能是先前实验遗留的文件。",
		remedy: "Check that the runner clears its traces before a case, and that the hosts' dates are right. " + correctOrRepeat})
	TraceReused = define("trace_reused", wording{
		en:     "{case} has the same task trace as {other}, byte for byte. One of them shows the other's transfers.",
		zh:     "{case} 的任务追踪与 {other} 逐字节相同，其中一组显示的是另一组的传输。",
		remedy: "Withdraw the case that was given the other's trace, under runs: in mkcatalog.yaml, and run it again."})
)

const waiveTheCheck = "If the case is sound all the same, say why under waive: in mkcatalog.yaml."

// culpritWordings word a [CheckFailed] that names what failed it, by the check.
var culpritWordings = map[string]wording{
	"gets": {
		en:     "The gets check failed on {count} of the trace's {of} GETs. The first is {first}.",
		zh:     "gets 验收项未通过：追踪的 {of} 个 GET 中有 {count} 个不符合要求，第一个是 {first}。",
		remedy: waiveTheCheck},
	"match": {
		en:     "The match check failed: {count} of {of} requests did not match the planned tokens. The first is {first}.",
		zh:     "match 验收项未通过：{of} 个请求中有 {count} 个的匹配量与计划不符，第一个是 {first}。",
		remedy: waiveTheCheck},
	"source": {
		en:     "The source check failed: {count} of {of} reads did not go from the planned sender to the planned receiver. The first is {first}.",
		zh:     "source 验收项未通过：{of} 次读取中有 {count} 次不是由计划的发送端传到计划的接收端，第一次是 {first}。",
		remedy: waiveTheCheck},
	"keys": {
		en:     "The keys check failed: {count} of the {of} keys that were read have no successful PUT on the warm-up host. The first is at {first}.",
		zh:     "keys 验收项未通过：读取的 {of} 个键中有 {count} 个在预热主机上没有成功的 PUT，第一个位于 {first}。",
		remedy: waiveTheCheck},
}
