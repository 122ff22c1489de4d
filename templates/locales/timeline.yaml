# The time charts of a case's page.
section.timeline: {en: "Timeline", zh: "时间线"}
time.began: {en: "Time counts from {0}.", zh: "时间从 {0} 起算。"}
time.monotonic:
  en: "Time counts from the first record, on a monotonic clock that does not tell the time of day."
  zh: "时间从第一条记录起算；所用的是单调时钟，无法换算为实际时刻。"
time.get_window: {en: "The shaded stretch is the GET window.", zh: "阴影部分是 GET 窗口。"}
time.marks:
  en: "A broken line was not observed; a ring marks a point that some ports or engines missed, wholly or in part."
  zh: "断线表示未观测；空心圆表示该点有端口或引擎未观测，或只观测到一部分。"
time.gestures:
  en: "Drag across a chart or Ctrl+scroll to zoom; double-click to go back."
  zh: "在图上拖选或按住 Ctrl 滚动可缩放，双击还原。"
time.touch_gestures: {en: "Drag sideways across a chart to zoom, or use the buttons.", zh: "在图上横向拖选即可缩放，也可以使用按钮。"}
time.mirror_guessed:
  en: "{0} reported the same values as {1} on the same host, so those engines are counted once."
  zh: "{0} 与同一主机上的 {1} 报告的数值相同，这些引擎只计一次。"
time.mirror_declared:
  en: "The lab declares that {0} and {1} serve the same engines, so those are counted once."
  zh: "实验者声明 {0} 与 {1} 对应同一批引擎，因此只计一次。"
time.more_mirrors: {en: "timeline.json lists more such endpoints.", zh: "更多此类端点见 timeline.json。"}

time.zoom: {en: "Zoom of all time charts", zh: "所有时间图的缩放"}
view.benchmark: {en: "Benchmark", zh: "压测阶段"}
view.whole: {en: "Whole case", zh: "全程"}
view.get_window: {en: "GET window", zh: "GET 窗口"}
time.earlier: {en: "Earlier", zh: "向前移动"}
time.later: {en: "Later", zh: "向后移动"}
time.in: {en: "Zoom in", zh: "放大"}
time.out: {en: "Zoom out", zh: "缩小"}

time_chart.requests: {en: "Requests, in order of start", zh: "请求（按开始时间排序）"}
time_chart.ports: {en: "Traffic by host · port", zh: "各端口流量（主机 · 端口）"}
time_chart.npu_gbps: {en: "NPU port traffic, Gbit/s", zh: "NPU 端口流量（Gbit/s）"}
time_chart.npu_pps: {en: "NPU port packets a second", zh: "NPU 端口包速率（pps）"}
time_chart.tasks: {en: "KV tasks by host · worker", zh: "KV 任务（主机 · worker）"}
time_chart.prefill: {en: "Prefill, tokens/s", zh: "预填充（tokens/s）"}
time_chart.sources: {en: "Prompt tokens by source, tokens/s", zh: "输入 tokens 的来源（tokens/s）"}
time_chart.computed: {en: "Input tokens computed so far, not reused", zh: "累计实际计算的输入 tokens（不含复用）"}
time_chart.decode: {en: "Decode, tokens/s", zh: "解码（tokens/s）"}
time_chart.hit_ratio: {en: "Hit ratio of the engine's local prefix cache", zh: "引擎本地前缀缓存命中率"}
time_chart.queue: {en: "Requests in the engines", zh: "引擎中的请求数"}
time_chart.kv_usage: {en: "KV cache usage", zh: "KV 缓存占用率"}

time_group.traffic: {en: "Ports", zh: "端口"}
time_group.engine: {en: "Engine", zh: "引擎"}
time_tab.npu_gbps: {en: "Gbit/s", zh: "Gbit/s"}
time_tab.npu_pps: {en: "Packets", zh: "包速率"}
time_tab.prefill: {en: "Prefill", zh: "预填充"}
time_tab.sources: {en: "Token sources", zh: "tokens 来源"}
time_tab.computed: {en: "Computed", zh: "实际计算"}
time_tab.decode: {en: "Decode", zh: "解码"}
time_tab.hit_ratio: {en: "Hit ratio", zh: "命中率"}
time_tab.queue: {en: "Queue", zh: "队列"}
time_tab.kv_usage: {en: "KV usage", zh: "KV 占用"}
time.flat: {en: "Zero throughout, and not drawn:", zh: "全程为零，未绘制："}

time.request_bars: {en: "A bar runs from a request's first GET to its last.", zh: "横条从请求的第一个 GET 画到最后一个。"}
time.request_lookups: {en: "These requests only looked up, and fetched nothing.", zh: "这些请求只做了查找，没有读取 KV。"}
time.request_waits:
  en: "In the light bars other requests' GETs ran; the fainter a bar, the more pauses it holds."
  zh: "浅色横条表示其他请求的 GET 在进行，颜色越淡，其间的空闲越多。"
time.request_tokens:
  en: "The first token is drawn one TTFT after a request's first task."
  zh: "首 token 画在请求的第一个任务开始后一个 TTFT 处。"
time.request_zoom: {en: "Zoom in for taller rows.", zh: "放大后各行会变高。"}
time.first_token: {en: "First token", zh: "首 token"}
time.slowest_ttft: {en: "The slowest request is no. {0} ({1}), with a TTFT of {2}.", zh: "最慢的是第 {0} 个请求（{1}），TTFT 为 {2}。"}
time.slowest_gets:
  en: "The slowest request is no. {0} ({1}), with {2} from its first task to the end of its last GET."
  zh: "最慢的是第 {0} 个请求（{1}），从第一个任务开始到最后一个 GET 结束用了 {2}。"
time.some_requests:
  en: "{0} of {1} have a row: the slowest, the longest transfers, and others at even distances. requests.csv has all."
  zh: "共 {1} 个请求，绘出其中 {0} 个：最慢的、传输最久的，以及等间隔抽取的；全部数据见 requests.csv。"
time.port_map:
  en: "Each host in its busier direction, as means over {0}. The full colour is {1} Gbit/s."
  zh: "每台主机取流量较大的方向，每格为 {0} 内的均值，颜色最浓处为 {1} Gbit/s。"
time.some_ports:
  en: "{0} of {1} ports are drawn; analysis.json has the totals of all."
  zh: "共 {1} 个端口，绘出其中 {0} 个；各端口总量见 analysis.json。"
time.folded_lanes: {en: "Lanes folded for having no task in view: {0}.", zh: "视图内没有任务的泳道已折叠：{0} 条。"}
time.overlap: {en: "Up to {0} tasks share a lane's height. Show", zh: "最多 {0} 个任务分占一条泳道。显示"}
time.all_lanes: {en: "all lanes", zh: "全部泳道"}
time.totals: {en: "Totals by series, task and port", zh: "各序列、任务和端口的总量"}
time.port: {en: "Host · port", zh: "主机 · 端口"}
time.spacing: {en: "Sampled every {0}.", zh: "每 {0} 采样一次。"}
time.bucket:
  en: "The line is the mean over {0}, and its band runs from min to max."
  zh: "线为每 {0} 的均值，色带为其间的最小值至最大值。"
time.other_traffic:
  en: "Summed over each host's ports, other traffic included."
  zh: "每台主机各端口合计，包含端口上的其他通信。"
time.local_cache: {en: "Local hits are in the engine's own cache; only external hits are Mooncake's.", zh: "本地命中指引擎自身的缓存，外部命中才来自 Mooncake。"}
time.all_tasks: {en: "Every task is drawn: {0}.", zh: "逐个绘出全部 {0} 个任务。"}
time.some_tasks:
  en: "Columns are each lane's busy share of every {2}. Thin bars are the failed and the longest tasks: {0} of {1}."
  zh: "柱高为各泳道每 {2} 内的忙碌占比；细条为失败的和耗时最长的任务，共 {0} 个（总计 {1} 个）。"
time.some_lines:
  en: "{0} of {1} lines are drawn, those with the highest peaks; timeline.json has all."
  zh: "共 {1} 条线，只绘出峰值最高的 {0} 条；全部数据见 timeline.json。"
time.some_lanes:
  en: "{0} of {1} lanes have a row; the bars of the others share one."
  zh: "共 {1} 条泳道，其中 {0} 条单独成行，其余的任务条共用一行。"

time.clocks: {en: "Clock uncertainty:", zh: "时钟误差界："}
time.unknown: {en: "unknown", zh: "未知"}
time.order:
  en: "Two events on different hosts have no order if they are closer than the sum of these, or if one is unknown."
  zh: "不同主机上的两个事件，间隔小于两者误差界之和，或任一误差界未知时，不判先后。"

time.series: {en: "Over the whole case", zh: "全程统计"}
time.total: {en: "Total", zh: "总量"}
time.mean: {en: "mean {0}", zh: "均值 {0}"}
time.peak: {en: "Peak", zh: "峰值"}
time.tasks: {en: "Tasks, with warm-up", zh: "任务（含预热）"}
time.count: {en: "Count", zh: "数量"}
time.failed: {en: "Failed", zh: "失败"}
time.longest: {en: "Longest", zh: "最长耗时"}
time.union: {en: "Union", zh: "区间并集"}
series.tx_gbps: {en: "TX bytes", zh: "TX 字节"}
series.rx_gbps: {en: "RX bytes", zh: "RX 字节"}
series.tx_pps: {en: "TX packets", zh: "TX 包数"}
series.rx_pps: {en: "RX packets", zh: "RX 包数"}
series.prefill_tps: {en: "Prompt tokens", zh: "输入 tokens"}
series.prefix_hit_tps: {en: "Local prefix hits", zh: "本地前缀命中 tokens"}
series.source_tps: {en: "prompt tokens", zh: "输入 tokens"}
series.computed_tokens: {en: "Computed input tokens", zh: "实际计算的输入 tokens"}
series.decode_tps: {en: "Generated tokens", zh: "生成 tokens"}
series.prefix_hit_ratio: {en: "Local prefix hit ratio", zh: "本地前缀命中率"}
series.running: {en: "Running requests", zh: "运行中的请求"}
series.waiting: {en: "Waiting requests", zh: "排队中的请求"}
series.kv_usage: {en: "KV usage", zh: "KV 占用率"}
series.host_kv_usage: {en: "Host KV usage", zh: "主机内存 KV 占用率"}
series.engine_kv_usage: {en: "KV usage", zh: "KV 占用率"}

# Tooltips.
time.partial: {en: "partly observed", zh: "部分观测"}
time.lane: {en: "Host · worker", zh: "主机 · worker"}
time.task_id: {en: "Task id", zh: "任务 id"}
time.request_id: {en: "Request id", zh: "请求 id"}
time.request: {en: "request {0}", zh: "第 {0} 个请求"}
time.last_worker: {en: "Last worker", zh: "最后完成的 worker"}
time.duration: {en: "Duration", zh: "耗时"}
time.bytes: {en: "Bytes", zh: "字节数"}
time.warmup: {en: "warm-up", zh: "预热"}
time.busy: {en: "Busy, mostly {0}", zh: "忙碌占比（以 {0} 为主）"}

chart.op.lookup: {en: "lookup", zh: "查找"}
chart.op.put: {en: "PUT", zh: "PUT"}
chart.op.get: {en: "GET", zh: "GET"}
chart.op.send: {en: "send handler", zh: "发送 handler"}
chart.op.other: {en: "other task", zh: "其他任务"}
chart.time.tx: TX
chart.time.rx: RX
chart.time.failed: {en: "failed", zh: "失败"}
chart.time.other_lanes: {en: "other lanes", zh: "其余泳道"}
chart.time.all_gets: {en: "all GETs", zh: "全部 GET"}
chart.time.prompt: {en: "prompt tokens", zh: "输入 tokens"}
chart.time.hits: {en: "local prefix hits", zh: "本地前缀命中"}
chart.time.computed: {en: "computed tokens", zh: "实际计算的 tokens"}
chart.time.generated: {en: "generated tokens", zh: "生成 tokens"}
chart.time.hit_ratio: {en: "local hit ratio", zh: "本地命中率"}
chart.time.running: {en: "running", zh: "运行中"}
chart.time.waiting: {en: "waiting", zh: "排队中"}
chart.time.mean: {en: "mean of engines", zh: "各引擎均值"}
chart.time.host: {en: "host memory", zh: "主机内存"}
