# A case's page.
case.cell: {en: "{0} · concurrency {1} · prefix {2}", zh: "{0} · 并发 {1} · 前缀 {2}"}
case.repeat_of: {en: "repeats {0}", zh: "重复自 {0}"}
case.revision: {en: "Revision {0}", zh: "第 {0} 版"}
case.compare: {en: "Compare with…", zh: "与其他组对比…"}
case.historical:
  en: "A single historical observation. It did not go through acceptance, and fills no cell of the matrix."
  zh: "这是一次历史单次观测，未经验收流程，不计入矩阵。"
case.replaced: {en: "This attempt does not count. A later one took its place: ", zh: "本次尝试不计入结果，已由之后的尝试取代："}
case.corrected: {en: "Corrected after the run: {0}", zh: "实验后经过校正：{0}"}
case.ttfts_rejected:
  en: "The requests' own TTFTs are not shown, because they do not give the corrected mean."
  zh: "各请求的 TTFT 与校正后的平均值不符，因此不予显示。"
case.emptied:
  en: "These values are left empty, because they rest on what was corrected: "
  zh: "以下数值依赖于被校正的数据，因此留空："
case.failed_check: {en: "Failed the {0} check", zh: "未通过 {0} 检查"}
case.image: {en: "The run's own chart {0}", zh: "实验自带图表 {0}"}

section.match: {en: "Prefix match", zh: "前缀匹配"}
match.nominal: {en: "Nominal", zh: "名义"}
match.matched: {en: "Matched", zh: "实际匹配"}
match.unknown: {en: "The input length was not recorded.", zh: "未记录输入长度。"}
match.why_blocks:
  en: "KV is reused in whole blocks of {0} tokens. The nominal prefix fills {1} of them, so {2} tokens should match and the rest is recomputed."
  zh: "KV 按 {0} tokens 的整块复用。名义前缀填满其中 {1} 块，因此应匹配 {2} tokens，其余部分重新计算。"
match.why_full:
  en: "The engine recomputes the last token even when all of the prefix is cached, so {2} tokens (N−1) should match. A block is {0} tokens."
  zh: "即使前缀全部已缓存，引擎也会重算最后一个 token，因此应匹配 {2} tokens（N−1）。每块 {0} tokens。"
match.why_full_or_blocks:
  en: "A full prefix should match {2} tokens (N−1), or only the {1} that fill whole blocks of {0} tokens."
  zh: "完整前缀应匹配 {2} tokens（N−1），也可能只匹配填满整块的 {1} tokens。每块 {0} tokens。"
match.why_planned:
  en: "The plan expects {2} tokens to match. A block is {0} tokens."
  zh: "计划预期匹配 {2} tokens。每块 {0} tokens。"
match.why_zero:
  en: "No prefix is shared, so every token should be recomputed, as a baseline needs. A block is {0} tokens."
  zh: "没有共享前缀，所有 token 都应重新计算，才能作为基线。每块 {0} tokens。"

section.bytes: {en: "Payload and port counters", zh: "载荷与端口计数"}
bytes.hint:
  en: "If the KV crossed the link, the sender's TX and the receiver's RX are each a little above the payload. MAC counters include headers and any other traffic on the ports."
  zh: "若 KV 确实经过链路，发送端 TX 和接收端 RX 都应略高于有效载荷。MAC 计数包含包头及端口上的其他通信。"
bytes.counter: {en: "Counter", zh: "计数项"}
bytes.of_payload: {en: "÷ payload", zh: "÷ 有效载荷"}

section.images: {en: "The run's own charts", zh: "实验自带图表"}

section.metrics: {en: "Metrics", zh: "指标"}
metrics.hint:
  en: "A recorded value is the runner's own; a derived one is computed from the trace or from other values."
  zh: "记录值来自运行器；推导值由追踪或其他数值计算得出。"
metrics.definitions: {en: "Definitions", zh: "查看定义"}
metrics.provenance: {en: "Provenance", zh: "来源"}
metrics.formula: {en: "Formula and inputs", zh: "公式与输入"}
metrics.emptied: {en: "emptied by the correction", zh: "因校正而留空"}
metrics.was: {en: "was {0}", zh: "原为 {0}"}

section.checks: {en: "Checks", zh: "验收检查"}

section.conditions: {en: "Conditions", zh: "实验条件"}
clock.offset: {en: "Clock offset", zh: "时钟偏移"}
clock.uncertainty: {en: "Uncertainty", zh: "误差界"}
clock.none:
  en: "No clock offsets were recorded, so events on different hosts have no known order."
  zh: "未记录时钟偏移，不同主机上的事件无法判断先后。"

section.revisions: {en: "Revisions", zh: "修订历史"}
revision.first: {en: "First published", zh: "首次发布"}
revision.field: {en: "Field", zh: "字段"}
revision.old: {en: "Before", zh: "修订前"}
revision.new: {en: "After", zh: "修订后"}
revision.code: {en: "Code SHA256", zh: "代码 SHA256"}
revision.parent: {en: "Parent SHA256", zh: "父版本 SHA256"}

section.downloads: {en: "Downloads", zh: "下载"}
downloads.hint: {en: "To check the files that you download, save SHA256SUMS beside them and run:", zh: "要校验下载的文件，请把 SHA256SUMS 存到同一目录，然后运行："}
downloads.sources: {en: "The source files that were read", zh: "读取过的源文件"}
