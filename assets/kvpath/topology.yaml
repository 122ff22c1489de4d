# The Shanghai lab's path. To draw another, copy this file and name the copy in kv_path.topology;
# docs/schemas/topology.schema.json describes every key.
#
# Each host's name and address stand once, under hosts. Elsewhere, write {source}, {target}, {source_address}
# or {target_address}, and put quotes around text that starts with one or stands within braces or brackets.
snapshot: "2026-10-16"
title:
  zh: "KV Cache 路径：{source}\u00a0→\u00a0{target}"
  en: "The KV cache path: {source}\u00a0→\u00a0{target}"
summary:
  zh: KV 数据从 {source} 的注册缓存段出发，以 Ascend/ADXL + RoCE 走 NPU 数据面抵达 {target}。248 只发请求，Master 只管元数据，两者都不经手 KV。
  en: The KV payload leaves the registered cache segment on {source} and reaches {target} over the NPU data plane, by Ascend/ADXL and RoCE. 248 only sends requests and the Master only keeps metadata. Neither carries KV.

hosts:
  source:
    name: "40"
    role: {zh: 预热端 · 持有缓存, en: Holds the cache}
    address: 200.10.1.40
    npu_subnet: 100.79.154.192/26
    npus: [100.79.154.232, 100.79.154.220, 100.79.154.251, 100.79.154.209,
           100.79.154.200, 100.79.154.211, 100.79.154.195, 100.79.154.219]
  target:
    name: "156"
    role: {zh: 压测端 · 读取缓存, en: Reads the cache}
    address: 200.10.1.156
    npu_subnet: 100.79.162.64/26
    npus: [100.79.162.75, 100.79.162.84, 100.79.162.85, 100.79.162.103,
           100.79.162.86, 100.79.162.104, 100.79.162.68, 100.79.162.70]

# The evidence below was read on these two. A host that gets another name is drawn as inferred, until you have
# checked its addresses and links, and named it here too.
surveyed: {source: "40", target: "156"}

planes:
  service:
    name: {zh: 业务面, en: Service plane}
    notes:
      - zh: 业务面上的主机通过一台共用的 6800 交换机在二层相连。
        en: The hosts of the service plane meet at layer 2, on one shared 6800 switch.
      - zh: 像 `{source_address}:15238` 这样的副本端点只标识提供缓存的进程或段，不能据此说 KV 走了业务网卡。
        en: A replica endpoint such as `{source_address}:15238` names the process or segment that serves the cache. It is no sign that KV uses the service NIC.
  data:
    name: {zh: NPU / RoCE 数据面, en: NPU / RoCE data plane}
    notes:
      - zh: 已观测到的跨机 GET 数据不走管理网 `bond0`，也不走存储网 `bond_stor`；这两张网上仍可能有服务器的其它管理或存储流量。
        en: The cross-host GET payload that was observed uses neither the management network `bond0` nor the storage network `bond_stor`. Other management and storage work on the servers may still put traffic on them.

path: ["npu-{source}", ce1, fw1, pe1, emulator, pe2, fw2, ce2, "npu-{target}"]

devices:
  - id: client
    kind: client
    name: "248"
    role: {zh: 客户端, en: Client}
    addresses: [{value: 200.10.1.248, note: {zh: 业务地址, en: service address}}]
    notes:
      - zh: 向 {source} 发预热请求，向 {target} 发压测请求。它不是 KV 的中转站。
        en: Sends warm-up requests to {source} and benchmark requests to {target}. KV is never relayed through it.
    evidence: observed
    basis: &records {zh: 本实验及其原始验收记录, en: The experiment and its raw acceptance records}
  - id: switch
    kind: switch
    name: "6800"
    role: {zh: 二层交换机, en: Shared L2 switch}
    notes:
      - zh: 在二层连通 248、{source} 和 {target} 的业务地址，承载 API 请求、元数据和端点协调。
        en: Joins the service addresses of 248, {source} and {target} at layer 2, for API requests, metadata and endpoint coordination.
    evidence: reconstructed
    basis: {zh: 实验室的路径说明；其中没有这台交换机的端口号, en: "The lab's account of the path, which gives no port numbers for this switch"}
  - id: api-{source}
    kind: api
    host: "{source}"
    name: {zh: 推理 API, en: Inference API}
    role: ":8000"
    addresses: [{value: "{source_address}:8000", note: {zh: 接收预热请求, en: takes warm-up requests}}]
    evidence: observed
    basis: *records
  - id: master
    kind: master
    host: "{source}"
    name: Master
    role: ":50088"
    addresses: [{value: "{source_address}:50088", note: {zh: 缓存元数据在此查询和注册, en: cache metadata is looked up and registered here}}]
    notes:
      - zh: Master 记录缓存放在哪里。50088 端口只协调元数据，KV 无须经它转发。
        en: The Master knows where each cache entry is kept. Port 50088 coordinates metadata, and is not a forwarding port that KV must pass.
    evidence: observed
    basis: *records
  - id: endpoint-{source}
    kind: endpoint
    host: "{source}"
    name: P2P / ADXL
    role: &dynamic {zh: 动态端口, en: Dynamic port}
    addresses:
      - {value: "{source_address}", note: *dynamic}
      - {value: "{source_address}:15238", note: {zh: 副本端点示例, en: one example of a replica endpoint}}
    notes:
      - zh: 副本端点标识提供缓存的进程或段，并不说明 KV 走业务网卡。
        en: A replica endpoint names the process or segment that serves the cache. It does not mean that KV uses the service NIC.
    evidence: observed
    basis: *records
  - id: api-{target}
    kind: api
    host: "{target}"
    name: {zh: 推理 API, en: Inference API}
    role: ":8000"
    addresses: [{value: "{target_address}:8000", note: {zh: 接收压测请求, en: takes benchmark requests}}]
    evidence: observed
    basis: *records
  - id: endpoint-{target}
    kind: endpoint
    host: "{target}"
    name: P2P / ADXL
    role: *dynamic
    addresses: [{value: "{target_address}", note: *dynamic}]
    notes:
      - zh: "{target} 从业务地址向 Master 查询缓存位置，并与 {source} 的端点协调。"
        en: From its service address, {target} asks the Master where the cache is, and coordinates with the endpoint on {source}.
    evidence: observed
    basis: *records

  - id: npu-{source}
    kind: npu
    host: "{source}"
    name: "{source} NPU"
    role: {zh: KV 的起点, en: Where KV starts}
    notes:
      - zh: 8 个 NPU 口。预热算出的 KV 存放在这台主机的注册缓存段里。
        en: Eight NPU ports. The KV computed in warm-up waits in this host's registered cache segment.
    evidence: observed
    basis: &ends {zh: 应用任务记录和端口流量给出 KV 的来源与方向；NPU IP 与 LLDP 读自服务器, en: Application tasks and port traffic show the source and direction of KV. NPU addresses and LLDP were read on the server.}
  - id: ce1
    kind: switch
    name: CE1
    role: {zh: "{source} 侧网关", en: "Gateway of {source}"}
    addresses:
      - {value: 100.79.154.193/26, note: {zh: Vlanif1004，网关, en: "Vlanif1004, the gateway"}}
      - {value: 200.10.4.101, note: {zh: 去往 `100.79.162.0/24` 的下一跳, en: next hop to `100.79.162.0/24`}}
    evidence: reconstructed
    basis: {zh: CE1 的接口配置、路由和 LLDP, en: "Interface configuration, routes and LLDP of CE1"}
  - id: fw1
    kind: firewall
    name: FW1
    role: &firewall {zh: 防火墙, en: Firewall}
    notes: &inside
      - zh: 两侧接线已确认。转发模式和规则未读取，所以本页不对 NAT、内存拷贝或其它内部处理作任何说明。
        en: The cabling on both sides is confirmed. The forwarding mode and rules were not read, so this page says nothing of NAT, memory copies or any other handling inside.
    evidence: unread
    basis: {zh: 只有相邻的 CE1 和 PE1 的 LLDP, en: "Only the LLDP of its neighbours, CE1 and PE1"}
  - id: pe1
    kind: router
    name: PE1
    role: {zh: 跨域出口, en: Cross-domain exit}
    addresses:
      - {value: 200.10.4.101/24, note: "G3/0/5, vpn2"}
      - {value: "2001:DB9:100::11", note: {zh: End.X SID，指向 100GE3/0/2, en: End.X SID that points to 100GE3/0/2}}
    notes:
      - zh: vpn2 的流量交给 policy2，再从 100GE3/0/2 离开。
        en: Traffic in vpn2 is handed to policy2, and leaves by 100GE3/0/2.
    evidence: reconstructed
    basis: {zh: PE1 的配置、转发表和 LLDP, en: "Configuration, forwarding tables and LLDP of PE1"}
  - id: emulator
    kind: emulator
    name: {zh: 损伤仪, en: Impairment emulator}
    role: {zh: 每方向 2.5 ms, en: 2.5 ms each way}
    ports:
      - {value: 1-QSFP28 ↔ 2-QSFP28, note: {zh: 一对端口；哪个朝向哪一侧尚未核实, en: one pair; which port faces which side is not confirmed}}
    notes:
      - zh: 仪器上两个方向各设 2.5 ms，G3/0/2 段实测 RTT 为 5–6 ms。两者吻合，有力地支持它就在这一段，但这仍是推断。
        en: It is set to 2.5 ms in each direction, and the G3/0/2 segment shows an RTT of 5–6 ms. The match strongly suggests that it sits on that segment, but this remains an inference.
    evidence: inferred
    basis: {zh: 设置以只读方式取自管理界面；位置由 RTT 交叉推断, en: Its settings were read from its management interface. Its position is inferred from the RTT.}
  - id: pe2
    kind: router
    name: PE2
    role: {zh: 跨域对端, en: Remote peer}
    addresses:
      - {value: 200.20.2.1, note: {zh: vpn2 中去往 `100.79.162.0/24` 的下一跳, en: next hop to `100.79.162.0/24` in vpn2}}
    evidence: reconstructed
    basis: {zh: PE2 的配置、转发表和 LLDP, en: "Configuration, forwarding tables and LLDP of PE2"}
  - id: fw2
    kind: firewall
    name: FW2
    role: *firewall
    notes: *inside
    evidence: unread
    basis: {zh: 只有相邻的 PE2 和 CE2 的 LLDP, en: "Only the LLDP of its neighbours, PE2 and CE2"}
  - id: ce2
    kind: switch
    name: CE2
    role: {zh: "{target} 侧网关", en: "Gateway of {target}"}
    addresses:
      - {value: 200.20.2.1/24, note: G1/1/5}
      - {value: 100.79.162.65/26, note: {zh: Vlanif2004，网关, en: "Vlanif2004, the gateway"}}
    evidence: reconstructed
    basis: {zh: CE2 的接口配置、路由和 LLDP, en: "Interface configuration, routes and LLDP of CE2"}
  - id: npu-{target}
    kind: npu
    host: "{target}"
    name: "{target} NPU"
    role: {zh: KV 的终点, en: Where KV arrives}
    notes:
      - zh: 读取由 {target} 发起，数据由 {source} 送来。
        en: "{target} starts each read, and the data comes from {source}."
    evidence: observed
    basis: *ends

links:
  - from: npu-{source}
    to: ce1
    to_port: VLAN1004
    addresses:
      - {value: 100.79.154.192/26, note: {zh: 8 个 NPU 口所在网段, en: subnet of the 8 NPU ports}}
      - {value: 100.79.154.193/26, note: Vlanif1004}
    evidence: observed
    basis: {zh: "{source} 的 NPU IP 与 LLDP，CE1 的接口配置", en: "NPU addresses and LLDP on {source}; interface configuration of CE1"}
  - from: ce1
    from_port: G1/1/5
    to: fw1
    to_port: G5/0/2
    addresses: [{value: 200.10.4.101, note: {zh: CE1 去往 `100.79.162.0/24` 的下一跳, en: "CE1's next hop to `100.79.162.0/24`"}}]
    evidence: reconstructed
    basis: {zh: CE1 的 LLDP 与路由, en: LLDP and routes of CE1}
  - from: fw1
    from_port: G5/0/0
    to: pe1
    to_port: G3/0/5
    addresses: [{value: 200.10.4.101/24, note: {zh: PE1 一侧，属于 vpn2, en: "PE1's end, in vpn2"}}]
    evidence: reconstructed
    basis: {zh: PE1 的 LLDP 与接口配置, en: LLDP and interface configuration of PE1}
  - from: pe1
    from_port: G3/0/2
    to: emulator
    addresses:
      - {value: vpn2 → policy2 → 100GE3/0/2, note: {zh: 跨域出口, en: the cross-domain exit}}
      - {value: "2001:DB9:11::2", note: {zh: 下一跳, en: next hop}}
    evidence: inferred
    basis:
      zh: 生效的 SID 列表、End.X 表项、通往远端 SID 的路由和 network-slice 的配置都指向这个出口；属于推断的只是损伤仪接在这一段
      en: The exit is confirmed by the active SID list, the End.X table, the route to the remote SID and the network-slice configuration. Only the emulator's place on it is inferred.
  - from: emulator
    to: pe2
    to_port: G3/0/2
    addresses:
      - {value: 1-QSFP28 ↔ 2-QSFP28, note: {zh: 损伤仪的一对端口，不分左右, en: "the emulator's pair of ports, sides unknown"}}
      - {value: 2.5 ms, note: {zh: 每个方向, en: in each direction}}
    evidence: inferred
    basis: {zh: 时延读自损伤仪管理界面，与 G3/0/2 段 5–6 ms 的 RTT 相符, en: "The delay was read from the emulator's management interface, and fits the RTT of 5–6 ms on the G3/0/2 segment."}
  - from: pe2
    from_port: G3/0/5
    to: fw2
    to_port: G5/0/0
    addresses: [{value: 200.20.2.1, note: {zh: vpn2 去往 `100.79.162.0/24` 的下一跳, en: next hop to `100.79.162.0/24` in vpn2}}]
    evidence: reconstructed
    basis: {zh: PE2 的 LLDP 与路由, en: LLDP and routes of PE2}
  - from: fw2
    from_port: G5/0/2
    to: ce2
    to_port: G1/1/5
    addresses: [{value: 200.20.2.1/24, note: {zh: CE2 一侧, en: "CE2's end"}}]
    evidence: reconstructed
    basis: {zh: CE2 的 LLDP 与接口配置, en: LLDP and interface configuration of CE2}
  - from: ce2
    from_port: VLAN2004
    to: npu-{target}
    addresses:
      - {value: 100.79.162.64/26, note: {zh: "{target} 的 NPU 网段", en: "NPU subnet of {target}"}}
      - {value: 100.79.162.65/26, note: Vlanif2004}
    evidence: observed
    basis: {zh: "{target} 的 NPU IP 与 LLDP，CE2 的接口配置", en: "NPU addresses and LLDP on {target}; interface configuration of CE2"}
  - from: pe1
    from_port: G3/0/6
    to: pe2
    spare: true
    notes:
      - zh: 另一路 100G 邻接。它不是 policy2 的主路径，带宽也不与 G3/0/2 相加。
        en: A second 100G adjacency. It is not the main path of policy2, and its capacity is not added to that of G3/0/2.
    evidence: observed
    basis: {zh: LLDP 显示有两路互联；转发表选的是 G3/0/2, en: LLDP shows two interconnects; the forwarding table picks G3/0/2.}

flows:
  - id: warmup-request
    kind: api
    name: {zh: 预热请求, en: Warm-up request}
    from: client
    to: api-{source}
    address: 200.10.1.248 → {source_address}:8000
  - id: benchmark-request
    kind: api
    name: {zh: 压测请求, en: Benchmark request}
    from: client
    to: api-{target}
    address: 200.10.1.248 → {target_address}:8000
  - id: metadata
    kind: metadata
    name: {zh: 元数据的查询与注册, en: Look up and register metadata}
    from: endpoint-{target}
    to: master
    address: Master {source_address}:50088
  - id: coordination
    kind: metadata
    name: {zh: 端点协调（动态端口）, en: Coordinate endpoints (dynamic ports)}
    from: endpoint-{source}
    to: endpoint-{target}
    both_ways: true
    address: "{source_address} ↔ {target_address}"

stages:
  warmup:
    flows: [warmup-request]
    busy: [master, "npu-{source}"]
    source: {zh: 计算 KV 并 PUT, en: Computes KV and PUTs it}
    text:
      zh: 248 把公共前缀交给 {source}。{source} 算出 KV，用 PUT 写进缓存段并登记位置，直到 8 个 worker 的写入全部可见。这一步不会把 KV 提前送到 {target}。
      en: 248 hands the shared prefix to {source}, which computes its KV, PUTs it into the cache segment and registers where it is. Warm-up ends when the writes of all 8 workers are visible. Nothing is sent ahead to {target}.
    no_hit:
      source: {zh: 没有可复用的前缀, en: No prefix to reuse}
      text:
        zh: 预热是让 {source} 算出公共前缀的 KV，用 PUT 写进缓存段并登记位置。0% 样例之后不会复用其中任何内容，这一步也不会把 KV 送到 {target}。
        en: Warm-up has {source} compute the KV of the shared prefix, PUT it into the cache segment and register it. A 0% sample goes on to reuse none of it, and nothing is sent ahead to {target}.
  lookup:
    flows: [benchmark-request, metadata]
    source: {zh: 副本在这里, en: The replica is here}
    target: {zh: 查询前缀与副本, en: Looks up the prefix}
    text:
      zh: 248 向 {target} 发出压测请求。{target} 查询前缀能匹配多长、副本在哪里，得到的答案是 {source}。框架总要重算最后一个 token，所以即使前缀完整，一般也只匹配到 N−1 个。
      en: 248 sends the benchmark request to {target}, which asks how much of the prefix matches and where its replica is. The answer is {source}. A full prefix usually matches N−1 tokens, since the framework keeps the last one to recompute.
    no_hit:
      target: {zh: 没有匹配, en: Finds no match}
      text:
        zh: 248 向 {target} 发出压测请求。{target} 照常查询前缀，但没有可复用的匹配。
        en: 248 sends the benchmark request to {target}, which looks up the prefix as usual and finds nothing to reuse.
  get:
    flows: [coordination]
    source: {zh: 送出 KV, en: Sends the KV}
    target: {zh: 发起 GET，载入 KV, en: GETs the KV}
    text:
      zh: 读取由 {target} 发起。协议的请求和确认可以双向往来，KV 数据本身只从 {source} 流向 {target}。部分命中时，只取可以复用的那一段。
      en: "{target} starts the read. Protocol requests and acknowledgements may go both ways, but the KV itself flows only from {source} to {target}. On a partial hit, only the reusable part is fetched."
    no_hit:
      target: {zh: 不发起 GET, en: Issues no GET}
      text:
        zh: 没有命中就没有读取：GET 为 0 次，读取量为 0 字节。NPU 端口上仍可能看到推理本身的通信。
        en: With no hit there is nothing to read, so there are 0 GETs and 0 bytes of payload. The NPU ports may still show the traffic of inference itself.
  writeback:
    flows: [benchmark-request]
    busy: ["npu-{target}"]
    target: {zh: 计算未命中的后缀, en: Computes the rest}
    text:
      zh: "{target} 接着已载入的 KV 计算未命中的后缀并生成输出，之后可能异步 PUT 新的缓存。PUT 可能含有本机内存拷贝，所以它的字节数不能当作等量的 {target} → {source} 流量。"
      en: From the loaded KV, {target} computes the unmatched suffix and generates the output. It may then PUT new cache asynchronously. A PUT can include local memory copies, so its bytes cannot be read as that much traffic from {target} to {source}.
    no_hit:
      target: {zh: 计算整个输入, en: Computes everything}
      text:
        zh: "{target} 自己计算整个输入并生成输出，之后可能异步 PUT 新的缓存。PUT 可能含有本机内存拷贝，所以它的字节数不能当作等量的 {target} → {source} 流量。"
        en: "{target} computes the whole input itself and generates the output. It may then PUT new cache asynchronously. A PUT can include local memory copies, so its bytes cannot be read as that much traffic from {target} to {source}."
  cleanup:
    text:
      zh: 等请求和写回都排空后，只删除本组观测到的键，并核对剩余数为 0。清理是删除，不是把 KV 送回 {source}。
      en: Once requests and write-backs have drained, only the keys seen in this case are deleted, and the number left is checked to be 0. Cleanup deletes. It does not send KV back to {source}.

exhibits:
  - title: {zh: PE1 的转发证据：出口是 G3/0/2, en: "PE1's forwarding evidence: the exit is G3/0/2"}
    evidence: observed
    notes:
      - zh: PE1 与 PE2 之间有两路互联，单看 LLDP 分不出走哪一路。这四项读数合起来指向 G3/0/2，可见按现有配置，跨域流量从这里发出。
        en: PE1 and PE2 have two interconnects, and LLDP alone cannot tell which one is used. Together these four readings lead to G3/0/2, which settles the cross-domain exit as now configured.
      - zh: G3/0/6 是另一路 100G 邻接：图中画出，但从不高亮，带宽也不相加。这些读数是转发状态，不是对历次实验的逐包追踪。
        en: G3/0/6 is the other 100G adjacency. It is drawn but never highlighted, and the two capacities are not added up. These readings are forwarding state, not a trace of each packet of past experiments.
    listings:
      - caption: {zh: policy2 及其活动 SID 列表, en: policy2 and its active SID list}
        text: |-
          State    : Up / Active
          Endpoint : 2001:DB9:2::2
          SID list : 2001:DB9:100::11
                     2001:DB9:130::30
      - caption:
          zh: 第一个 SID，只读命令为 `display segment-routing ipv6 local-sid end-x forwarding`
          en: The first SID, from the read-only query `display segment-routing ipv6 local-sid end-x forwarding`
        text: |-
          SID          : 2001:DB9:100::11/128
          FuncType     : End.X
          ProtocolType : STATIC
          NextHop      : 2001:DB9:11::2
          Interface    : 100GE3/0/2
      - caption: {zh: 第二个 SID 所在网段的 IPv6 路由, en: The IPv6 route to the second SID}
        text: 2001:DB9:130::/64 → G3/0/2
      - caption: {zh: 入口 G3/0/5 上显式配置的 network-slice, en: Network slices set explicitly on the ingress G3/0/5}
        text: |-
          network-slice 2001, 2002
          → G3/0/2 → 2001:DB9:11::2
  - title: {zh: 为什么说 KV 走的是 NPU / RoCE, en: Why the path is NPU / RoCE}
    evidence: observed
    notes:
      - zh: 这个结论不是看 IP 名称猜的，而是来自实验室对 `partial_40_156_20261016_134320` 轮中 `c01_16384_c1_f80` 这一组的核对。
        en: This is no guess from the names of addresses. It rests on the lab's examination of case `c01_16384_c1_f80` in run `partial_40_156_20261016_134320`.
    listings:
      - caption: {zh: 每个 GET 的键，都能找到预热端的 PUT, en: Every key of a GET matches a PUT of the warm-up host}
      - caption: {zh: 抽查的副本端点无一例外指向预热端, en: Every replica endpoint that was sampled points to the warm-up host}
      - caption: {zh: NPU MAC 计数里，预热端的发送与压测端的接收在方向和量级上都与读取量相符, en: "The NPU MAC counters, sent by the warm-up host and received by the benchmark host, agree with the payload in direction and magnitude"}
      - caption: {zh: 实验使用 `protocol=ascend`, en: The experiment ran with `protocol=ascend`}

sources:
  - zh: 依据是实验室的跨机实验和它留下的验收文件，两台主机的 NPU IP 与 LLDP、两端 CE 的路由、PE1 和 PE2 的配置与转发表，以及对损伤仪的只读查看。整理期间没有发出推理请求，没有启动实验，也没有改动网络。
    en: This account draws on the lab's cross-host experiment and its raw acceptance records, the servers' NPU addresses and LLDP, the routes of both CEs, the configuration and forwarding tables of PE1 and PE2, and a read-only look at the emulator. Compiling it sent no inference request, started no experiment and changed nothing in the network.
  - zh: 原始证据由实验室保存：`当前环境盘点/2026-10-16/实验KV路径/pe1_endx_binding.json`、`pe1_forwarding_initial.json`、`管理访问路径/pe2_via_pe1.json`、`pe2_detail.json`、`损伤仪核查/`，以及各组结果中的 summary 和 traffic_summary。早期出错的查询只留作诊断记录，不算转发表证据。
    en: The lab keeps the raw evidence in `当前环境盘点/2026-10-16/实验KV路径/pe1_endx_binding.json`, `pe1_forwarding_initial.json`, `管理访问路径/pe2_via_pe1.json`, `pe2_detail.json` and `损伤仪核查/`, and in each case's summary and traffic_summary. Early queries that failed are kept for diagnosis only, and do not count as forwarding evidence.

# Shown in a folder that has no result/. They are all the figures that the lab's account states.
# They were measured between these two hosts, and are left out of a drawing of others.
documented:
  - run: partial_40_156_20261016_134320
    hosts: {source: "40", target: "156"}
    case: c01_16384_c1_f80
    input_tokens: 16384
    concurrency: 1
    metrics:
      nominal_hit_pct: 80
      matched_tokens_min: 12288
      matched_tokens_max: 12288
      actual_hit_pct_min: 75
      actual_hit_pct_max: 75
      get_count: 8
      payload_bytes: 754040832
    source_tx_bytes: 788776814
    target_rx_bytes: 788819468
  - run: partial_40_156_20261016_134320
    hosts: {source: "40", target: "156"}
    metrics: {nominal_hit_pct: 0, get_count: 0, payload_bytes: 0}
