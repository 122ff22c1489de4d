# The words of each row of the table of metrics: its name, its meaning and, where needed, a shorter heading for tables.

metric.nominal_hit_pct: {en: "Nominal prefix", zh: "名义前缀比例"}
meaning.nominal_hit_pct: {en: "The prefix share that was configured.", zh: "配置的前缀比例。"}

metric.matched_tokens_min: {en: "Matched tokens, min", zh: "匹配 tokens（最少）"}
meaning.matched_tokens_min:
  en: "The fewest tokens that a request's first lookup matched."
  zh: "各请求首次查找匹配到的最少 tokens。"

metric.matched_tokens_max: {en: "Matched tokens, max", zh: "匹配 tokens（最多）"}
meaning.matched_tokens_max:
  en: "The most tokens that a request's first lookup matched."
  zh: "各请求首次查找匹配到的最多 tokens。"

metric.actual_hit_pct_min: {en: "Actual hit, min", zh: "实际命中（最低）"}
column.actual_hit_pct_min: {en: "Hit", zh: "实际命中"}
meaning.actual_hit_pct_min: {en: "The smallest match, as a share of the input.", zh: "最少匹配量占输入的比例。"}

metric.actual_hit_pct_max: {en: "Actual hit, max", zh: "实际命中（最高）"}
meaning.actual_hit_pct_max: {en: "The largest match, as a share of the input.", zh: "最多匹配量占输入的比例。"}

metric.payload_bytes: {en: "KV payload", zh: "KV 有效载荷"}
column.payload_bytes: {en: "Payload", zh: "载荷"}
meaning.payload_bytes:
  en: "The bytes that successful GETs read. A key read twice counts twice; the warm-up does not count."
  zh: "成功 GET 读到的字节数。同一个键读两次计两次，预热阶段不计。"

metric.get_count: {en: "Successful GETs", zh: "成功 GET 数"}
meaning.get_count: {en: "The GETs that succeeded.", zh: "成功的 GET 次数。"}

metric.get_window_s: {en: "GET window", zh: "GET 窗口"}
meaning.get_window_s:
  en: "From the first GET's start to the last one's end, failed GETs included."
  zh: "从第一个 GET 开始到最后一个 GET 结束的时间，含失败的 GET。"

metric.effective_gbps: {en: "Effective bandwidth", zh: "有效带宽"}
column.effective_gbps: {en: "Effective", zh: "有效带宽"}
meaning.effective_gbps:
  en: "The payload over the whole GET window, pauses included."
  zh: "有效载荷除以整个 GET 窗口，包含其间的空闲。"

metric.get_active_union_s: {en: "GET active time", zh: "GET 活跃时间"}
meaning.get_active_union_s:
  en: "The time during which at least one GET was running."
  zh: "至少有一个 GET 在进行的总时间。"

metric.get_active_gbps: {en: "Active bandwidth", zh: "活跃带宽"}
column.get_active_gbps: {en: "Active", zh: "活跃带宽"}
meaning.get_active_gbps: {en: "The payload over the active time alone.", zh: "有效载荷除以 GET 活跃时间。"}

metric.ttft_mean_s: {en: "Mean TTFT", zh: "平均 TTFT"}
column.ttft_mean_s: {en: "TTFT", zh: "TTFT"}
meaning.ttft_mean_s: {en: "The arithmetic mean of the requests' TTFTs.", zh: "各请求 TTFT 的算术平均。"}

metric.ttft_median_s: {en: "Median TTFT", zh: "TTFT 中位数"}
meaning.ttft_median_s: {en: "The middle TTFT.", zh: "各请求 TTFT 的中位数。"}

metric.ttft_p95_s: {en: "P95 TTFT", zh: "TTFT P95"}
meaning.ttft_p95_s: {en: "The TTFT that 95% of requests stayed within.", zh: "95% 的请求不超过的 TTFT。"}

metric.ttft_p99_s: {en: "P99 TTFT", zh: "TTFT P99"}
meaning.ttft_p99_s: {en: "The TTFT that 99% of requests stayed within.", zh: "99% 的请求不超过的 TTFT。"}

metric.e2e_mean_s: {en: "Mean request time", zh: "平均端到端时延"}
meaning.e2e_mean_s: {en: "The mean time from sending a request to its last token.", zh: "从发出请求到收到最后一个 token 的平均时间。"}

metric.successful_requests: {en: "Successful requests", zh: "成功请求数"}
meaning.successful_requests: {en: "The requests that were answered.", zh: "成功完成的请求数。"}

metric.failed_requests: {en: "Failed requests", zh: "失败请求数"}
meaning.failed_requests: {en: "The requests that failed.", zh: "失败的请求数。"}

metric.cache_remaining_keys: {en: "Keys left after cleanup", zh: "清理后剩余键数"}
meaning.cache_remaining_keys:
  en: "The case's keys still in the cache when it ended."
  zh: "本组结束时仍留在缓存中的键数。"

metric.lookup_mean_s: {en: "Mean lookup time", zh: "平均查找耗时"}
meaning.lookup_mean_s:
  en: "How long a request's lookups ran, averaged over the traced requests. Lookups that overlap count once."
  zh: "每个请求的查找耗时（重叠部分只计一次），对追踪到的请求取平均。"

metric.transfer_mean_s: {en: "Mean transfer time", zh: "平均传输耗时"}
meaning.transfer_mean_s:
  en: "How long a request's GETs ran, averaged over the traced requests. Eight parallel GETs of 1 s make 1 s."
  zh: "每个请求的 GET 耗时，对追踪到的请求取平均。8 个并行的 1 秒 GET 计为 1 秒。"

metric.transfer_share_pct: {en: "Transfer's share of TTFT", zh: "传输占 TTFT 的比例"}
meaning.transfer_share_pct:
  en: "The part of the mean TTFT that a request spent in its own GETs. It is given only if the trace holds as many requests as succeeded, and no GET failed."
  zh: "平均 TTFT 中请求自身 GET 所占的比例。仅当追踪到的请求数等于成功请求数、且没有 GET 失败时才给出。"

metric.other_gets_mean_s: {en: "Mean time in other requests' GETs", zh: "等待其他请求 GET 的平均时间"}
meaning.other_gets_mean_s:
  en: "How long, before a request's first token, only other requests' GETs ran on its host. Without each request's TTFT it is a lower bound."
  zh: "请求收到首 token 之前，其主机上只有其他请求的 GET 在进行的时间。缺少逐请求的 TTFT 时，此值为下限。"

metric.ttft_speedup: {en: "Speed-up", zh: "加速比"}
column.ttft_speedup: {en: "Speed-up", zh: "加速比"}
meaning.ttft_speedup:
  en: "How many times sooner the first token came than in the 0% case that recomputed everything."
  zh: "与全部重算的 0% 组相比，首个 token 快了多少倍。"

metric.break_even_gbps: {en: "Break-even rate", zh: "持平速率"}
meaning.break_even_gbps:
  en: "The mean rate that the whole transfer, fixed time included, must achieve to tie with recomputing, at concurrency 1. It is not the link's rate."
  zh: "并发为 1 时，整段传输（含固定耗时）要与重算持平所须达到的平均速率。它不是链路的速率。"
