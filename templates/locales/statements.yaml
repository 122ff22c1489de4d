# What the home page says that the catalog shows.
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
