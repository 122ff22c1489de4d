# A run's verdict, and its reasons.

verdict.not_accepted: {en: "This run is not accepted.", zh: "本轮未通过验收。"}
verdict.still_published:
  en: "The cases that its runner accepted are published all the same. What it lacks:"
  zh: "运行器已验收的组仍照常发布。未满足的条件："
verdict.run_withdrawn: {en: "The lab has withdrawn this run, so none of its results are shown.", zh: "实验方已撤回本轮，其结果均不再显示。"}
verdict.retried_count: {en: "{0} retried", zh: "重试 {0} 组"}
verdict.withdrawn_count: {en: "{0} withdrawn", zh: "撤回 {0} 组"}
verdict.retried_as: {en: "Retried as {0}", zh: "重试为 {0}"}
verdict.more: {en: "and {0} more", zh: "另有 {0} 项"}

shortfall.run_unreadable: {en: "The run's manifest or list of results cannot be read.", zh: "本轮的清单或结果列表无法读取。"}
shortfall.run_empty: {en: "The run plans no case and lists none.", zh: "本轮没有计划，也没有列出任何组。"}
shortfall.no_attempt: {en: "has no attempt.", zh: "没有任何尝试。"}
shortfall.excluded: {en: "is excluded, and no retry was accepted.", zh: "已排除，且没有通过验收的重试。"}
shortfall.check_failed: {en: "failed the {0} check.", zh: "未通过 {0} 检查。"}
shortfall.no_evidence: {en: "has no readable evidence for the {0} check.", zh: "缺少 {0} 检查的可读证据。"}
