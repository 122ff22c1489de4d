# The page's own words, which hold for every topology.
# {source} and {target} are the hosts' names, and {snapshot} is the topology's date.
page: {zh: 实验 KV 路径, en: KV path}
back: {zh: ← 实验目录, en: ← Catalog}
dark: {zh: 深色, en: Dark theme}
language: {zh: 语言, en: Language}
snapshot: {zh: "{snapshot} 快照 · 非实时", en: "Snapshot of {snapshot} · not live"}
synthetic_banner:
  zh: 标有“合成”的样例是生成的数据，不是测量结果。拓扑、地址和证据不是生成的，它们来自实验室的记录。
  en: Samples marked synthetic are generated, not measured. The topology, addresses and evidence are not generated; they are the lab's documented ones.
left_out:
  zh: 在 {routes} 之间测得的样例未予显示，因为本页画的是 {source} → {target}。
  en: Samples measured on {routes} are left out, because this page draws {source} → {target}.
read_elsewhere:
  zh: 有关的地址和证据读自 {was}，而不是 {host}，所以对 {host} 而言只是推断。
  en: The addresses and evidence were read on {was}, not on {host}, so for {host} they are only inferred.

stage: {zh: 阶段, en: Stage}
stage_warmup: {zh: 预热, en: Warm-up}
stage_lookup: {zh: 查找, en: Lookup}
stage_get: GET
stage_writeback: {zh: 计算与写回, en: Compute & write back}
stage_cleanup: {zh: 清理, en: Cleanup}

sample: {zh: 样例, en: Sample}
stories_title: {zh: 五个阶段, en: The five stages}
figures_of: {zh: 数字取自样例：, en: "Figures of the sample: "}
sample_partial: {zh: 部分命中, en: Partial hit}
sample_zero: {zh: 0% 命中, en: 0% hit}
sample_full: {zh: 完整前缀, en: Full prefix}
origin_measured: {zh: 实测, en: measured}
origin_synthetic: {zh: 合成, en: synthetic}
origin_documented: {zh: 文档记载, en: documented}
origin_none: {zh: 无数据, en: no data}
no_data: {zh: 没有这一类的样例，所以不给出任何数字。, en: "There is no sample of this kind, so no figure is given."}
download: {zh: 下载 JSON, en: Download JSON}
open_case: {zh: 查看该组, en: Open the case}
network: {zh: 网络条件, en: Network}
network_declared: {zh: （声明）, en: " (declared)"}
network_verified: {zh: （已核验）, en: " (verified)"}

input_tokens: {zh: 输入 tokens, en: Input tokens}
concurrency: {zh: 并发, en: Concurrency}
nominal_hit: {zh: 名义前缀比例, en: Nominal prefix}
matched_tokens: {zh: 实际复用 tokens, en: Tokens reused}
actual_hit: {zh: 实际命中率, en: Actual hit}
get_count: {zh: 成功的 GET, en: Successful GETs}
payload: {zh: KV 读取量, en: KV payload}
effective: {zh: 有效带宽, en: Effective bandwidth}
ttft: {zh: 平均 TTFT, en: Mean TTFT}
requests: {zh: 成功请求, en: Successful requests}
remaining_keys: {zh: 剩余键数, en: Keys left}
mac_tx: {zh: "MAC：{source} 发送", en: "MAC: sent by {source}"}
mac_rx: {zh: "MAC：{target} 接收", en: "MAC: received by {target}"}
doubted: {zh: 存疑, en: doubted}
corrected: {zh: 校正值, en: corrected}
means_doubted: {zh: 存疑：该组自己的文件与这个数值矛盾。, en: "Doubted: the case's own files contradict this value."}
means_corrected: {zh: 校正值：实验室在实验之后校正了这个数值。, en: "Corrected: the lab changed this value after the run."}

diagram: {zh: 路径图, en: Path diagram}
hint: {zh: 点击任一设备或连线，查看地址、接口和证据, en: "Select any device or link for its addresses, interfaces and evidence"}
status_kv: "KV {source} → {target}"
status_no_get: {zh: 没有 GET，不读取 KV, en: "No GET, so no KV is read"}
status_idle: {zh: 只有 GET 阶段画出跨机 KV, en: Cross-host KV is drawn only in GET}
spare: {zh: 不在此路径上, en: not on this path}

traffic_kv: {zh: KV 数据, en: KV payload}
traffic_api: {zh: API 请求, en: API requests}
traffic_metadata: {zh: 元数据与端点协调, en: Metadata and coordination}
kv_flow: {zh: "GET 读取的缓存，{source} → {target}", en: "The cache that a GET reads, {source} → {target}"}
no_kv: {zh: 不承载 KV 数据。, en: Carries no KV payload.}

evidence_observed: {zh: 已观测, en: Observed}
evidence_reconstructed: {zh: 重建, en: Reconstructed}
evidence_inferred: {zh: 推断, en: Inferred}
evidence_unread: {zh: 未读取, en: Not read}
inferred_peer: {zh: （推断）, en: " (inferred)"}
means_observed: {zh: 直接读自任务记录、端口计数或设备本身。, en: "Read directly from task records, port counters or the device itself."}
means_reconstructed: {zh: 由路由、LLDP、转发表等记录拼合而成，没有全链路逐包跟踪。, en: "Pieced together from records such as routes, LLDP and forwarding tables. No packet was traced end to end."}
means_inferred: {zh: 有旁证支持，但没有直接确认。, en: "Supported by indirect evidence, and not confirmed directly."}
means_unread: {zh: 只知道它接在哪里；内部如何处理，本页不作说明。, en: Only its cabling is known. This page claims nothing about its inside.}

addresses: {zh: 地址, en: Addresses}
ports: {zh: 接口, en: Interfaces}
evidence: {zh: 证据, en: Evidence}
segment: {zh: 段, en: Segment}
forwarding: {zh: 地址与转发, en: Addresses and forwarding}
close: {zh: 关闭, en: Close}
details: {zh: 设备明细, en: The devices in detail}

samples_title: {zh: 三个样例, en: Three samples}
samples_note:
  zh: 样例只用来讲清路径和阶段，不代表整轮实验：同一轮的其它组可以有不同的命中率和流量。“—”表示没有记录。
  en: The samples explain the path and its stages. They do not stand for a round, whose other cases may differ in hit rate and traffic. A dash means not recorded.
mac_note:
  zh: MAC 计数是 NPU 端口计数器的增量，含协议开销和端口上的其它通信，本就不应等于 KV 读取量。
  en: The MAC figures are the growth of the NPU port counters. They include protocol overhead and other traffic, and are not expected to equal the payload.
traffic_title: {zh: 三类通信, en: Three kinds of traffic}
gateway_note:
  zh: KV 的源和目的始终是 NPU 地址。网关 IP 标识的是下一跳或设备自身，SRv6 SID 描述的是怎样转发，它们都不会成为 KV 的源或目的。
  en: KV always runs between NPU addresses. A gateway address is a next hop or a device's own, and an SRv6 SID describes a forwarding path. Neither is ever the source or destination of KV.
segments_title: {zh: 逐段接线, en: Segment by segment}
segments_note:
  zh: 每一段都标明了证据等级。设备的先后顺序反映快照当时的接线和转发配置。
  en: Each segment states its grade of evidence. The order of the devices reflects the cabling and forwarding configuration at the time of the snapshot.
npus_title: {zh: NPU 地址, en: NPU addresses}
npus_note:
  zh: 两端各按本机序号排列，只是并排，不是配对。没有逐条 RoCE 五元组，就无法得知哪个 NPU 与哪个通信，也说不清某个 worker 或副本进程落在哪块 NPU 上。
  en: Each host is listed by its own NPU index. The lists stand side by side and are not paired. Without RoCE five-tuples for each flow, nothing says which NPU talks to which, or how workers and replica processes map to physical NPUs.
sources_title: {zh: 依据与边界, en: Sources and limits}
not_live:
  zh: 本页是 {snapshot} 的快照，不是实时流量监控。它是一个独立文件，样例已内嵌，可以离线使用。
  en: This page is a snapshot of {snapshot}, not a live traffic monitor. It is one file with its samples inside, and works offline.
