# What explains a case.
section.explain: {en: "Where the time went", zh: "时间花在哪里"}
explain.of_ttft: {en: "in a mean TTFT of {0}", zh: "平均 TTFT 为 {0}"}
explain.ttft: {en: "TTFT", zh: "TTFT"}
explain.lookup: {en: "Lookup", zh: "查找"}
explain.transfer: {en: "KV transfer", zh: "KV 传输"}
explain.other_gets: {en: "Other requests' GETs", zh: "其他请求的 GET"}
explain.bound: {en: "A lower bound", zh: "下限"}
explain.least: {en: "at least", zh: "至少"}
explain.most: {en: "at most", zh: "至多"}
explain.at_least_hint:
  en: "Not every request has a TTFT of its own. For those without, other requests' GETs count only until their own last GET ended."
  zh: "部分请求没有对应的 TTFT；对这些请求，其他请求的 GET 只统计到其自身最后一个 GET 结束为止。"
explain.rest: {en: "Queueing, prefill and whatever is not traced", zh: "排队、预填充及其他未追踪的时间"}
explain.rest_hint:
  en: "The last part may include waiting for other requests' transfers."
  zh: "最后一项可能包含等待其他请求传输的时间。"
explain.no_parts.no_ttft: {en: "No TTFT was recorded.", zh: "未记录 TTFT。"}
explain.no_parts.doubted:
  en: "The TTFT is not split, because it or one of its parts is in doubt."
  zh: "TTFT 或其组成部分存疑，因此不作拆分。"
explain.no_parts.no_trace:
  en: "The TTFT is not split, because it is not known how long each request spent in its lookups and GETs."
  zh: "无法得知每个请求的查找和 GET 各用了多久，因此不拆分 TTFT。"
explain.no_parts.damaged: {en: "The TTFT is not split, because part of the trace is lost.", zh: "追踪不完整，因此不拆分 TTFT。"}
explain.no_parts.other_requests:
  en: "The TTFT is not split, because a GET failed or the traced requests are not known to be the successful ones."
  zh: "有 GET 失败，或无法确认追踪到的请求就是成功的请求，因此不拆分 TTFT。"
explain.no_parts.overlap:
  en: "The TTFT is not split, because its traced parts together take longer than it does."
  zh: "已追踪各部分的耗时之和超过了 TTFT，因此不作拆分。"

bytes.as_expected:
  en: "As expected: the sender's TX is {0} the payload, and the receiver's RX {1}."
  zh: "符合预期：发送端 TX 为有效载荷的 {0}，接收端 RX 为 {1}。"
match.as_planned: {en: "As planned: {0} tokens matched.", zh: "符合计划：匹配 {0} tokens。"}

explain.baseline: {en: "over the 0% case", zh: "相对 0% 组"}
explain.no_baseline: {en: "no single 0% case fits", zh: "需要唯一可比的 0% 组"}
explain.also_active: {en: "= active bandwidth", zh: "与活跃带宽相同"}
explain.of_link: {en: "{0} of declared {1}", zh: "占声明速率 {1} 的 {0}"}

explain.observations: {en: "What stands out", zh: "值得注意"}
explain.no_cause: {en: "These describe, and name no cause.", zh: "只描述现象，不推断原因。"}
explain.nothing:
  en: "Nothing stands out among the requests, workers and ports that were recorded."
  zh: "已记录的请求、worker 和端口中，没有突出之处。"
explain.show: {en: "Show", zh: "查看"}
observation.failed_gets: {en: "{count} of {of} GETs failed.", zh: "{of} 个 GET 中有 {count} 个失败。"}
observation.failed_gets.named: {en: "{count} of {of} GETs failed, the first in {first}.", zh: "{of} 个 GET 中有 {count} 个失败，最早出现在 {first}。"}
observation.mostly_gets:
  en: "A request's own GETs ran for {share_pct}% of the mean TTFT: {own_s} s."
  zh: "请求自身的 GET 占平均 TTFT 的 {share_pct}%，即 {own_s} 秒。"
observation.mostly_gets.shared:
  en: "GETs ran for {share_pct}% of the mean TTFT: a request's own for {own_s} s, and other requests' for {others_s} s more."
  zh: "平均 TTFT 中有 {share_pct}% 的时间在进行 GET：请求自身的 {own_s} 秒，其他请求的 {others_s} 秒。"
observation.mostly_gets.at_least:
  en: "GETs ran for at least {share_pct}% of the mean TTFT: a request's own for {own_s} s, and other requests' for at least {others_s} s more."
  zh: "平均 TTFT 中至少有 {share_pct}% 的时间在进行 GET：请求自身的 {own_s} 秒，其他请求的至少 {others_s} 秒。"
observation.slow_worker:
  en: "The GETs of worker {worker} took {slower_pct}% longer than the other workers': a median of {median_s} s against {others_s} s."
  zh: "worker {worker} 的 GET 比其他 worker 慢 {slower_pct}%：中位数 {median_s} 秒，其他为 {others_s} 秒。"
observation.slow_worker.of_host:
  en: "The GETs of worker {worker} on host {host} took {slower_pct}% longer than the other workers': a median of {median_s} s against {others_s} s."
  zh: "主机 {host} 上 worker {worker} 的 GET 比其他 worker 慢 {slower_pct}%：中位数 {median_s} 秒，其他为 {others_s} 秒。"
observation.weak_port:
  en: "Port {npu} of host {host} carried {share_pct}% of what that host's other ports typically did ({direction})."
  zh: "主机 {host} 的端口 {npu} 承载的流量（{direction}）只有同机其他端口中位数的 {share_pct}%。"
observation.slow_first_request.transfer_s:
  en: "The first request's transfer took {first_s} s, {times} times the later requests' median of {others_s} s."
  zh: "首个请求的传输用了 {first_s} 秒，是后续请求中位数（{others_s} 秒）的 {times} 倍。"
observation.slow_first_request.ttft_s:
  en: "The first request's TTFT was {first_s} s, {times} times the later requests' median of {others_s} s."
  zh: "首个请求的 TTFT 为 {first_s} 秒，是后续请求中位数（{others_s} 秒）的 {times} 倍。"
observation.idle_link:
  en: "GETs ran for only {active_s} s of their {window_s} s window ({active_pct}%). The effective bandwidth counts the pauses, and the active bandwidth does not."
  zh: "在 {window_s} 秒的 GET 窗口中，只有 {active_s} 秒（{active_pct}%）有 GET 在进行。有效带宽计入其间的空闲，活跃带宽则不计入。"

section.spread: {en: "Distributions and workers", zh: "分布与各 worker"}
spread.ttft: {en: "Requests by TTFT", zh: "TTFT 的累积分布"}
spread.get_time: {en: "GETs by duration", zh: "GET 耗时的累积分布"}
spread.figures: {en: "{0} samples · median {1} · longest {2}", zh: "{0} 个样本 · 中位数 {1} · 最长 {2}"}
explain.at_most: {en: "At most {0}", zh: "不超过 {0}"}
explain.share: {en: "Share", zh: "占比"}
spread.median: {en: "Median GET", zh: "GET 耗时中位数"}
spread.last: {en: "Ended last", zh: "最后完成"}
spread.gets: {en: "GETs", zh: "GET 数"}
spread.last_hint:
  en: "“Ended last” counts the requests whose last GET was this worker's. A worker's number says nothing of its NPU port."
  zh: "“最后完成”指最后一个 GET 属于该 worker 的请求数。worker 编号与 NPU 端口没有对应关系。"
spread.some_workers:
  en: "These are the slowest of {0} workers; analysis.json has all."
  zh: "此处只列出 {0} 个 worker 中最慢的；全部数据见 analysis.json。"
