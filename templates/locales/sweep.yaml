# The page that draws any metric against one axis.
nav.sweep: {en: "Sweeps", zh: "参数扫描"}
sweep.hint:
  en: "A line joins main cases that differ only along the axis. Each point is the newest measurement and opens its case, and a bar spans its repeats."
  zh: "每条线连接只在横轴上不同的主实验组。每个点是最新一次测量，点击可打开该组；竖线表示重复实验的范围。"
sweep.method: {en: "How a crossover is found", zh: "临界点的求法"}
sweep.none:
  en: "No two main cases differ in just one of size, concurrency, prefix, link rate or a numeric factor, so there is no line to draw."
  zh: "还没有两个主实验组只在规模、并发、前缀、链路速率或某个数值条件中的一项上不同，因此没有可画的线。"
sweep.needs_js: {en: "This page needs JavaScript. Its numbers are also in:", zh: "本页需要 JavaScript。其数值也见于："}
sweep.x: {en: "Axis", zh: "横轴"}
field.link_gbps: {en: "Declared link rate", zh: "声明的链路速率"}
sweep.caption: {en: "{0} against {1}", zh: "{0}（横轴：{1}）"}
sweep.all: {en: "All", zh: "全部"}
sweep.clear: {en: "Clear the filters", zh: "清除筛选"}
sweep.unknown:
  en: "This link asks for “{0}”, which no sweep in this catalog has. The page shows its view without that."
  zh: "链接中的“{0}”在本目录的扫描中不存在，下面的视图已忽略这一项。"
sweep.empty: {en: "No line has this metric and passes these filters.", zh: "没有既符合筛选条件又有此指标的线。"}
sweep.crowded:
  en: "The chart draws {0} of {1} lines. The table and the CSV have them all; filter to draw others."
  zh: "图中只画出 {1} 条线中的 {0} 条。表格和 CSV 包含全部；可通过筛选查看其他线。"
sweep.drawn: {en: "{0} of {1} lines", zh: "共 {1} 条线，画出 {0} 条"}
sweep.copy: {en: "Copy for a note", zh: "复制到笔记"}
sweep.copy_hint: {en: "Copies the line of Markdown that draws this view in a note", zh: "复制一行 Markdown，粘贴到笔记中即可画出此视图"}
sweep.line: {en: "Line", zh: "线"}
sweep.repeats: {en: "Range of repeats", zh: "重复实验的范围"}
sweep.range: {en: "{1} – {2} (n = {0})", zh: "{1} – {2}（{0} 次）"}
sweep.crossover: {en: "Crossover, interpolated", zh: "临界点（插值）"}

# Crossovers in words. {0} is the size, {1} the turn, {2} the place, {3} and {4} what was measured, {5} the factor and {6} the distance.
crossover.starts: {en: "starts to pay", zh: "开始划算"}
crossover.stops: {en: "stops paying", zh: "不再划算"}
crossover.size:
  en: "Fetching {1} at about {2} (measured at {3} and {4})."
  zh: "输入达到约 {2} 后，读取{1}（实测点为 {3} 和 {4}）。"
crossover.link:
  en: "At {0}, fetching {1} on a link of about {2} (measured at {3} and {4})."
  zh: "规模为 {0} 时，链路速率达到约 {2} 后，读取{1}（实测点为 {3} 和 {4}）。"
crossover.rtt:
  en: "At {0}, fetching {1} at an RTT of about {2} (measured at {3} and {4}), roughly {6} km of fibre."
  zh: "规模为 {0} 时，RTT 达到约 {2} 后，读取{1}（实测点为 {3} 和 {4}），大致相当于 {6} 公里光纤。"
crossover.factor:
  en: "At {0}, fetching {1} when {5} reaches about {2} (measured at {3} and {4})."
  zh: "规模为 {0} 时，{5} 达到约 {2} 后，读取{1}（实测点为 {3} 和 {4}）。"
