package finding

// What putting samples and tasks on the time grid notices.
var (
	StrayTimes = define("stray_times", wording{
		en:     "Rows left out of the time charts for lying over a day away from the rest of the case: {count}.",
		zh:     "有 {count} 行的时间与本组其余记录相差一天以上，未画入时间图。",
		remedy: "Check that host's clock, and that the file belongs to this case.",
	})
	ImpossibleSamples = define("impossible_samples", wording{
		en:     "Values left out of the time charts for being negative, infinite or without a valid interval: {count}.",
		zh:     "有 {count} 个值为负数、无穷大或没有有效的时间区间，未画入时间图。",
		remedy: "Check the collector, and that the start and end columns are not swapped.",
	})
	ConflictingSamples = define("conflicting_samples", wording{
		en:     "Times at which one port or series has several different values, left as unobserved: {count}.",
		zh:     "有 {count} 个时刻，同一端口或序列出现了不同的值，按未观测处理。",
		remedy: "If the rows belong to different ports or hosts, map that column under names: in mkcatalog.yaml. Otherwise record finer timestamps.",
	})
	OverlappingSamples = define("overlapping_samples", wording{
		en:     "Samples that overlap the one before, and count only from its end: {count}.",
		zh:     "有 {count} 个采样区间与前一个重叠，只计入前一个结束之后的部分。",
		remedy: "Check the stated intervals. If the rows belong to different ports or hosts, map that column under names: in mkcatalog.yaml.",
	})
	CounterReset = define("counter_reset", wording{
		en:     "Counter readings lower than the one before: {count}. Each is taken as a reset, and its interval as unobserved.",
		zh:     "计数器读数下降了 {count} 次，视为计数器重置，相应区间按未观测处理。",
		remedy: "Totals on the time charts leave those intervals out. Avoid clearing counters or restarting an engine during a case.",
	})
	LoneSamples = define("lone_samples", wording{
		en:     "Ports or series with a single reading and no interval, which cannot be drawn: {count}.",
		zh:     "有 {count} 个端口或序列只有一次读数且没有区间，无法绘制。",
		remedy: "Take at least two readings during a case.",
	})
	SamplingGaps = define("sampling_gaps", wording{
		en:     "Pauses in sampling of over five times the usual interval: {count}. The charts show them as gaps or as partly observed.",
		zh:     "采样中断 {count} 次（超过通常间隔的五倍），图中显示为断线或部分观测。",
		notice: true,
	})
	TooManyLanes = define("too_many_lanes", wording{
		en:     "The tasks name over {limit} pairs of host and worker, so they are not drawn.",
		zh:     "任务涉及的主机与 worker 组合超过 {limit} 个，未绘制任务图。",
		remedy: "Check which columns are read as host and worker (mkcatalog check), and map them under names: in mkcatalog.yaml.",
	})
	HitsOverCounted = define("hits_over_counted", wording{
		en:     "The engine counted more cache lookups or hits than prompt tokens, so the charts that rest on its hits are left out.",
		zh:     "引擎统计的缓存查询或命中数多于输入 tokens，依赖命中数的图表已略去。",
		remedy: "Older vLLM counts a waiting request again at every scheduler step. Use a version that exports vllm:prompt_tokens_by_source.",
	})
	HitsInBlocks = define("hits_in_blocks", wording{
		en:     "The engine appears to count cache hits in blocks rather than tokens, so hit tokens and computed tokens are left out. The hit ratio is not affected.",
		zh:     "引擎的缓存命中数似以块而非 tokens 计，命中 tokens 与实际计算的 tokens 已略去；命中率不受影响。",
		remedy: "Early vLLM V1 counts gpu_prefix_cache_* in blocks. Use a version that exports vllm:prefix_cache_hits.",
	})
	HitsStartLate = define("hits_start_late", wording{
		en:     "The time slices of the cached tokens start later than the others and lack their first increase, so the computed tokens are left out.",
		zh:     "缓存命中 tokens 的时间切片晚于其他指标开始，缺少第一次增量，实际计算的 tokens 已略去。",
		remedy: "SGLang creates a counter at its first increase. Keep AIPerf's .jsonl export instead (--server-metrics-formats jsonl), which has that increase.",
	})
	MirroredEndpoints = define("mirrored_endpoints", wording{
		en:     "{skipped} reported the same values as {counted}, so those engines are counted once.",
		zh:     "{skipped} 与 {counted} 报告的数值相同，这些引擎只计一次。",
		remedy: "If they are separate engines, list them under endpoints: {distinct: […]} in mkcatalog.yaml.",
		notice: true,
	})
)

// What reading an AIPerf export notices.
var (
	EngineExportBroken = define("engine_export_broken", wording{
		en:     "The engine metrics break off or are not valid JSON near byte {offset}. Only the metrics that were complete before that are drawn.",
		zh:     "引擎指标文件在第 {offset} 字节附近中断或不是有效的 JSON，只绘制此前已完整的指标。",
		remedy: "If this workspace is a copy, sync it again. In future runs, let AIPerf finish its export.",
	})
	EngineLinesSkipped = define("engine_lines_skipped", wording{
		en:     "Lines of the engine metrics that are not a readable scrape, and are left out: {count}.",
		zh:     "引擎指标文件中有 {count} 行不是可读的采样记录，已略去。",
		remedy: "Each line must be a JSON object with endpoint_url, timestamp_ns and metrics.",
	})
	EngineLineTooLong = define("engine_line_too_long", wording{
		en:     "A line of the engine metrics is longer than {limit}. Only the lines before it are drawn.",
		zh:     "引擎指标文件中有一行超过 {limit}，只绘制此前的各行。",
		remedy: "A .jsonl file holds one scrape a line. If this is AIPerf's other format, have the runner name it server_metrics_export.json.",
	})
	EngineSamplesSkipped = define("engine_samples_skipped", wording{
		en:     "Samples of the engine metrics that lack a readable time or value, and count as unobserved: {count}.",
		zh:     "引擎指标中有 {count} 个采样缺少可读的时间或数值，按未观测处理。",
		remedy: "A time slice needs start_ns, end_ns, and total or rate (a counter) or avg (a gauge). A scrape needs value.",
	})
	EngineCountersUntyped = define("engine_counters_untyped", wording{
		en:     "The export describes some counters as gauges. Their growth is taken from the greatest reading of each time slice.",
		zh:     "导出文件把部分计数器当作瞬时值记录，其增量按各时间切片的最大读数计算。",
		notice: true,
	})
	SeveralEngineExports = define("several_engine_exports", wording{
		en:     "The folder holds engine metrics under {count} different prefixes. Only {file} is drawn.",
		zh:     "目录中有 {count} 种前缀的引擎指标文件，只绘制 {file}。",
		remedy: "Have the runner put the export of one AIPerf run in a case's folder, and any others in a folder below raw/.",
	})
	EngineWithoutSlices = define("engine_without_slices", wording{
		en:     "The engine metrics have no time slices, so they cannot be drawn. The export needs --slice-duration.",
		zh:     "引擎指标没有时间切片，无法绘制。导出时需要加上 --slice-duration。",
		remedy: "Run AIPerf with --slice-duration 1, or keep its server_metrics_export.jsonl instead.",
	})
	EngineWithoutMetrics = define("engine_without_metrics", wording{
		en:     "The file holds none of the vLLM or SGLang metrics that the charts use.",
		zh:     "文件中没有图表所用的 vLLM 或 SGLang 指标。",
		remedy: "Check that AIPerf scraped the engine's /metrics endpoint. docs/timelines.md lists the metrics.",
	})
	TooManyEngineSeries = define("too_many_engine_series", wording{
		en:     "The engine metrics have too many series, so they are not drawn.",
		zh:     "引擎指标的序列过多，未绘制。",
		remedy: "Scrape fewer endpoints, or drop labels that change with every request.",
	})
)
