# The method page, and the list of notes.
notes.hint:
  en: "Articles from the lab's workspace, in the language they were written in."
  zh: "来自实验工作区的文章，按原文语言显示。"

method.intro:
  en: "A warm-up host computes the KV cache of a prompt's prefix and stores it in Mooncake. A benchmark host then serves requests with that prefix, and fetches the KV over the network instead of computing it again. Each case measures how fast the KV arrives, and how much sooner the first token does."
  zh: "预热主机先计算提示词前缀的 KV 缓存并写入 Mooncake；压测主机随后处理带有该前缀的请求，通过网络读取 KV 而不再重算。每组实验测量 KV 传得多快，以及首 token 因此提前多少。"
method.meaning: {en: "Meaning", zh: "含义"}
method.better: {en: "Better", zh: "方向"}
method.higher: {en: "higher", zh: "越高越好"}
method.lower: {en: "lower", zh: "越低越好"}
method.code: {en: "Code", zh: "代码"}
method.passes: {en: "Passes when", zh: "通过条件"}
method.failure: {en: "A failure", zh: "未通过时"}
method.excludes: {en: "excludes the case", zh: "排除该组"}
method.warns: {en: "warns", zh: "给出警告"}
method.checks:
  en: "Only the lab's own recorded verdicts keep a case off the site. The other checks rest on this site's reading of the traces, so they warn. A check without evidence is “not recorded”, which is no pass; a waived one shows the lab's reason."
  zh: "只有实验方自己记录的结论才会排除实验组；其余检查依赖本站对追踪文件的解读，因此只给出警告。缺少证据的检查标为“未记录”，不等于通过；已豁免的检查会注明理由。"
section.terms: {en: "Terms", zh: "术语"}
section.rules: {en: "How numbers are treated", zh: "数值处理规则"}
section.reasons: {en: "Other reasons for exclusion", zh: "其他排除原因"}

term.run: {en: "Run and case", zh: "轮次与实验组"}
term.run.text:
  en: "A run is one round of experiments under one set of conditions. A case is one size, concurrency and prefix share in it. An id ending in _a002 is a second attempt."
  zh: "一轮是同一套条件下的一批实验；一组是其中的一种规模、并发和前缀比例。标识以 _a002 结尾表示第二次尝试。"
term.size: {en: "Size", zh: "规模"}
term.size.text:
  en: "The input length of each request. 16K, 64K, 256K and 1M are 16,384, 65,536, 262,144 and 1,024,000 tokens."
  zh: "每个请求的输入长度。16K、64K、256K、1M 依次是 16,384、65,536、262,144 和 1,024,000 tokens。"
term.prefix: {en: "Prefix share", zh: "前缀比例"}
term.prefix.text:
  en: "The part of the input that was cached beforehand, as configured. KV is reused in whole blocks, normally of 4,096 tokens, so 80% of 16K matches three blocks: 75%. A full prefix matches all but the last token, N−1."
  zh: "按配置事先缓存的输入占比。KV 只能整块复用，每块通常为 4,096 tokens，所以 16K 的 80% 只匹配三块，即 75%。完整前缀匹配除最后一个以外的全部 token，即 N−1。"
term.operations: {en: "Lookup, PUT, GET", zh: "查找、PUT、GET"}
term.operations.text:
  en: "A lookup asks how much of a prefix is cached. A PUT stores KV and a GET reads it. A send handler is a fourth kind of task that the lab records without defining it. It is drawn, but never counted in the payload or a bandwidth."
  zh: "查找用于询问前缀已缓存多少；PUT 写入 KV，GET 读取 KV。发送 handler 是实验室记录的第四类任务，其规范未作定义；图中会画出，但不计入有效载荷和带宽。"
term.ttft: {en: "TTFT", zh: "TTFT"}
term.ttft.text:
  en: "Time to first token: from sending a request to the first token of its answer."
  zh: "首 token 延迟：从发出请求到收到第一个输出 token 的时间。"
term.network: {en: "Declared, verified", zh: "声明与核验"}
term.network.text:
  en: "10G and 100G are labels that the experimenters gave the network. A label stays “declared” until it has been checked independently. It is never a measured throughput."
  zh: "10G、100G 是实验者给网络条件加的标签。未经独立核验时一律标为“声明”，任何时候都不代表实测吞吐。"
term.roles: {en: "Main, repeat, control", zh: "主实验、重复、对照"}
term.roles.text:
  en: "Main cases fill the matrix. A repeat runs one of them again. A control changes one thing, such as starting with warm connections. A historical observation is a single measurement from before cases were planned and accepted."
  zh: "主实验构成矩阵。重复组把某一组再跑一次；对照组只改变一个因素，例如使用已建立的连接；历史观测是没有计划和验收流程的单次测量。"
term.mac: {en: "MAC counters", zh: "MAC 计数"}
term.mac.text:
  en: "The bytes that a host's NPU ports sent (TX) and received (RX), summed over the ports. They include headers and other traffic, and may be sampled more slowly than a GET lasts."
  zh: "一台主机各 NPU 端口发送（TX）和接收（RX）字节的合计。其中包含包头和其他通信，采样间隔也可能长于一次 GET。"
term.clocks: {en: "Clock offsets", zh: "时钟偏移"}
term.clocks.text:
  en: "Times from different hosts are aligned by each host's measured offset. Two events on different hosts that are closer than the sum of their uncertainties have no known order."
  zh: "不同主机的时间按各自测得的偏移对齐。两台主机上的事件，若间隔小于双方误差界之和，则无法判断先后。"
term.revision: {en: "Revision", zh: "修订"}
term.revision.text:
  en: "A published case is never rewritten silently. A correction or a recomputation makes a new revision, with its reason and the old values."
  zh: "已发布的实验组不会被悄悄改写。校正或重算都会产生新版本，并保留原因和旧值。"

rule.missing: {en: "Missing is not zero", zh: "缺失不是 0"}
rule.missing.text:
  en: "What was not measured is “—” in a table, a gap in a chart and empty in a CSV, and it sorts last. A case without GETs has a payload of 0 and no bandwidth."
  zh: "未测量的值在表格中是“—”，在图中是断点，在 CSV 中留空，排序时排在最后。没有 GET 的组载荷为 0，带宽缺失。"
rule.bandwidths: {en: "Two bandwidths", zh: "两种带宽"}
rule.bandwidths.text:
  en: "Both divide the same payload. Active bandwidth far above effective bandwidth means that the link stood idle between GETs. Units are decimal: 1 Gbit is 10⁹ bits, and 1 GB is 10⁹ bytes."
  zh: "两者的分子都是有效载荷。活跃带宽远高于有效带宽，说明链路在 GET 之间有空闲。单位为十进制：1 Gbit 是 10⁹ 比特，1 GB 是 10⁹ 字节。"
rule.pooling: {en: "Pooled, never averaged", zh: "只合并，不平均"}
rule.pooling.text:
  en: "A run's bandwidth is its main cases' total bits ÷ their total time, on one time basis. Repeats, controls and historical observations stay out of it."
  zh: "一轮的带宽等于各主实验组的比特总数 ÷ 同一口径的时间总和，不含重复、对照和历史观测。"
rule.lines: {en: "A line is one run", zh: "一条线只属于一轮"}
rule.lines.text:
  en: "Except in the history, only cases of one run's matrix are joined. Where two of them share a cell, both are shown and the line breaks."
  zh: "除历史趋势外，只有同一轮矩阵中的实验组才会连线。若两组落在同一单元格，则都显示出来，连线在此断开。"
rule.baseline: {en: "Baselines", zh: "基线"}
rule.baseline.text:
  en: "A speed-up needs a main 0% case of the same size and concurrency, whose requests and output length are not known to differ. It comes from the same run, or else from the nearest run, earlier ones first, that records the same model, revision, image and receiving host. A 0% case fetches nothing, so its network, factors, client and master do not count. Without a baseline there is no ratio."
  zh: "加速比需要规模和并发都相同的 0% 主实验组，且请求数和输出长度没有已知差异。优先取同一轮；否则取记录了相同模型、版本、镜像和接收主机的最近一轮，先找更早的。0% 组不读取 KV，所以其网络、自定条件、客户端和 Master 不计。没有基线就不给比值。"
rule.noise: {en: "Noise", zh: "噪声"}
rule.noise.text:
  en: "Requests within a case queue behind each other, so their spread is not the noise between runs. Noise is a metric's relative standard deviation among main cases whose recorded conditions are all the same, pooled over all cells. Left out are the run that is being judged, controls, doubted values, and runs that do not record their network, model and image."
  zh: "同一组内的请求相互排队，其离散程度不等于轮次之间的噪声。噪声是所有已记录条件都相同的主实验组之间某指标的相对标准差，按全部单元格合并估计。被判定的那一轮、对照组、存疑的值，以及未记录网络、模型或镜像的轮次都不计入。"
rule.verdict: {en: "Change or noise", zh: "变化还是噪声"}
rule.verdict.text:
  en: "A difference is better or worse if |ln(B ÷ A)| exceeds t × noise × √2, and 0.1%. Student's t is chosen so that a comparison with no true change has a 2% chance of any such verdict, however many pairs and metrics it judges. With fewer than three degrees of freedom, or a doubted value, the verdict is unknown."
  zh: "若 |ln(B ÷ A)| 同时超过 t × 噪声 × √2 和 0.1%，则判为更好或更差。t 取自 Student t 分布，使得在没有真实变化时，无论判定多少对实验组和指标，整次对比出现任一误判的概率为 2%。自由度少于 3 或数值存疑时，结论为无法判定。"
rule.provenance: {en: "Recorded, derived, corrected", zh: "记录、推导、校正"}
rule.provenance.text:
  en: "A value that the runner recorded is published as it is. One that it did not is derived from the trace. Where both exist and disagree, the case carries a warning."
  zh: "运行器记录的值按原样发布，未记录的值由追踪推导。两者都有且不一致时，该组会带有警告。"
