# A synthetic network with more of everything than the default, and names that are too long.
snapshot: 2026-11-02
title: {zh: 一条穿过许多设备、名称也很长的合成 KV 路径, en: A synthetic KV path through many devices with very long names}
summary: Synthetic.
hosts:
  source:
    name: prefill-node-shanghai-01
    role: {zh: 这是一段在主机卡片里放不下的很长的说明文字, en: A role that is far too long for the card of a host}
    address: "2001:db8:ffff:ffff:ffff:ffff:ffff:1"
    npus: ["2001:db8:a::1", "2001:db8:a::2", "2001:db8:a::3", "2001:db8:a::4", "2001:db8:a::5", "2001:db8:a::6",
           "2001:db8:a::7", "2001:db8:a::8", "2001:db8:a::9", "2001:db8:a::a", "2001:db8:a::b", "2001:db8:a::c"]
  target: {name: decode, npus: [198.51.100.7, 203.0.113.7, 203.0.113.8]}
planes:
  service: {name: {zh: 名称很长很长很长很长很长很长的业务网络, en: The service network with a remarkably long name}}
  data: {name: {zh: 名称很长很长很长很长很长很长的数据网络, en: The data network with a remarkably long name}}
path: [here, d1, d2, d3, d4, d5, d6, d7, d8, d9, there]
devices:
  - {id: here, kind: npu, host: prefill-node-shanghai-01, name: The NPUs of the prefill node, evidence: observed, basis: x}
  - {id: there, kind: npu, host: decode, name: NPU, evidence: observed, basis: x}
  - {id: d1, kind: switch, name: &long {zh: 上海一号机房核心接入交换机甲, en: WWW-MMM-core-access-switch-0001}, role: *long, evidence: observed, basis: x}
  - {id: d2, kind: router, name: *long, role: *long, evidence: reconstructed, basis: x}
  - {id: d3, kind: firewall, name: *long, role: *long, evidence: unread, basis: x}
  - {id: d4, kind: emulator, name: D4, evidence: inferred, basis: x}
  - {id: d5, kind: router, name: D5, evidence: observed, basis: x}
  - {id: d6, kind: router, name: D6, evidence: observed, basis: x}
  - {id: d7, kind: switch, name: D7, evidence: observed, basis: x}
  - {id: d8, kind: switch, name: D8, evidence: observed, basis: x}
  - {id: d9, kind: switch, name: *long, role: *long, evidence: observed, basis: x}
  - {id: hub, kind: switch, name: *long, role: *long, evidence: inferred, basis: x}
  - {id: load, kind: client, name: *long, role: *long, evidence: observed, basis: x}
  - {id: master, kind: master, name: Master, role: ":50051", evidence: unread, basis: x}
  - {id: api-1, kind: api, host: prefill-node-shanghai-01, name: *long, role: *long, evidence: observed, basis: x}
  - {id: store-1, kind: endpoint, host: prefill-node-shanghai-01, name: Store, evidence: observed, basis: x}
  - {id: idle, kind: api, host: decode, name: Idle, evidence: observed, basis: x}
  - {id: api-2, kind: api, host: decode, name: API, evidence: observed, basis: x}
  - {id: store-2, kind: endpoint, host: decode, name: Store, evidence: observed, basis: x}
links:
  - {from: here, from_port: &port HundredGigE1/0/49:1, to: d1, to_port: *port, evidence: observed, basis: x}
  - {from: d1, from_port: *port, to: d2, to_port: *port, evidence: reconstructed, basis: x}
  - {from: d2, from_port: *port, to: d3, to_port: *port, evidence: unread, basis: x}
  - {from: d3, to: d4, evidence: inferred, basis: x}
  - {from: d4, to: d5, evidence: inferred, basis: x}
  - {from: d5, to: d6, evidence: observed, basis: x}
  - {from: d6, to: d7, evidence: observed, basis: x}
  - {from: d7, to: d8, evidence: observed, basis: x}
  - {from: d8, to: d9, evidence: observed, basis: x}
  - {from: d9, from_port: *port, to: there, to_port: *port, evidence: observed, basis: x}
  - {from: d9, from_port: E1, to: d5, spare: true, evidence: observed, basis: x}
  - {from: d6, from_port: *port, to: d7, to_port: *port, spare: true, evidence: inferred, basis: x}
flows:
  - {id: f1, kind: api, name: *long, from: load, to: api-1, address: x}
  - {id: f2, kind: api, name: Request, from: load, to: api-2, address: x}
  - {id: f3, kind: metadata, name: Register, from: store-1, to: master, address: x}
  - {id: f4, kind: metadata, name: Look up, from: store-2, to: master, address: x}
  - {id: f5, kind: metadata, name: Handshake, from: store-2, to: store-1, both_ways: true, address: x}
stages:
  warmup: {text: x, flows: [f1, f3], source: *long, target: *long}
  lookup: {text: x, flows: [f2, f4]}
  get: {text: x, flows: [f5], source: *long, target: *long}
  writeback: {text: x, busy: [there]}
  cleanup: {text: x}
