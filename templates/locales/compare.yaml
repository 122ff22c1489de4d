# The compare page.
compare.hint:
  en: "Cases are paired on size, concurrency and prefix share. Green is better and red is worse; a change under 1% has no colour."
  zh: "按规模、并发和前缀比例配对。绿色表示更好，红色表示更差；变化小于 1% 不着色。"
compare.needs_js:
  en: "Pairing cases needs JavaScript. The runs' conditions are below, and every case's numbers are in the catalog."
  zh: "配对对比需要 JavaScript。各轮条件见下表，各组数值见实验目录。"
compare.runs: {en: "Two runs", zh: "两轮对比"}
compare.cases: {en: "Chosen cases", zh: "自选实验组"}
compare.swap: {en: "Swap", zh: "交换"}
compare.add: {en: "Add", zh: "添加"}
compare.remove: {en: "Remove", zh: "移除"}
compare.reference: {en: "reference", zh: "基准"}
compare.all_runs: {en: "Conditions of all runs", zh: "各轮实验条件"}
compare.differ:
  en: "These conditions differ, so any of them may explain a change:"
  zh: "以下条件不同，都可能是差异的原因："
compare.unrecorded: {en: "Not recorded, so they may differ too: {0}", zh: "以下条件未记录，也可能不同：{0}"}
compare.same: {en: "No recorded condition differs.", zh: "已记录的条件没有差异。"}
compare.pairs: {en: "Paired cases ({0})", zh: "已配对（{0}）"}
compare.no_pairs:
  en: "These runs share no size, concurrency and prefix share."
  zh: "这两轮没有规模、并发和前缀比例都相同的实验组。"
compare.only: {en: "Unmatched in {0} ({1})", zh: "{0} 中未配对（{1}）"}
compare.change: {en: "Change", zh: "变化"}
compare.range: {en: "B ÷ A, lowest to highest (main pairs: {0})", zh: "B ÷ A 的范围（{0} 对主实验）"}
compare.pick_two: {en: "Choose two different runs.", zh: "请选择两个不同的轮次。"}
compare.pick_cases:
  en: "Add two or more cases above, or tick them in the catalog. The first is the reference."
  zh: "请在上方添加至少两组，或在实验目录中勾选。第一组为基准。"
compare.unknown: {en: "Not in this catalog: {0}", zh: "目录中没有：{0}"}
compare.better: {en: "better", zh: "更好"}
compare.worse: {en: "worse", zh: "更差"}
