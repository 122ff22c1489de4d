# The page that says when fetching pays.
nav.payoff: {en: "When fetching pays", zh: "何时值得读取"}

axis.size: {en: "Input tokens", zh: "输入 tokens"}
axis.concurrency: {en: "Concurrency", zh: "并发"}
axis.share: {en: "Prefix", zh: "前缀"}
fixed.concurrency: {en: "concurrency {0}", zh: "并发 {0}"}
fixed.share: {en: "prefix {0}", zh: "前缀 {0}"}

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
