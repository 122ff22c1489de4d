# What is said across runs: the home page's statements, when fetching pays, and the history.
nav.payoff: {en: "When fetching pays", zh: "何时值得读取"}
nav.history: {en: "History", zh: "历史趋势"}

axis.size: {en: "Input tokens", zh: "输入 tokens"}
axis.concurrency: {en: "Concurrency", zh: "并发"}
axis.share: {en: "Prefix", zh: "前缀"}
fixed.concurrency: {en: "concurrency {0}", zh: "并发 {0}"}
fixed.share: {en: "prefix {0}", zh: "前缀 {0}"}
field.nominal_hit_pct: {en: "Nominal prefix", zh: "名义前缀比例"}
likeness.unrecorded: {en: "Unrecorded, so may differ:", zh: "未记录，可能不同："}

section.shows: {en: "What the catalog shows", zh: "主要结果"}
shows.unstated: {en: "an unstated network", zh: "未声明的网络"}
shows.peak_share:
  en: "The best effective bandwidth on {0} is {1} of its declared rate, at {2}."
  zh: "{0} 上的最高有效带宽达到声明速率的 {1}，出现在 {2}。"
shows.peak: {en: "The best effective bandwidth on {0} was measured at {1}.", zh: "{0} 上的最高有效带宽出现在 {1}。"}
shows.no_peak: {en: "No main case has a bandwidth yet.", zh: "还没有主实验组测得带宽。"}
shows.loses:
  en: "Fetching KV loses to recomputing it in {0} of {1} measured cells, most of all at {2} on {3}."
  zh: "在已测的 {1} 个单元格中，有 {0} 个读取 KV 慢于重算；最差的是 {3} 上的 {2}。"
shows.wins:
  en: "Fetching KV loses to recomputing it in none of the measured cells ({0}). It gains least at {1} on {2}."
  zh: "在已测的 {0} 个单元格中，读取 KV 都不慢于重算；收益最小的是 {2} 上的 {1}。"
shows.no_speedup:
  en: "Whether fetching pays is not known yet: no case has a matching 0% baseline."
  zh: "尚不知道读取是否值得：没有实验组具有匹配的 0% 基线。"
shows.changed:
  en: "In the newest run, {0} of {2} values are worse beyond noise and {1} better. {3} {5} most, at {4}."
  zh: "最新一轮的 {2} 个数值中，超出噪声的有 {0} 个变差、{1} 个变好。{5}最多的是 {4} 的{3}。"
shows.worse: {en: "lost", zh: "变差"}
shows.better: {en: "gained", zh: "变好"}
shows.no_change: {en: "No change", zh: "无变化"}
shows.unchanged:
  en: "The newest run, “{0}”, is within noise of the runs before it in every value that could be judged ({1})."
  zh: "最新一轮“{0}”可判定的 {1} 个数值与此前相比都在噪声范围内。"
shows.unjudged:
  en: "Whether the newest run, “{0}”, changed anything is not known: that takes more repeats."
  zh: "最新一轮“{0}”是否带来变化尚无法判定：还需要更多重复实验。"
shows.first:
  en: "The newest run, “{0}”, has no earlier case of the same plan and network to be set against."
  zh: "最新一轮“{0}”没有计划和网络都相同的早期实验组可供对比。"

payoff.title: {en: "When fetching pays", zh: "何时值得读取 KV"}
payoff.hint:
  en: "Speed-up is the mean TTFT when recomputing (0%) ÷ that when fetching KV. Below 1×, fetching loses."
  zh: "加速比 = 全部重算的 0% 组的平均 TTFT ÷ 读取 KV 的实验组的平均 TTFT。小于 1× 表示读取更慢。"
payoff.baselines: {en: "How a baseline is chosen", zh: "基线的选取规则"}
section.speedups: {en: "Measured speed-ups", zh: "实测加速比"}
speedups.hint:
  en: "Each cell shows its newest measurement and opens that case. Where there are more, their range is below it. Cases without GETs are left out."
  zh: "每格显示最新一次测量，点击可打开该组；有多次测量时，下方给出其范围。没有 GET 的实验组不在其中。"
speedups.none:
  en: "No case that fetched KV has a baseline. Measure a 0% case with the same size, concurrency, requests, output length, model and image."
  zh: "读取了 KV 的实验组都没有基线。请用相同的规模、并发、请求数、输出长度、模型和镜像测一组 0%。"
speedups.loses: {en: "loses", zh: "更慢"}
speedups.against: {en: "{0}, against {1}", zh: "{0}，基线为 {1}"}
speedups.range: {en: "{0} in all: {1}", zh: "共 {0} 次：{1}"}

section.break_even: {en: "Break-even rate", zh: "持平速率"}
break_even.hint:
  en: "An estimate, at concurrency 1, of the rate at which fetching would tie with recomputing. It assumes no overlap of transfer and compute."
  zh: "这是并发为 1 时的估计值：以此速率读取，恰好与重算持平，传输更快则读取占优。估计假设传输与计算互不重叠。"
break_even.title: {en: "Break-even estimate, no overlap", zh: "持平速率估计，假设无重叠"}
break_even.ties: {en: "ties at about", zh: "估计持平于"}
break_even.none:
  en: "There is no estimate yet. It needs a case of concurrency 1 with a baseline, and a task trace with request ids."
  zh: "暂无估计值。需要一组并发为 1 且有基线的实验，其任务追踪须带有请求 id。"

history.hint:
  en: "Each main case is judged against the latest earlier one with the same plan on the same network."
  zh: "每个主实验组都与同一网络上计划相同的上一次测量对比。"
section.over_time: {en: "Run after run", zh: "逐轮变化"}
history.marks:
  en: "A dashed line marks a change of conditions between two runs. A red square is worse beyond noise, and a green diamond better."
  zh: "虚线标出两轮之间改变的条件。红色方块表示超出噪声地变差，绿色菱形表示变好。"
history.none:
  en: "A history needs main cases whose size, concurrency, prefix and network are recorded."
  zh: "需要记录了规模、并发、前缀和网络的主实验组，才能画出历史趋势。"
section.changes: {en: "Changes beyond noise", zh: "超出噪声的变化"}
history.judged: {en: "Differences judged: {0}.", zh: "已判定 {0} 个差异。"}
history.unjudged:
  en: "Not judged, for lack of repeats or of a sure value: {0}. Compare says what to repeat."
  zh: "因缺少重复实验或可靠数值而无法判定的有 {0} 个；对比页会说明需要重复什么。"
history.before: {en: "Before", zh: "上一次"}
history.after: {en: "After", zh: "本次"}
history.no_changes: {en: "None of them is beyond noise.", zh: "其中没有超出噪声的变化。"}
