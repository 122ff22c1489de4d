snapshot: 2026-11-02
title: {zh: 机柜内的 KV 路径, en: The KV path within a rack}
hosts:
  source: {name: a, npus: [192.0.2.10, 192.0.2.11]}
  target: {name: b, npus: [192.0.2.20, 192.0.2.21]}
planes:
  service: {name: {zh: 业务面, en: Service plane}}
  data: {name: RoCE}
path: [npu-a, leaf, npu-b]
devices:
  - {id: npu-a, kind: npu, host: a, name: a NPU, evidence: observed, basis: hccn_tool}
  - {id: npu-b, kind: npu, host: b, name: b NPU, evidence: observed, basis: hccn_tool}
  - id: leaf
    kind: switch
    name: Leaf 1
    addresses: [{value: 192.0.2.1/24, note: {zh: 网关, en: gateway}}]
    evidence: reconstructed
    basis: LLDP
  - {id: load, kind: client, name: c, evidence: observed, basis: manifest.json}
  - {id: engine, kind: api, host: b, name: vLLM, evidence: observed, basis: manifest.json}
links:
  - {from: npu-a, to: leaf, to_port: G1/0/1, evidence: observed, basis: LLDP}
  - {from: leaf, from_port: G1/0/2, to: npu-b, evidence: observed, basis: LLDP}
flows:
  - {id: request, kind: api, name: HTTP, from: load, to: engine, address: "c → b:8000"}
stages:
  warmup: {text: {zh: a 算出前缀的 KV。, en: a computes the prefix.}}
  lookup: {text: {zh: b 查找前缀。, en: b looks it up.}, flows: [request]}
  get: {text: {zh: b 从 a 读取。, en: b reads it from a.}}
  writeback: {text: {zh: b 生成输出。, en: b answers.}, busy: [npu-b]}
  cleanup: {text: {zh: 删除本组的键。, en: The keys are deleted.}}
