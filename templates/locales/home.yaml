# The home page, and the table of cases.
home.summary:
  en: "Runs: {0} · Published cases: {1} · Excluded: {2}"
  zh: "{0} 轮实验 · 已发布 {1} 组 · 排除 {2} 组"
home.intro:
  en: "A language model can fetch the KV cache of a prompt from another host, instead of computing it again. These experiments measure how fast that transfer is, and when it brings the first token sooner than recomputing would."
  zh: "大语言模型可以从另一台主机读取提示词的 KV 缓存，而不必重新计算。这些实验测量这种传输有多快，以及在什么条件下它比重算更早得到首个 token。"
home.older: {en: "Earlier runs ({0})", zh: "更早的轮次（{0}）"}
home.open_sweep: {en: "Other metrics and axes…", zh: "查看其他指标和坐标轴…"}

section.overview: {en: "At a glance", zh: "一图概览"}
section.runs: {en: "Runs", zh: "实验轮次"}
section.bandwidth: {en: "Bandwidth", zh: "带宽"}
section.cases: {en: "Cases", zh: "实验组"}

cases.search: {en: "Search", zh: "搜索"}
cases.all: {en: "All", zh: "全部"}
cases.clear: {en: "Clear", zh: "清除"}
cases.export: {en: "Export CSV", zh: "导出 CSV"}
cases.previous: {en: "Previous", zh: "上一页"}
cases.next: {en: "Next", zh: "下一页"}
cases.shown: {en: "{0}–{1} of {2}. Tick cases to compare them.", zh: "第 {0}–{1} 组，共 {2} 组。勾选实验组即可对比。"}
cases.as_effective: {en: "Equal to the effective bandwidth", zh: "与有效带宽相同"}
cases.none: {en: "No case matches these filters.", zh: "没有符合筛选条件的实验组。"}
cases.pick: {en: "Compare {0}", zh: "对比 {0}"}
cases.untick: {en: "Untick all", zh: "全部取消"}
run.warned_cases: {en: "These cases have warnings, which their pages explain:", zh: "以下实验组有警告，详见各组页面："}
cases.picked: {en: "Compare ticked ({0})", zh: "对比所选（{0}）"}

column.concurrency: {en: "Conc.", zh: "并发"}
column.against: {en: "over 0%", zh: "相对 0%"}
