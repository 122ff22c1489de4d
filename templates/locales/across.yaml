# Setups and versions, and the history page.
field.nominal_hit_pct: {en: "Nominal prefix", zh: "名义前缀比例"}
likeness.setup: {en: "Setup", zh: "实验环境"}
likeness.version: {en: "Version", zh: "版本"}
likeness.not_stated: {en: "not recorded", zh: "未记录"}
likeness.unrecorded: {en: "Unrecorded, so may differ:", zh: "未记录，可能不同："}
likeness.failed: {en: "check failed", zh: "检查未通过"}

nav.history: {en: "History", zh: "历史趋势"}
history.hint:
  en: "Each main case is judged against the previous one of the same cell and setup. Different setups are never set against each other here."
  zh: "每个主实验组都与同一实验环境、同一单元格的上一次测量对比。不同的实验环境之间不在此对比。"
section.over_time: {en: "Run after run", zh: "逐轮变化"}
history.marks:
  en: "■ worse, ◆ better, ▲ a drift, ● within noise, ○ not judged. A dashed line marks a change of conditions."
  zh: "■ 变差，◆ 变好，▲ 缓慢漂移，● 在噪声内，○ 未判定。虚线标出条件的改变。"
history.none:
  en: "A history needs main cases whose size, concurrency and prefix are recorded."
  zh: "需要记录了规模、并发和前缀的主实验组，才能画出历史趋势。"
history.not_judged: {en: "not judged", zh: "未判定"}
history.count: {en: "(changes: {0})", zh: "（{0} 处变化）"}
section.changes: {en: "Changes beyond noise", zh: "超出噪声的变化"}
history.once: {en: "No case of this setup has a previous one yet.", zh: "此实验环境中还没有可与上一次对比的实验组。"}
history.judged: {en: "Differences judged: {0}.", zh: "已判定 {0} 个差异。"}
history.unjudged:
  en: "Not judged, for too few repeats, too much noise or an unsure value: {0}."
  zh: "因重复实验太少、噪声太大或数值不可靠而未判定的有 {0} 个。"
history.before: {en: "Before", zh: "之前"}
history.after: {en: "After", zh: "本次"}
history.drift: {en: "drift", zh: "缓慢漂移"}
history.drift_hint:
  en: "No single step was beyond noise, but their sum is. “Before” is the earliest case since the cell last changed."
  zh: "每一步都未超出噪声，但累计变化已经超出。“之前”是该单元格上次变化以来最早的一组。"
history.no_changes: {en: "None of them is beyond noise.", zh: "其中没有超出噪声的变化。"}
