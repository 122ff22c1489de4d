# The compare page.
compare.hint:
  en: "Cases are paired on size, concurrency and prefix. Only a verdict has a colour: ✓ better, ✗ worse, ≈ within noise."
  zh: "按规模、并发和前缀比例配对。只有超出重复实验噪声的变化才着色：✓ 更好，✗ 更差，≈ 在噪声范围内。"
compare.method: {en: "How noise is estimated", zh: "噪声的估计方法"}
compare.needs_js:
  en: "Pairing cases needs JavaScript. The runs' conditions are below, and every case's numbers are in the catalog."
  zh: "配对对比需要 JavaScript。各轮条件见下表，各组数值见实验目录。"
compare.runs: {en: "Two runs", zh: "两轮对比"}
compare.cases: {en: "Chosen cases", zh: "自选实验组"}
compare.swap: {en: "Swap", zh: "交换"}
compare.add: {en: "Add", zh: "添加"}
compare.remove: {en: "Remove", zh: "移除"}
compare.remove_case: {en: "Remove {0}", zh: "移除 {0}"}
compare.reference: {en: "reference", zh: "基准"}
compare.all_runs: {en: "Conditions of all runs", zh: "各轮实验条件"}
compare.differ:
  en: "These conditions differ, so any of them may explain a change:"
  zh: "以下条件不同，都可能是差异的原因："
compare.unrecorded: {en: "Not recorded, so they may differ too: {0}", zh: "以下条件未记录，也可能不同：{0}"}
compare.no_difference: {en: "No recorded condition differs.", zh: "已记录的条件没有差异。"}
compare.pairs: {en: "Paired cases ({0})", zh: "已配对（{0}）"}
compare.no_pairs:
  en: "These runs share no size, concurrency and prefix share."
  zh: "这两轮没有规模、并发和前缀比例都相同的实验组。"
compare.only: {en: "Unmatched in {0} ({1})", zh: "{0} 中未配对（{1}）"}
compare.change: {en: "Change", zh: "变化"}
compare.range: {en: "B ÷ A: {0}", zh: "B ÷ A：{0}"}
compare.unjudged: {en: "B ÷ A; verdict unknown (pairs: {0})", zh: "B ÷ A；{0} 对均无法判定"}
compare.pick_two: {en: "Choose two different runs.", zh: "请选择两个不同的轮次。"}
compare.pick_cases:
  en: "Add two or more cases above, or tick them in the catalog. The first is the reference."
  zh: "请在上方添加至少两组，或在实验目录中勾选。第一组为基准。"
compare.absent: {en: "Not in this catalog: {0}", zh: "目录中没有：{0}"}
compare.better: {en: "better", zh: "更好"}
compare.worse: {en: "worse", zh: "更差"}
compare.same: {en: "within noise", zh: "在噪声内"}
compare.unknown: {en: "unknown", zh: "无法判定"}
compare.noisy: {en: "too noisy", zh: "噪声太大"}
compare.drift_better: {en: "has drifted for the better", zh: "缓慢变好"}
compare.drift_worse: {en: "has drifted for the worse", zh: "缓慢变差"}
compare.noise: {en: "Noise of all cells {0}%, from {1} repeats", zh: "各单元格的总体噪声 {0}%，来自 {1} 次重复"}
compare.no_noise: {en: "Noise is not known", zh: "噪声未知"}
compare.cell_band: {en: "Noise explains", zh: "噪声范围"}
compare.axis: {en: "Change from A to B", zh: "从 A 到 B 的变化"}
compare.as_effective: {en: "as effective", zh: "同有效带宽"}
compare.band:
  en: "Each point is one pair. Its grey band is what that cell's noise explains. A hollow point has no verdict: inside its band, the cell is too noisy to call a difference of over 10% the same."
  zh: "每个点是一对实验组，灰色带是该单元格的噪声范围。空心点表示无法判定：若它落在灰色带内，说明该单元格噪声太大，不能把超过 10% 的差异视为没有变化。"
compare.few_repeats:
  en: "Too few cases were measured twice under like conditions to tell a change from noise. The run that is being judged does not count."
  zh: "相同条件下测过两次的实验组太少，无法区分变化与噪声（被判定的那一轮不计）。"
compare.repeats_lack:
  en: "Nor does a run that does not record: {0}."
  zh: "未记录以下条件的轮次也不计：{0}。"
compare.other_setup:
  en: "These were measured on different setups. Their ratios are no change, so they get no verdict:"
  zh: "它们属于不同的实验环境，比值不代表变化，因此不作判定："
compare.other_cell:
  en: "A case of another cell than the reference gets no verdict."
  zh: "与基准不在同一单元格的实验组不作判定。"
compare.refused: {en: "Run {0} was not accepted.", zh: "轮次 {0} 未通过验收。"}
compare.failures: {en: "These cases failed in run {0}, and are not shown: {1}", zh: "轮次 {0} 中以下实验组失败，未在此列出：{1}"}

overlay.received: {en: "Traffic into the receiver's NPU ports", zh: "接收端 NPU 端口的接收流量"}
overlay.getting: {en: "Share of the time with a GET running", zh: "有 GET 在进行的时间占比"}
overlay.ttft: {en: "TTFT: share of requests at or below", zh: "TTFT 累积分布"}
overlay.get: {en: "GET time: share of GETs at or below", zh: "GET 耗时累积分布"}
overlay.since_get: {en: "Seconds since each case's first GET", zh: "自各组第一个 GET 起的秒数"}
overlay.seconds: {en: "Seconds", zh: "秒"}
overlay.undrawn: {en: "Not drawn, because these cases do not record it: {0}", zh: "以下实验组未记录此项，未画出：{0}"}
overlay.empty: {en: "None of these cases has the data for: {0}", zh: "所选实验组都没有以下图表所需的数据：{0}"}
