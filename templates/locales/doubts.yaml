# The mark beside a doubted value, and the reason of each row of catalog.CrossChecks.
doubt.reasons: {en: "Doubted: {0}", zh: "存疑：{0}"}
section.doubts: {en: "Doubted values", zh: "存疑的数值"}
method.doubts:
  en: >-
    A case's summary, trace, port counters and plan are checked against each other. A value that they contradict
    is shown with this mark, as is whatever is computed from it. A doubt on the mean TTFT reaches its percentiles.
    A doubted value serves as no baseline, and enters no figure that is made of several cases.
  zh: "每组的汇总、追踪、端口计数和计划会相互核对。与之矛盾的数值仍会显示，但带有此标记，由它算出的数值也一样；平均 TTFT 存疑时，其分位数同样存疑。存疑的数值不用作基线，也不计入由多组合成的数值。"

doubt.clock_step: {en: "The wall clock jumped during the GETs.", zh: "墙钟在 GET 期间发生跳变。"}
doubt.trace_cut: {en: "The trace ends in the middle of a row.", zh: "追踪在一行的中途结束。"}
doubt.nul_bytes: {en: "Rows of the trace were lost to NUL bytes.", zh: "追踪中有些行被 NUL 字节取代。"}
doubt.trace_short: {en: "The trace holds fewer GETs than were recorded.", zh: "追踪中的 GET 少于记录的数量。"}
doubt.trace_stale: {en: "The trace is over a day older than its run.", zh: "追踪比本轮实验早一天以上。"}
doubt.ttft_unit: {en: "The TTFT is far longer than the whole case, so its unit seems wrong.", zh: "TTFT 远长于整组实验，单位可能有误。"}
doubt.above_link: {en: "The bandwidth is well above the link's declared rate.", zh: "带宽明显高于链路的声明速率。"}
doubt.not_over_link: {en: "The receiver's ports took in much less than the payload.", zh: "接收端端口收到的字节远少于有效载荷。"}
doubt.records_disagree: {en: "Two files record different values.", zh: "两个文件记录的数值不同。"}
doubt.metric_mismatch: {en: "What was recorded differs from what the case's other figures give.", zh: "记录值与根据本组其它数据推算的结果不符。"}
doubt.ttft_below_transfer: {en: "The TTFT is shorter than the transfer of the same requests.", zh: "TTFT 短于同一批请求的传输耗时。"}
doubt.out_of_order: {en: "It and another figure of the case cannot both be right.", zh: "它与本组的另一项数值不可能同时成立。"}
doubt.ttft_is_e2e: {en: "The TTFT equals the end-to-end time, though the answers are long.", zh: "回答很长，TTFT 却等于端到端时延。"}
doubt.baseline_hit: {en: "This 0% case hit a cache, so it did not recompute everything.", zh: "此 0% 组命中了缓存，并未全部重算。"}
doubt.label_as_measured: {en: "The bandwidth is exactly the link's label, and nothing bears it out.", zh: "带宽恰好等于链路的标称值，且没有数据佐证。"}
