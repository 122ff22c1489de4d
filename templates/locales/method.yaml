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
  en: "The part of the input that was cached beforehand, as configured. KV is reused in whole blocks, normally of 4,096 tokens, so 80% of 16K matches three blocks: 75%. A full prefix matches all but the last token, N−1, or its whole blocks alone."
  zh: "按配置事先缓存的输入占比。KV 只能整块复用，每块通常为 4,096 tokens，所以 16K 的 80% 只匹配三块，即 75%。完整前缀匹配除最后一个以外的全部 token，即 N−1，也可能只匹配其中的整块。"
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
  en: "Both divide the same payload, and where they are equal only the effective one is shown. Active bandwidth far above effective bandwidth means that the link stood idle between GETs. Units are decimal: 1 Gbit is 10⁹ bits, and 1 GB is 10⁹ bytes."
  zh: "两者的分子都是有效载荷，相等时只显示有效带宽。活跃带宽远高于有效带宽，说明链路在 GET 之间有空闲。单位为十进制：1 Gbit 是 10⁹ 比特，1 GB 是 10⁹ 字节。"
rule.pooling: {en: "Pooled, never averaged", zh: "只合并，不平均"}
rule.pooling.text:
  en: "A run's bandwidth is its main cases' total bits ÷ their total time, on one time basis. Repeats, controls and historical observations stay out of it."
  zh: "一轮的带宽等于各主实验组的比特总数 ÷ 同一口径的时间总和，不含重复、对照和历史观测。"
rule.setup: {en: "Setup and version", zh: "实验环境与版本"}
rule.setup.text:
  en: "A setup is what was measured on: the model, network, sender, receiver, protocol, and the factors that are numbers. A version is what was measured: the image, the model's revision, and the other factors. Results of different setups are never merged, and their difference is never called a change."
  zh: "实验环境指在什么条件下测量：模型、网络、发送端、接收端、协议，以及取值为数字的自定条件。版本指测量的对象：镜像、模型版本和其余自定条件。不同实验环境的结果从不合并，其差异也不称为变化。"
rule.previous: {en: "The previous case", zh: "上一次测量"}
rule.previous.text:
  en: "A case is set against the one that it repeats, or else the latest earlier one of the same setup, size, concurrency, prefix and load. Controls, historical observations and cases with a failed check are nobody's previous case."
  zh: "每组与它所重复的那一组比较；否则取实验环境、规模、并发、前缀比例和负载都相同的最近一组。对照组、历史观测和检查未通过的组不会被用作“上一次”。"
rule.baseline: {en: "Baselines", zh: "基线"}
rule.baseline.text:
  en: "A speed-up needs a main 0% case of the same size and concurrency, with no failed check and no doubt on its TTFT. It comes from the same run, or else from the nearest run that records the same model, revision, image and receiver. Its requests, output length and factors must not be known to differ. A 0% case fetches nothing, so the network, and factors of fetching alone such as the RTT, do not count."
  zh: "加速比需要规模和并发都相同的 0% 主实验组，且该组没有未通过的检查，TTFT 也不存疑。优先取同一轮，否则取记录了相同模型、模型版本、镜像和接收端的最近一轮。请求数、输出长度和自定条件不能有已知差异。0% 组不读取 KV，所以网络以及 RTT 等只影响读取的条件不计。"
rule.noise: {en: "Noise", zh: "噪声"}
rule.noise.text:
  en: "Noise is how much a value moves between successive repeats under the same conditions, without steps and outliers. Each cell has its own, and borrows from the others while it has few repeats. The run that is being judged never counts, nor does the spread of the requests within a case."
  zh: "噪声是条件相同时，某个数值在相邻两次重复之间的波动，不含阶跃和离群值。每个单元格有各自的噪声，重复次数较少时参考其他单元格。被判定的那一轮不计入，同一组内各请求之间的差异也不计入。"
rule.verdict: {en: "Change or noise", zh: "变化还是噪声"}
rule.verdict.text:
  en: "A value is better or worse if it differs from the previous one by more than t × √2 × noise, and by at least 1%. Student's t gives a run with no true change a 3% chance of any such verdict. A difference above 10% is never called noise, and a doubted value gets no verdict. A slow drift is judged against the earliest case since the cell last changed."
  zh: "与上一次相比，差异超过 t × √2 × 噪声且不小于 1% 时，判为更好或更差。t 取自 Student t 分布，使没有真实变化的一轮出现任一误判的概率为 3%。超过 10% 的差异不会被归为噪声，存疑的数值不作判定。缓慢漂移以该单元格上次变化之后最早的一组为参照。"
rule.sweep: {en: "Sweeps and crossovers", zh: "扫描与临界点"}
rule.sweep.text:
  en: "A sweep's line joins main cases that agree in cell, setup and version, apart from its axis. A crossover is interpolated linearly where the time saved changes sign between two neighbours, and for the link in 1 ÷ rate. It is never extrapolated, and uses no doubted value and no case with a failed check. At concurrency 1, a transfer is fitted as a fixed time plus its bytes over a rate, by least squares on the relative error. The error shown is the worst in predicting one case from the others."
  zh: "扫描图中的一条线，连接除横轴外单元格、实验环境和版本都相同的主实验组。节省的时间在相邻两点间变号时，用线性插值求出临界点；链路按速率的倒数插值。不做外推，也不使用存疑的数值和检查未通过的组。并发为 1 时，传输耗时按“固定耗时 + 字节数 ÷ 速率”对相对误差做最小二乘拟合；所示误差是用其余各组预测某一组时的最大误差。"
rule.provenance: {en: "Recorded, derived, corrected", zh: "记录、推导、校正"}
rule.provenance.text:
  en: "A value that the runner recorded is published as it is. One that it did not is derived from the trace. Where both exist and disagree, it is doubted. A value that the lab corrected after the run is marked *."
  zh: "运行器记录的值按原样发布，未记录的值由追踪推导。两者都有且不一致时，该值存疑。实验后经过校正的值标有 *。"
