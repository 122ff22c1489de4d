package finding

// Findings about an input that passes a limit.
var (
	FileTooLarge = define("file_too_large", wording{
		en:     "The file is larger than the limit of {limit}, and was not read.",
		zh:     "文件超过 {limit} 的上限，未读取。",
		remedy: "Have the runner keep bulky data, such as prompts, in a file of its own under raw/. " + doWithout})
	NestedTooDeep = define("nested_too_deep", wording{
		en:     "Values are nested deeper than the limit of {limit} levels, so nothing was taken from the file.",
		zh:     "数据的嵌套超过 {limit} 层的上限，此文件内容未被采用。",
		remedy: "Have the runner keep such data in a file of its own under raw/. " + doWithout})
	TooManyCases = define("too_many_cases", wording{
		en:     "With this file, the run lists more than the limit of {limit} cases, so none was taken from it.",
		zh:     "连同此文件，本轮列出的实验组超过 {limit} 个的上限，此文件中的均未采用。",
		remedy: "If its entries are requests or keys, map the list of cases under names: in mkcatalog.yaml. Otherwise plan smaller runs."})
	TooManyEngineSamples = define("too_many_engine_samples", wording{
		en:     "The engine metrics pass the limit of {limit} samples, so they are not drawn.",
		zh:     "引擎指标的样本数超过 {limit} 的上限，未绘制。",
		remedy: "Scrape less often in the next run. To silence this, list the file under ignore: in mkcatalog.yaml."})
	LimitExceeded = define("limit_exceeded", wording{
		en:     "The file has more than {limit} different values of {field}, so nothing was taken from it.",
		zh:     "文件中 {field} 的不同取值超过 {limit} 个，其内容未被采用。",
		remedy: "If the column means something else, map the right one under names: in mkcatalog.yaml."})
	RowTooLong = define("row_too_long", wording{
		en:     "A row is longer than the limit of {limit}, so nothing was taken from the file.",
		zh:     "有一行超过 {limit} 的上限，此文件内容未被采用。",
		remedy: "Have the runner keep bulky text, such as prompts, out of the trace, and close every quote. " + doWithout})
	TooManyRows = define("too_many_rows", wording{
		en:     "The file has more than the limit of {limit} rows, so nothing was taken from it.",
		zh:     "文件超过 {limit} 行的上限，其内容未被采用。",
		remedy: "Sample the ports less often, or split the experiment into shorter cases. " + doWithout})
	TooManyRequests = define("too_many_requests", wording{
		en:     "The trace passes the limit of {limit} request ids, or of {size} bytes for one. Its totals are derived, but not those of each request and worker.",
		zh:     "追踪超过 {limit} 个请求 id（或每个 {size} 字节）的上限。总量照常推算，但不按请求和 worker 分别统计。",
		remedy: "If the column means something else, map the right one to request_id under names: in mkcatalog.yaml."})
	TooManyColumns = define("too_many_columns", wording{
		en:     "The file has more than the limit of {limit} columns, so nothing was taken from it.",
		zh:     "文件列数超过 {limit} 的上限，其内容未被采用。",
		remedy: "Have the runner write one row for each event, with fewer columns. " + doWithout})
)
