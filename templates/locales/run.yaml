# A run's page, and its line on the home page.
run.started: {en: "Started", zh: "开始时间"}
run.status: {en: "Status", zh: "状态"}
run.accepted: {en: "Published / planned", zh: "已发布 / 计划"}
run.excluded: {en: "{0} excluded", zh: "排除 {0} 组"}
run.pending: {en: "{0} pending", zh: "待完成 {0} 组"}
run.no_plan: {en: "no plan", zh: "无计划"}
run.observation: {en: "one observation", zh: "单次观测"}
run.compare: {en: "Compare with another run…", zh: "与其他轮次对比…"}
run.filter: {en: "Sort, filter and export…", zh: "排序、筛选与导出…"}
run.network_from: {en: "Network as in", zh: "网络条件继承自"}
run.pooled: {en: "{0}, pooled:", zh: "{0}（合并）："}
highlight.best_bandwidth: {en: "Best effective bandwidth", zh: "最高有效带宽"}
highlight.best_speedup: {en: "Greatest speed-up", zh: "最大加速比"}
highlight.least_speedup: {en: "Least speed-up", zh: "最小加速比"}
run.bandwidth:
  en: "Effective bandwidth counts the pauses between GETs; active bandwidth leaves them out."
  zh: "有效带宽计入 GET 之间的空闲，活跃带宽不计。"
run.one_bandwidth:
  en: "Effective bandwidth is the payload over the whole GET window. Active bandwidth is shown only where it differs."
  zh: "有效带宽 = 载荷 ÷ 整个 GET 窗口。活跃带宽仅在与之不同时显示。"
chart.dashed_line: {en: "The dashed line is the network's label, not a measurement.", zh: "虚线是网络条件标签，并非实测值。"}
pool.effective_gbps: {en: "Σ bits ÷ Σ GET window; main cases: {0}", zh: "{0} 组主实验，Σ 比特 ÷ Σ GET 窗口"}
pool.get_active_gbps: {en: "Σ bits ÷ Σ active time; main cases: {0}", zh: "{0} 组主实验，Σ 比特 ÷ Σ 活跃时间"}

section.missing: {en: "Not published", zh: "未发布的实验组"}
missing.why: {en: "Why", zh: "原因"}
missing.excluded: {en: "excluded", zh: "已排除"}
missing.pending: {en: "pending", zh: "待完成"}
missing.withdrawn: {en: "withdrawn", zh: "已撤回"}
missing.no_attempt:
  en: "Planned, but the runner has listed no attempt."
  zh: "已计划，但运行器尚未列出结果。"

section.matrix: {en: "Matrix", zh: "实验矩阵"}
matrix.hint:
  en: "The stronger the shade, the larger the value. The best of each row is framed. Each cell opens its case."
  zh: "底色越浓，数值越大；每行最优的一格加框。点击单元格可打开该组。"
matrix.best: {en: "The best of its row", zh: "本行最优"}
matrix.empty: {en: "no case", zh: "无实验组"}

section.ttft: {en: "Fetch or recompute", zh: "读取还是重算"}
ttft.hint:
  en: "Speed-up is the 0% case's mean TTFT ÷ this case's, with the same plan, model and image. Above 1×, fetching KV beats recomputing it."
  zh: "加速比 = 0% 组的平均 TTFT ÷ 本组的平均 TTFT，两组的计划、模型和镜像相同。大于 1× 表示读取 KV 快于重算。"
ttft.cannot_borrow:
  en: "This run does not record its model and image, so no other run's 0% case is known to match."
  zh: "本轮未记录模型和镜像，因此无法确认其他轮次的 0% 组与之匹配。"
ttft.title: {en: "Mean TTFT · concurrency {0}", zh: "平均 TTFT · 并发 {0}"}
ttft.baseline: {en: "At 0%", zh: "0% 基线"}
ttft.baseline_case: {en: "Baseline case", zh: "基线实验组"}
ttft.rivals: {en: "Several match: the slowest and the fastest are shown.", zh: "有多组匹配，仅列出最慢和最快的。"}
ttft.no_gets: {en: "no GETs", zh: "没有 GET"}
ttft.all_runs: {en: "All runs of this setup…", zh: "查看此实验环境的所有轮次…"}
ttft.no_baseline: {en: "no matching 0% case", zh: "没有匹配的 0% 组"}

section.repeats: {en: "Repeats and controls", zh: "重复与对照"}
repeats.hint:
  en: "Each stands beside its original, with its difference from it. None is averaged into the main results. Compare says whether a difference is beyond noise."
  zh: "重复组和对照组列在原组旁，并给出与原组的差异；它们不计入主实验结果。差异是否超出噪声，请看对比页。"
repeats.other_setup: {en: "Another setup, so only the ratio is given.", zh: "实验环境不同，仅给出比值。"}
repeats.rivals: {en: "{0} main cases share its cell, so none is its original.", zh: "同一单元格有 {0} 个主实验组，无法确定原组。"}
repeats.earlier: {en: "Earlier ones ({0}) are on their own runs' pages.", zh: "更早的 {0} 组见各自轮次的页面。"}
repeats.differs: {en: "Differs from the original in:", zh: "与原组不同的条件："}
repeats.orphan: {en: "No published original matches.", zh: "没有对应的已发布原组。"}

section.notes: {en: "Notes", zh: "本轮笔记"}

chart.cell: {en: "Size / concurrency / prefix", zh: "规模 / 并发 / 前缀"}
chart.recomputed: {en: "recomputed", zh: "全部重算"}
chart.other_run: {en: "other run", zh: "其他轮次"}
chart.log_scale: {en: "log scale", zh: "对数刻度"}
