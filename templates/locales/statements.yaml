# What the home page says that the catalog shows.
section.shows: {en: "What the catalog shows", zh: "主要结果"}
shows.peak_share:
  en: "The best effective bandwidth is {0} of the link's declared rate, at {1}."
  zh: "最高有效带宽达到链路声明速率的 {0}，出现在 {1}。"
shows.peak: {en: "The best effective bandwidth was measured at {0}.", zh: "最高有效带宽出现在 {0}。"}
shows.loses:
  en: "Fetching KV loses to recomputing it in {0} of {1} measured cells, most of all at {2}."
  zh: "在已测的 {1} 个单元格中，有 {0} 个读取 KV 慢于重算；最差的是 {2}。"
shows.wins:
  en: "Fetching KV loses to recomputing it in none of the measured cells ({0}). It gains least at {1}."
  zh: "在已测的 {0} 个单元格中，读取 KV 都不慢于重算；收益最小的是 {1}。"
shows.gains_most: {en: "Fetching KV gains most over recomputing it at {0}.", zh: "读取 KV 相对重算收益最大的是 {0}。"}
shows.gains_least: {en: "Fetching KV gains least over recomputing it at {0}.", zh: "读取 KV 相对重算收益最小的是 {0}。"}
shows.loses_most: {en: "Fetching KV loses most to recomputing it at {0}.", zh: "读取 KV 比重算慢得最多的是 {0}。"}
shows.no_speedup:
  en: "Whether fetching pays is not known yet: no case has a speed-up that can be relied on."
  zh: "尚不知道读取是否值得：还没有实验组得出可靠的加速比。"

# The newest run.
shows.refused: {en: "Not accepted", zh: "未通过验收"}
shows.running: {en: "In progress", zh: "进行中"}
shows.incomplete: {en: "Incomplete", zh: "不完整"}
shows.unclear: {en: "Unclear", zh: "尚难判定"}
shows.count_worse: {en: "{0} worse", zh: "{0} 项变差"}
shows.count_better: {en: "{0} better", zh: "{0} 项变好"}
shows.no_change: {en: "No change", zh: "无变化"}
shows.is_refused: {en: "The newest run is not accepted.", zh: "最新一轮未通过验收。"}
shows.is_running: {en: "The newest run is not finished.", zh: "最新一轮尚未结束。"}
shows.lacks: {en: "It lacks {0} of its cases.", zh: "本轮缺少 {0} 组。"}
shows.changed:
  en: "Against their previous cases, {1} of the newest run's {0} judged values are worse beyond noise, and {2} better."
  zh: "与各自的上一次测量相比，最新一轮可判定的 {0} 个数值中，超出噪声的有 {1} 个变差、{2} 个变好。"
shows.unchanged:
  en: "The newest run is within noise of its previous cases in every value that could be judged ({0})."
  zh: "最新一轮可判定的 {0} 个数值与上一次测量相比都在噪声范围内。"
shows.unjudged:
  en: "Whether the newest run changed anything is not known, for too few repeats or too much noise."
  zh: "重复实验太少或噪声太大，尚无法判定最新一轮是否带来变化。"
shows.some_unjudged: {en: "Another {0} could not be judged.", zh: "另有 {0} 个无法判定。"}
shows.suspect: {en: "{0} of the unjudged values moved the wrong way by over 10%.", zh: "未判定的数值中，有 {0} 个向不利方向偏离超过 10%。"}
shows.first:
  en: "The newest run has no previous case in its own setup to be set against."
  zh: "最新一轮在同一实验环境中没有可供对比的上一次测量。"

# Changes that still hold.
shows.worse: {en: "worse", zh: "变差"}
shows.better: {en: "better", zh: "变好"}
shows.step: {en: "{0} got {1} at {2}, in “{3}”.", zh: "在“{3}”中，{2} 的{0}{1}。"}
shows.drift:
  en: "{0} drifted {1} at {2}, in small steps up to “{3}”."
  zh: "截至“{3}”，{2} 的{0}经缓慢漂移而{1}。"
shows.others: {en: "So did {0} more of that run's values.", zh: "该轮另有 {0} 个数值也是如此。"}
shows.folded: {en: "Earlier changes that still hold ({0})", zh: "仍然存在的更早变化（{0}）"}

section.setups: {en: "Setups", zh: "实验环境"}
setups.hint:
  en: "A setup is what was measured on. Speed-ups are the newest of each cell; below 1×, recomputing the KV is faster than fetching it."
  zh: "实验环境指测量所用的模型、链路和主机等。加速比取各单元格的最新值；小于 1× 表示重算 KV 快于读取。"
setups.of_rate: {en: "Of declared rate", zh: "占声明速率"}
setups.losing: {en: "Cells below 1×", zh: "低于 1× 的单元格"}
