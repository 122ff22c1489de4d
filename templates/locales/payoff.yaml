# The page that says when fetching pays.
nav.payoff: {en: "When fetching pays", zh: "何时值得读取"}

axis.size: {en: "Input tokens", zh: "输入 tokens"}
axis.concurrency: {en: "Concurrency", zh: "并发"}
axis.share: {en: "Prefix", zh: "前缀"}
fixed.size: "{0}"
fixed.concurrency: {en: "concurrency {0}", zh: "并发 {0}"}
fixed.share: {en: "prefix {0}", zh: "前缀 {0}"}

payoff.title: {en: "When fetching pays", zh: "何时值得读取 KV"}
payoff.hint:
  en: "Speed-up is the mean TTFT when recomputing (0%) ÷ that when fetching KV. Below 1×, fetching loses."
  zh: "加速比 = 全部重算的 0% 组的平均 TTFT ÷ 读取 KV 的实验组的平均 TTFT。小于 1× 表示读取更慢。"
payoff.baselines: {en: "How a baseline is chosen", zh: "基线的选取规则"}

section.crossovers: {en: "Crossovers", zh: "临界点"}
crossovers.hint:
  en: "Each is interpolated between a case that loses and one that wins, under otherwise like conditions. None is extrapolated."
  zh: "每个临界点都由两组插值得出：一组读取更慢，一组读取更快，其余条件相同。不做外推。"
crossovers.chart: {en: "chart", zh: "查看图表"}
crossovers.losing: {en: "losing case", zh: "更慢的一组"}
crossovers.winning: {en: "winning case", zh: "更快的一组"}
crossovers.others: {en: "Other crossovers ({0})", zh: "其他临界点（{0} 个）"}

section.speedups: {en: "Measured speed-ups", zh: "实测加速比"}
speedups.hint:
  en: "Each cell shows its newest main case and opens it. The range of its repeats is below it. Cases without GETs are left out."
  zh: "每格显示最新的主实验组，点击可打开；有重复实验时，下方给出其范围。没有 GET 的实验组不在其中。"
speedups.none:
  en: "No case here that fetched KV has a baseline: a 0% case with the same size, concurrency, requests, output length, model and image."
  zh: "这里读取了 KV 的实验组都没有基线，即规模、并发、请求数、输出长度、模型和镜像都相同的 0% 组。"
speedups.elsewhere: {en: "This setup has speed-ups only at another concurrency.", zh: "此实验环境只在其他并发下有加速比。"}
speedups.beside: {en: "Beside it", zh: "并排显示"}
speedups.loses: {en: "loses", zh: "更慢"}
speedups.against: {en: "{0}, against {1}", zh: "{0}，基线为 {1}"}
speedups.range: {en: "{0} in all: {1}", zh: "共 {0} 次：{1}"}
speedups.baselines: {en: "against {0} baselines", zh: "对应 {0} 个基线"}
speedups.baselines_may_differ: {en: "Unrecorded, so a baseline may differ in:", zh: "以下条件未记录，基线可能与之不同："}
speedups.older: {en: "older version", zh: "较早版本"}
speedups.older_ones: {en: "Cells marked “older version” were last measured with:", zh: "标有“较早版本”的单元格，最近一次测量使用的是："}
speedups.controls: {en: "Controls, such as a hot connection", zh: "对照组（如热连接）"}

section.estimate: {en: "Will it pay for me?", zh: "在我的环境里划算吗？"}
estimate.hint:
  en: "Start from one of the lab's setups, and enter what is different in yours. The result is an estimate, not a measurement."
  zh: "选一个实验环境作为起点，再填入你的环境与之不同的数值。结果是估计值，不是实测值。"
estimate.from: {en: "Start from", zh: "起点"}
estimate.rate: {en: "Rate that your link achieves (Gbit/s)", zh: "链路实际达到的速率（Gbit/s）"}
estimate.fixed: {en: "Fixed time of a transfer (s)", zh: "每次传输的固定耗时（s）"}
estimate.kv: {en: "KV bytes per token", zh: "每个 token 的 KV 字节数"}
estimate.speed: {en: "Prefill speed (the lab's is 1)", zh: "Prefill 速度（实验室为 1）"}
estimate.lab: {en: "Measured: {0}", zh: "实测：{0}"}
estimate.outside: {en: "Outside what the lab measured: {0}", zh: "超出实测范围：{0}"}
estimate.unknown: {en: "Not recorded, so it cannot be changed.", zh: "未记录，因此无法修改。"}
estimate.above_zero: {en: "Enter a number above 0.", zh: "请输入大于 0 的数。"}
estimate.from_zero: {en: "Enter 0 or a greater number.", zh: "请输入不小于 0 的数。"}
estimate.reset: {en: "Back to the measured values", zh: "恢复实测值"}
estimate.title: {en: "Estimated and measured speed-up", zh: "加速比的估计值与实测值"}
estimate.estimated: {en: "Your estimate", zh: "你的估计值"}
estimate.measured: {en: "Lab's measurement", zh: "实验室实测值"}
estimate.line: {en: "{0} estimated", zh: "{0} 估计"}
estimate.points: {en: "{0} measured", zh: "{0} 实测"}
estimate.tie: {en: "Rate that would tie", zh: "持平所需速率"}
estimate.never: {en: "no rate would", zh: "任何速率都不够"}
estimate.error:
  en: "In the lab, this fit predicts each case's transfer from the others to within {0}."
  zh: "在实验室中，此拟合用其余各组预测任一组的传输耗时，误差不超过 {0}。"
estimate.formula:
  en: "Fetching takes fixed time + bytes × 8 ÷ rate + (TTFT − transfer) ÷ speed. Recomputing takes baseline ÷ speed."
  zh: "读取耗时 = 固定耗时 + 字节数 × 8 ÷ 速率 +（TTFT − 传输耗时）÷ 速度；重算耗时 = 基线 ÷ 速度。"
estimate.assumes:
  en: "It assumes one request at a time, no overlap of transfer and compute, and that all time outside the transfer scales with prefill speed. A longer RTT can both lower the achieved rate and lengthen the fixed time."
  zh: "估计假设每次只有一个请求，传输与计算互不重叠，且传输以外的耗时都随 prefill 速度等比变化。RTT 变长时，实际速率可能降低，固定耗时也可能增加。"
estimate.needs_js: {en: "The estimate needs JavaScript. Its constants are below.", zh: "估算需要 JavaScript；所用常数见下表。"}

section.constants: {en: "Fixed time and rate", zh: "固定耗时与速率"}
constants.hint:
  en: "At concurrency 1, a transfer takes a fixed time plus its bytes over a rate. Both are fitted to each setup's newest version that has three payload sizes. The error is the worst in predicting one case from the others; from 15% on, nothing is estimated from the fit."
  zh: "并发为 1 时，传输耗时 = 固定耗时 + 字节数 ÷ 速率。两者按每个实验环境中至少有三种载荷大小的最新版本拟合。误差是用其余各组预测某一组时的最大误差；达到 15% 的拟合不用于估算。"
constants.fixed: {en: "Fixed time", zh: "固定耗时"}
constants.rate: {en: "Rate", zh: "速率"}
constants.error: {en: "Error", zh: "误差"}
constants.cases: {en: "Cases fitted", zh: "拟合的组数"}
constants.poor: {en: "poor fit", zh: "拟合不佳"}
