package finding

// Findings about names that are matched by their words, and about the shapes and sizes of files.
var (
	CandidatesDisagree = define("candidates_disagree", wording{notice: true,
		en:     "Several names may mean {field}, and their values differ, so none of them is used.",
		zh:     "有多个名称可能表示 {field}，而它们的值不一致，因此均未采用。",
		remedy: "Map the right one under names: in mkcatalog.yaml."})
	TooManyEngineSamples = define("too_many_engine_samples", wording{
		en:     "The engine metrics pass the limit of {limit} samples, so they are not drawn.",
		zh:     "引擎指标的样本数超过 {limit} 的上限，未绘制。",
		remedy: "Scrape less often in the next run. To silence this, list the file under ignore: in mkcatalog.yaml."})
	TooManyCases = define("too_many_cases", wording{
		en:     "The file lists more than the limit of {limit} cases, so none of them was taken from it.",
		zh:     "文件列出的实验组超过 {limit} 个的上限，均未采用。",
		remedy: "If its entries are requests or keys, map the list of cases under names: in mkcatalog.yaml. Otherwise plan smaller runs."})
	NoNPUPort = define("no_npu_port", wording{
		en:     "None of the file's ports was taken for an NPU's, so no traffic is drawn.",
		zh:     "文件中没有被认作 NPU 端口的端口，因此不绘制流量。",
		remedy: "List the NPU ports under ports: in mkcatalog.yaml."})
	ResultsAppended = define("results_appended", wording{
		en:     "The file holds several results, one after another, as `vllm bench serve --append-result` writes them. None is known to be this case's.",
		zh:     "文件中依次写有多份结果（如 `vllm bench serve --append-result` 的输出），无法确定哪一份属于本组。",
		remedy: "Give the case ignore: [{file}] in mkcatalog.yaml, and the right result's figures under correct:."})
)
